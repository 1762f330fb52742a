// Rules that compare a flip with the last card of the flip before it.
import type { Card } from '../../cards/card.ts';
import { ACE, apart, type Cards, type Rule, sameColour, sameRank, sameSuit } from './rule.ts';

export const FLIP_BEFORE_RULES = {
  echo: {
    shown: 4,
    highest: ACE,
    matching: (cards, before) => linkedWith(before, cards, sameRank),
    decoys: [(cards, before) => linkedWith(before, cards, apart(1)).length > 0],
    example: { before: '7S', match: 'KD 7H 3C 9S', miss: 'KD 8H 3C 9S' },
  },
  follow: {
    shown: 4,
    highest: ACE,
    matching: (cards, before) => linkedWith(before, cards.slice(0, 1), sameSuit),
    decoys: [(cards, before) => linkedWith(before, cards.slice(0, 1), sameColour).length > 0],
    example: { before: '5H', match: 'JH 2S 8H 6C', miss: 'JD 2S 8H 6C' },
  },
  void: {
    shown: 5,
    highest: ACE,
    matching: (cards, before) => (linkedWith(before, cards, sameSuit).length === 0 ? cards : []),
    decoys: [(cards, before) => linkedWith(before, cards, sameColour).length === 2],
    example: { before: '4C', match: '9S 3H QD 6S AH', miss: '9C 3H QD 6S AH' },
  },
} satisfies Record<string, Rule>;

function linkedWith(
  before: Card | undefined,
  cards: Cards,
  link: (one: Card, other: Card) => boolean,
): Cards {
  if (!before) throw new TypeError('this rule needs the last card of the flip before');
  return cards.filter((card) => link(card, before));
}
