// Rules about where the cards lie, and in what order.
import type { Card } from '../../cards/card.ts';
import {
  ACE,
  allIf,
  type Cards,
  hasTwo,
  highestFirst,
  linked,
  type Rule,
  sameColour,
  sameRank,
  sameSuit,
  valuesOf,
} from './rule.ts';

export const PLACE_RULES = {
  ends: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank, 4),
    decoys: [(cards) => hasTwo(sameRank, 4)(cards) || hasTwo(sameRank, 3)(cards)],
    example: { match: '9S 4H KC 2D 9H', miss: '9S 4H KC 9H 2D' },
  },
  neighbours: {
    shown: 6,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank, 1),
    decoys: [(cards) => hasTwo(sameRank, 1)(cards) || hasTwo(sameRank, 2)(cards)],
    example: { match: '3D JS JH 8C 5S AD', miss: '3D JS 8C JH 5S AD' },
  },
  sandwich: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank, 2),
    decoys: [hasTwo(sameRank)],
    example: { match: 'KC 6H 2S 6D 9C', miss: 'KC 6H 2S 9C 6D' },
  },
  frame: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, sameSuit, 4),
    decoys: [hasTwo(sameColour, 4)],
    example: { match: '4C JH 7S 2D QC', miss: '4C JH 7S 2D QS' },
  },
  touch: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, sameSuit, 1),
    decoys: [(cards) => linked(cards, sameColour, 1).length === 4],
    example: { match: '2S 9H KH 5C 7S', miss: '2S 9H KD 5C 7S' },
  },
  rising: {
    shown: 4,
    highest: ACE,
    matching: allIf((cards) => pairsNotRising(cards) === 0),
    decoys: [nearlyRises],
    example: { match: '3H 6S 9D KC', miss: '3H 9D 6S KC' },
  },
  falling: {
    shown: 4,
    highest: ACE,
    matching: allIf((cards) => pairsNotRising([...cards].reverse()) === 0),
    decoys: [(cards) => nearlyRises([...cards].reverse())],
    example: { match: 'AS JD 7C 4H', miss: 'AS JD 4H 7C' },
  },
  peak: {
    shown: 5,
    highest: ACE,
    matching: (cards) => (leadOfMiddle(cards) > 0 ? [middleOf(cards)] : []),
    decoys: [11, 12, 13, ACE].map(
      (top) => (cards: Cards) => Math.abs(leadOfMiddle(cards)) === 1 && Math.max(...valuesOf(cards)) === top,
    ),
    example: { match: '4D 9S QH 2C JS', miss: '4D 9S QH 2C KS' },
  },
  between: {
    shown: 3,
    highest: ACE,
    matching: (cards) => (highestFirst(cards)[1] === middleOf(cards) ? [middleOf(cards)] : []),
    decoys: [(cards) => !hasTwo(sameRank)(cards) && isMiddleNearAnEnd(cards)],
    example: { match: 'QC 5H 3S', miss: 'QC 3S 5H' },
  },
} satisfies Record<string, Rule>;

/** How many pairs of cards, side by side or not, have the left one at least as high as the right. */
function pairsNotRising(cards: Cards): number {
  return cards.flatMap((left, at) => cards.slice(at + 1).filter((right) => left.value >= right.value)).length;
}

/** Two neighbours are close in rank, and no other pair is out of order. */
function nearlyRises(cards: Cards): boolean {
  const steps = cards.slice(1).map((card, at) => card.value - (cards[at] as Card).value);
  return !hasTwo(sameRank)(cards) && pairsNotRising(cards) <= 1 && Math.abs(Math.min(...steps)) <= 2;
}

function middleOf(cards: Cards): Card {
  return cards[Math.floor(cards.length / 2)] as Card;
}

/** How many ranks the middle card is above the highest of the others. */
function leadOfMiddle(cards: Cards): number {
  const middle = middleOf(cards);
  return middle.value - Math.max(...valuesOf(cards.filter((card) => card !== middle)));
}

/** A Two or an Ace could never be between two cards, so it would give the answer away. */
function isMiddleNearAnEnd(cards: Cards): boolean {
  const { value } = middleOf(cards);
  return value > 2 && value < ACE && cards.some((card) => Math.abs(card.value - value) === 1);
}
