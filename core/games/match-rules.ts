import { Card, type CardCode } from '../cards/card.ts';
import { Deck } from '../cards/deck.ts';
import type { Random } from '../cards/random.ts';

/** What counts as a match in the daily and in a party, from Monday to Sunday. Records store these ids. */
export const MATCH_RULES = ['pair', 'suit', 'run', 'twelve', 'rainbow', 'six', 'twins'] as const;
export type MatchRule = (typeof MATCH_RULES)[number];

/** Day 0, 1 January 1970, was a Thursday. */
const FIRST_WEEKDAY = 3;
const ACE = 14;
/** Bunched ranks hold far more matches, and show at a glance. So a flip spans all but this many ranks. */
const MOST_UNSPANNED = 4;

type Cards = readonly Card[];
type Link = (one: Card, other: Card) => boolean;

interface Rule {
  shown: number;
  /** The value of the highest card that is dealt. */
  highest: number;
  /** The cards that make a match, or none. */
  matching(cards: Cards): Cards;
  /**
   * Ways to look like a match. Every flip is dealt to one of them, whether it is a match or not, so a miss is
   * a near miss and the resemblance gives nothing away.
   */
  decoys: readonly ((cards: Cards) => boolean)[];
  example: { match: string; miss: string };
}

const sameRank: Link = (one, other) => one.value === other.value;
const sameColour: Link = (one, other) => isRed(one) === isRed(other);

// Records depend on every entry but the examples.
const RULES: Record<MatchRule, Rule> = {
  pair: {
    shown: 4,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank),
    decoys: [hasTwo(apart(1))],
    example: { match: '7S KD 7H 3C', miss: '7S KD 8H 3C' },
  },
  suit: {
    shown: 4,
    highest: ACE,
    matching: (cards) => cards.filter((card) => cards.filter(({ suit }) => suit === card.suit).length >= 3),
    decoys: [ofOneColour(3), ofOneColour(4)],
    example: { match: '4H JH 9S 2H', miss: '4H JH 9S 2D' },
  },
  run: {
    shown: 4,
    highest: ACE,
    matching: (cards) => linked(cards, apart(1)),
    decoys: [hasTwo(apart(2)), hasTwo(apart(2)), hasTwo(sameRank), hasTwo(apart(ACE - 2))],
    example: { match: '8C 2D AS 9H', miss: '8C 2D AS 10H' },
  },
  twelve: {
    shown: 4,
    highest: 10,
    matching: (cards) => linked(cards, addingUpTo(12)),
    decoys: [hasTwo(addingUpTo(11)), hasTwo(addingUpTo(13))],
    example: { match: '5D 9C 7S 2H', miss: '5D 9C 8S 2H' },
  },
  rainbow: {
    shown: 5,
    highest: ACE,
    matching: (cards) => (firstOfEachSuit(cards).length === 4 ? firstOfEachSuit(cards) : []),
    decoys: [(cards) => ofOneColour(3)(cards) && firstOfEachSuit(cards).length >= 3],
    example: { match: 'QS 4H 9C 6D 2S', miss: 'QS 4H 9C 6H 2S' },
  },
  six: {
    shown: 6,
    highest: ACE,
    matching: (cards) => linked(cards, sameRank),
    decoys: [hasTwo(apart(1))],
    example: { match: 'JC 4D 9S 2H JD 6C', miss: 'JC 4D 9S 2H QD 6C' },
  },
  twins: {
    shown: 5,
    highest: ACE,
    matching: (cards) => linked(cards, (one, other) => sameRank(one, other) && sameColour(one, other)),
    decoys: [(cards) => ofOneColour(3)(cards) && hasTwo(sameRank)(cards)],
    example: { match: '5H KS 5D 9C 2S', miss: '5H KS 5C 9C 2S' },
  },
};

/** The rule of a UTC day, which counts from 1 January 1970. */
export function ruleOfDay(day: number): MatchRule {
  return MATCH_RULES[(day + FIRST_WEEKDAY) % MATCH_RULES.length] as MatchRule;
}

/** The cards that make a match, in the order shown. A miss has none. */
export function matchingCards(cards: readonly CardCode[], rule: MatchRule = 'pair'): CardCode[] {
  return RULES[rule].matching(cards.map(Card.fromCode)).map((card) => card.code);
}

/** A match and a miss that differ in one card, to teach the rule. */
export function ruleExample(rule: MatchRule): { match: CardCode[]; miss: CardCode[] } {
  const { match, miss } = RULES[rule].example;
  return { match: match.split(' '), miss: miss.split(' ') };
}

/** Deals from shuffled decks until the cards are a match, or a miss, as asked. */
export function dealFlip(rule: MatchRule, match: boolean, random: Random): CardCode[] {
  const { shown, highest, matching, decoys } = RULES[rule];
  const hasDecoy = decoys[Math.floor(random() * decoys.length)] as Rule['decoys'][number];
  for (;;) {
    const deck = new Deck();
    deck.shuffle(random);
    const usable = [...deck].filter((card) => card.value <= highest);
    while (usable.length >= shown) {
      const cards = usable.splice(0, shown);
      if (span(cards) < highest - 2 - MOST_UNSPANNED || !hasDecoy(cards)) continue;
      if (matching(cards).length > 0 === match) return cards.map((card) => card.code);
    }
  }
}

function span(cards: Cards): number {
  const values = cards.map((card) => card.value);
  return Math.max(...values) - Math.min(...values);
}

function linked(cards: Cards, link: Link): Cards {
  return cards.filter((one) => cards.some((other) => other !== one && link(one, other)));
}

function hasTwo(link: Link): (cards: Cards) => boolean {
  return (cards) => linked(cards, link).length > 0;
}

function apart(ranks: number): Link {
  return (one, other) => Math.abs(one.value - other.value) === ranks;
}

function addingUpTo(total: number): Link {
  return (one, other) => one.value + other.value === total;
}

/** Exactly this many are red, or exactly this many black. */
function ofOneColour(count: number): (cards: Cards) => boolean {
  return (cards) => [count, cards.length - count].includes(cards.filter(isRed).length);
}

function firstOfEachSuit(cards: Cards): Cards {
  return cards.filter((card) => cards.find(({ suit }) => suit === card.suit) === card);
}

function isRed({ suit }: Card): boolean {
  return suit === 'Hearts' || suit === 'Diamonds';
}
