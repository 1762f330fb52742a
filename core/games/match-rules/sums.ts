// Rules about numbers. They deal no card above a Ten, so that nobody must know what a Jack is worth.
import { addingUpTo, allIf, type Cards, hasTwo, highestFirst, linked, type Rule, sumOf } from './rule.ts';

export const SUM_RULES = {
  twelve: {
    shown: 4,
    highest: 10,
    matching: (cards) => linked(cards, addingUpTo(12)),
    decoys: [hasTwo(addingUpTo(11)), hasTwo(addingUpTo(13))],
    example: { match: '5D 9C 7S 2H', miss: '5D 9C 8S 2H' },
  },
  ten: {
    shown: 5,
    highest: 10,
    matching: (cards) => linked(cards, addingUpTo(10), 1),
    decoys: [hasTwo(addingUpTo(10))],
    example: { match: '9S 3C 7D 5S 8H', miss: '9S 3C 5S 7D 8H' },
  },
  twenty: {
    shown: 3,
    highest: 10,
    matching: allIf((cards) => sumOf(cards) === 20),
    decoys: [(cards) => Math.abs(sumOf(cards) - 20) <= 1],
    example: { match: '9H 4S 7C', miss: '9H 4S 8C' },
  },
  sum: {
    shown: 3,
    highest: 10,
    matching: allIf((cards) => leadOverTheRest(cards) === 0),
    decoys: [(cards) => Math.abs(leadOverTheRest(cards)) <= 1],
    example: { match: '3D 8S 5H', miss: '3D 9S 5H' },
  },
  balance: {
    shown: 4,
    highest: 10,
    matching: allIf((cards) => leadOfLeftHalf(cards) === 0),
    decoys: [(cards) => Math.abs(leadOfLeftHalf(cards)) <= 1],
    example: { match: '2S 9D 5C 6H', miss: '2S 9D 5C 7H' },
  },
  evens: {
    shown: 4,
    highest: 10,
    matching: (cards) => (evenCards(cards).length === 2 ? evenCards(cards) : []),
    decoys: [(cards) => Math.abs(evenCards(cards).length - 2) <= 1],
    example: { match: '8C 3H 7S 4D', miss: '8C 3H 6S 4D' },
  },
} satisfies Record<string, Rule>;

/** The highest card, less all the others. */
function leadOverTheRest(cards: Cards): number {
  const ordered = highestFirst(cards);
  return sumOf(ordered.slice(0, 1)) - sumOf(ordered.slice(1));
}

function leadOfLeftHalf(cards: Cards): number {
  return sumOf(cards.slice(0, 2)) - sumOf(cards.slice(2));
}

function evenCards(cards: Cards): Cards {
  return cards.filter(({ value }) => value % 2 === 0);
}
