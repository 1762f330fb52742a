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

  /** Deals equal hands, a card at a time in turn. Without `each`, only what does not divide stays in the deck. */
  deal(players: number, each?: number): MultiDS<Card>[] {
    if (!Number.isInteger(players) || players < 1 || players > ALL_CARDS.length) {
      throw new RangeError(`players must be a whole number from 1 to ${ALL_CARDS.length}, not ${players}`);
    }
    const most = Math.floor(this.size() / players);
    if (each !== undefined && !(Number.isInteger(each) && each >= 0 && each <= most)) {
      throw new RangeError(
        `each must be a whole number from 0 to ${most}, with ${this.size()} cards for ${players}, not ${each}`,
      );
    }
    const hands: Pile[] = [];
    while (hands.length < players) hands.push(newPile());
    for (let left = each ?? most; left > 0; left--) for (const hand of hands) moveCards(this.cards, hand, 1);
    return hands;
  }

  [Symbol.iterator](): Iterator<Card> {
    return this.cards[Symbol.iterator]();
  }
}
