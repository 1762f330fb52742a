import { ALL_CARDS, Card } from './card.ts';
import { MultiDS } from './multi-ds.ts';
import { isWholeDeck, moveCards, newPile, type Pile } from './pile.ts';
import type { Random } from './random.ts';

/** The 52 cards, top first. */
export class Deck implements Iterable<Card> {
  private readonly cards: Pile;

  /** Without an `order`, the cards run by suit and then by rank. */
  constructor(order?: readonly Card[]) {
    if (order && !(order.every((card) => card instanceof Card) && isWholeDeck(order))) {
      throw new RangeError('a deck must hold each of the 52 cards once');
    }
    this.cards = newPile(order ?? ALL_CARDS);
  }

  size(): number {
    return this.cards.size();
  }

  get(index: number): Card {
    return MultiDS.getItem(this.cards, index);
  }

  set(index: number, card: Card): void {
    if (!(card instanceof Card)) throw new TypeError(`a deck holds only cards, not ${String(card)}`);
    MultiDS.setItem(this.cards, index, card);
  }

  shuffle(random?: Random): void {
    this.cards.shuffle(random);
  }

  /** Removes and returns the top card, or `null` when none is left. */
  draw(): Card | null {
    return this.cards.removeItem();
  }

  /** Deals equal hands, a card at a time in turn. What does not divide stays in the deck. */
  deal(players: number): MultiDS<Card>[] {
    if (!Number.isInteger(players) || players < 1 || players > ALL_CARDS.length) {
      throw new RangeError(`players must be a whole number from 1 to ${ALL_CARDS.length}, not ${players}`);
    }
    const hands: Pile[] = [];
    while (hands.length < players) hands.push(newPile());
    while (this.size() >= players) for (const hand of hands) moveCards(this.cards, hand, 1);
    return hands;
  }

  [Symbol.iterator](): Iterator<Card> {
    return this.cards[Symbol.iterator]();
  }
}
