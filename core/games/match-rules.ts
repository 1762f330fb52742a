import { ALL_CARDS, Card, type CardCode } from '../cards/card.ts';
import { Deck } from '../cards/deck.ts';
import { type Random, seededRandom } from '../cards/random.ts';
import { FLIP_BEFORE_RULES } from './match-rules/flip-before.ts';
import { PLACE_RULES } from './match-rules/places.ts';
import { RANK_AND_SUIT_RULES } from './match-rules/ranks-and-suits.ts';
import { type Cards, type Rule, sameRank, sameSuit, valuesOf } from './match-rules/rule.ts';
import { SUM_RULES } from './match-rules/sums.ts';

/** What counts as a match in the daily and in a party. Records store these ids. */
// biome-ignore format: each row is a week, from Monday to Sunday
export const MATCH_RULES = [
  'pair', 'suit', 'run', 'twelve', 'rainbow', 'six', 'twins',
  'ends', 'rising', 'ten', 'crown', 'echo', 'touch', 'stairs',
  'neighbours', 'peak', 'twenty', 'court', 'follow', 'frame', 'evens',
  'sandwich', 'falling', 'sum', 'opposites', 'void', 'between', 'balance',
] as const;
export type MatchRule = (typeof MATCH_RULES)[number];

/** Monday 4 January 2027 begins a cycle of the rules. */
const FIRST_CYCLE_DAY = 20_822;
/** Bunched ranks hold far more matches, and show at a glance. So a flip spans all but this many ranks. */
const MOST_UNSPANNED = 4;

const RULES: Record<MatchRule, Rule> = {
  ...RANK_AND_SUIT_RULES,
  ...PLACE_RULES,
  ...SUM_RULES,
  ...FLIP_BEFORE_RULES,
};

/** All that a player needs to judge a flip. */
export interface Dealt {
  cards: CardCode[];
  /** Under a rule that looks back, the last card of the flip before. The first flip is given one too. */
  before?: CardCode;
}

/** The rule of a day, which counts from 1 January 1970. */
export function ruleOfDay(day: number): MatchRule {
  return MATCH_RULES.at((day - FIRST_CYCLE_DAY) % MATCH_RULES.length) as MatchRule;
}

/** The cards that make a match, in the order shown. A miss has none. */
export function matchingCards(
  cards: readonly CardCode[],
  rule: MatchRule = 'pair',
  before?: CardCode,
): CardCode[] {
  const matching = RULES[rule].matching(cards.map(Card.fromCode), before ? Card.fromCode(before) : undefined);
  return matching.map((card) => card.code);
}

/** A match and a miss that differ as little as they can, to teach the rule. */
export function ruleExample(rule: MatchRule): { match: CardCode[]; miss: CardCode[]; before?: CardCode } {
  const { match, miss, before } = RULES[rule].example;
  return { match: match.split(' '), miss: miss.split(' '), before };
}

/** Deals the flip of this number in a game, counting from 1, as a match or as a miss. */
export function dealFlip(
  id: MatchRule,
  match: boolean,
  random: Random,
  { seed, number }: { seed: string; number: number },
): Dealt {
  const rule = RULES[id];
  const [before, last] = rule.example.before ? lastCards(seed, number).slice(-2) : [];
  const hasDecoy = rule.decoys[Math.floor(random() * rule.decoys.length)] as Rule['decoys'][number];
  const drawn = last ? rule.shown - 1 : rule.shown;
  for (;;) {
    const deck = new Deck();
    deck.shuffle(random);
    const usable = [...deck].filter((card) => card.value <= rule.highest && card !== before && card !== last);
    while (usable.length >= drawn) {
      const cards = usable.splice(0, drawn).concat(last ?? []);
      if (span(cards) < rule.highest - 2 - MOST_UNSPANNED || !hasDecoy(cards, before)) continue;
      if (rule.matching(cards, before).length > 0 !== match) continue;
      return { cards: cards.map((card) => card.code), ...(before && { before: before.code }) };
    }
  }
}

/**
 * The card that comes before the first flip, and then the last card of each flip up to `number`. They are chosen
 * apart from the other cards, so that one flip can be dealt without dealing all before it. Each differs in rank and
 * suit from the one before, so that it leaves the flip free to be a match or a miss.
 */
function lastCards(seed: string, number: number): Card[] {
  const random = seededRandom(`${seed}:last cards`);
  const chosen: Card[] = [];
  while (chosen.length <= number) {
    const [before, card] = [chosen.at(-1), ALL_CARDS[Math.floor(random() * ALL_CARDS.length)] as Card];
    if (!before || !(sameRank(card, before) || sameSuit(card, before))) chosen.push(card);
  }
  return chosen;
}

function span(cards: Cards): number {
  const values = valuesOf(cards);
  return Math.max(...values) - Math.min(...values);
}
