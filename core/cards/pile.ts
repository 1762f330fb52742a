import { ALL_CARDS, type Card } from './card.ts';
import { MultiDS } from './multi-ds.ts';

export type Pile = MultiDS<Card>;

/** A pile with room for the whole deck, so that adding to it never fails. */
export function newPile(cards: readonly Card[] = []): Pile {
  const pile = new MultiDS<Card>(ALL_CARDS.length);
  for (const card of cards) pile.addItem(card);
  return pile;
}

/** Moves up to `count` cards from the front of one pile to the back of another, and returns how many. */
export function moveCards(from: Pile, to: Pile, count: number = from.size()): number {
  let moved = 0;
  for (; moved < count && !from.empty(); moved++) to.addItem(from.removeItem() as Card);
  return moved;
}

/** Whether these are the 52 cards, once each. */
export function isWholeDeck(cards: readonly Card[]): boolean {
  return cards.length === ALL_CARDS.length && new Set(cards.map((card) => card.code)).size === cards.length;
}
