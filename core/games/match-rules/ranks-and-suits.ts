// Rules about which cards are there, wherever they lie.
import type { Card } from '../../cards/card.ts';
import {
  ACE,
  apart,
  type Cards,
  hasTwo,
  highestFirst,
  isRed,
  linked,
  ofOneColour,
  type Rule,
  sameColour,
  sameRank,
} from './rule.ts';

export const RANK_AND_SUIT_RULES = {
  pair: {
    shown: 4,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank),
    decoys: [hasTwo(apart(1))],
    example: { match: '7S KD 7H 3C', miss: '7S KD 8H 3C' },
  },
  six: {
    shown: 6,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank),
    decoys: [hasTwo(apart(1))],
    example: { match: 'JC 4D 9S 2H JD 6C', miss: 'JC 4D 9S 2H QD 6C' },
  },
  run: {
    shown: 4,
    highest: ACE,
    matching: (cards) => linked(cards, apart(1)),
    decoys: [hasTwo(apart(2)), hasTwo(apart(2)), hasTwo(sameRank), hasTwo(apart(ACE - 2))],
    example: { match: '8C 2D AS 9H', miss: '8C 2D AS 10H' },
  },
  stairs: {
    shown: 4,
    highest: ACE,
    matching: threeInARow,
    decoys: [(cards) => hasTwo(apart(1))(cards) && hasTwo(apart(2))(cards)],
    example: { match: '5C KD 3S 4H', miss: '6C KD 3S 4H' },
  },
  suit: {
    shown: 4,
    highest: ACE,
    matching: (cards) => cards.filter((card) => cards.filter(({ suit }) => suit === card.suit).length >= 3),
    decoys: [ofOneColour(3), ofOneColour(4)],
    example: { match: '4H JH 9S 2H', miss: '4H JH 9S 2D' },
  },
  rainbow: {
    shown: 5,
    highest: ACE,
    matching: (cards) => (firstOfEachSuit(cards).length === 4 ? firstOfEachSuit(cards) : []),
    decoys: [(cards) => ofOneColour(3)(cards) && firstOfEachSuit(cards).length >= 3],
    example: { match: 'QS 4H 9C 6D 2S', miss: 'QS 4H 9C 6H 2S' },
  },
  twins: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, (one, other) => sameRank(one, other) && sameColour(one, other)),
    decoys: [(cards) => ofOneColour(3)(cards) && hasTwo(sameRank)(cards)],
    example: { match: '5H KS 5D 9C 2S', miss: '5H KS 5C 9C 2S' },
  },
  opposites: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, (one, other) => sameRank(one, other) && !sameColour(one, other)),
    decoys: [(cards) => ofOneColour(3)(cards) && hasTwo(sameRank)(cards)],
    example: { match: '8H QC 8S 3D 6C', miss: '8H QC 8D 3D 6C' },
  },
  crown: {
    shown: 4,
    highest: ACE,
    matching: (cards) => highestFirst(cards).slice(0, 1).filter(isRed),
    decoys: [(cards) => ofOneColour(2)(cards) && hasRivalForHighest(cards)],
    example: { match: '4S KH 7D QC', miss: '4S JH 7D QC' },
  },
  court: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards.filter(isCourt), sameColour),
    decoys: [(cards) => ofOneColour(3)(cards) && cards.filter(isCourt).length === 2],
    example: { match: '3C KH 8D JD 5S', miss: '3C KH 8D JS 5S' },
  },
} satisfies Record<string, Rule>;

function firstOfEachSuit(cards: Cards): Cards {
  return cards.filter((card) => cards.find(({ suit }) => suit === card.suit) === card);
}

function threeInARow(cards: Cards): Cards {
  const has = (value: number): boolean => cards.some((card) => card.value === value);
  const middles = cards.filter(({ value }) => has(value - 1) && has(value + 1));
  return cards.filter((card) => middles.some(({ value }) => Math.abs(card.value - value) <= 1));
}

/** The second highest card is of the other colour, and only just lower. */
function hasRivalForHighest(cards: Cards): boolean {
  const [first, second] = highestFirst(cards) as [Card, Card];
  return !sameColour(first, second) && [1, 2].includes(first.value - second.value);
}

function isCourt({ rank }: Card): boolean {
  return rank === 'Jack' || rank === 'Queen' || rank === 'King';
}
