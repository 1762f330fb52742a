// What a rule is made of, and the words in which the rules are written.
import type { Card } from '../../cards/card.ts';

export const ACE = 14;

export type Cards = readonly Card[];
type Link = (one: Card, other: Card) => boolean;
type Test = (cards: Cards) => boolean;

/** Records depend on every part of a rule but its example. */
export interface Rule {
  shown: number;
  /** The value of the highest card that is dealt. */
  highest: number;
  /** The cards that make a match, or none. `before` is given if the rule's example has one. */
  matching(cards: Cards, before?: Card): Cards;
  /**
   * Ways to look like a match. Every flip is dealt to one of them, whether it is a match or not, so a miss is
   * a near miss and the resemblance gives nothing away.
   */
  decoys: readonly ((cards: Cards, before?: Card) => boolean)[];
  /** A rule that looks back has `before`: the last card of the flip before. */
  example: { match: string; miss: string; before?: string };
}

export function isRed({ suit }: Card): boolean {
  return suit === 'Hearts' || suit === 'Diamonds';
}

export function sameRank(one: Card, other: Card): boolean {
  return one.value === other.value;
}

export function sameSuit(one: Card, other: Card): boolean {
  return one.suit === other.suit;
}

export function sameColour(one: Card, other: Card): boolean {
  return isRed(one) === isRed(other);
}

export function apart(ranks: number): Link {
  return (one, other) => Math.abs(one.value - other.value) === ranks;
}

export function addingUpTo(total: number): Link {
  return (one, other) => one.value + other.value === total;
}

/** The cards that have the link with another. With `places`, that other must lie exactly so many places away. */
export function linked(cards: Cards, link: Link, places?: number): Cards {
  const isPlaced = (distance: number): boolean => (places ? distance === places : distance > 0);
  return cards.filter((one, at) =>
    cards.some((other, to) => isPlaced(Math.abs(at - to)) && link(one, other)),
  );
}

export function hasTwo(link: Link, places?: number): Test {
  return (cards) => linked(cards, link, places).length > 0;
}

/** Exactly this many are red, or exactly this many black. */
export function ofOneColour(count: number): Test {
  return (cards) => [count, cards.length - count].includes(cards.filter(isRed).length);
}

/** For a rule in which all the cards make the match together. */
export function allIf(isMatch: Test): Rule['matching'] {
  return (cards) => (isMatch(cards) ? cards : []);
}

export function valuesOf(cards: Cards): number[] {
  return cards.map((card) => card.value);
}

export function sumOf(cards: Cards): number {
  return cards.reduce((sum, card) => sum + card.value, 0);
}

export function highestFirst(cards: Cards): Cards {
  return [...cards].sort((one, other) => other.value - one.value);
}
