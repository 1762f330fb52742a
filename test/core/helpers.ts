import { readFileSync } from 'node:fs';
import { ALL_CARDS, Card } from '../../core/cards/card.ts';
import { MultiDS } from '../../core/cards/multi-ds.ts';
import { newPile } from '../../core/cards/pile.ts';

/** One line, with nothing in it that a terminal would act on. */
export const ONE_LINE = /^[^\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+$/u;

export const ALL_CODES = ALL_CARDS.map((card) => card.code);

export function queueOf(items, capacity = items.length) {
  const queue = new MultiDS(capacity);
  for (const item of items) queue.addItem(item);
  return queue;
}

/** A pile from codes such as `7H 2C`, oldest first. */
export function pileOf(codes = '') {
  return newPile(codes.split(' ').filter(Boolean).map(Card.fromCode));
}

/** The codes in some piles, sorted. */
export function codesIn(...piles) {
  return piles.flatMap((pile) => Array.from(pile, (card) => card.code)).sort();
}

/** The codes of a whole deck that starts with these. */
export function deckStarting(codes) {
  return [...new Set([...codes.split(' '), ...ALL_CODES])];
}

/** Every later release must open the fixtures. Never rewrite them. */
export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url));
}

/** The error that `action` throws, or `null`. */
export function errorOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    return error;
  }
}
