import {
  countedMs,
  DAILY_FLIPS,
  type DailyScript,
  dailyFlip,
  dailyScore,
  MISTAKE_MS,
} from '../games/daily.ts';
import { type Dealt, type MatchRule, matchingCards } from '../games/match-rules.ts';
import { cardName, counted, listed, seatNames } from './wording.ts';

const MATCHES: Record<MatchRule, string> = {
  pair: 'two of a rank',
  suit: 'three of a suit, or more',
  run: 'two ranks in a row, with the Ace high only',
  twelve: 'two that add up to 12',
  rainbow: 'all four suits',
  six: 'two of a rank, among six cards',
  twins: 'two of a rank and of one colour',
  ends: 'the first and the last card of one rank',
  rising: 'ranks that rise from left to right, with the Ace high',
  ten: 'two side by side that add up to 10',
  crown: 'a heart or a diamond as the highest card, with the Ace high',
  echo: 'a card of the same rank as the last card of the flip before',
  touch: 'two of a suit side by side',
  stairs: 'three ranks in a row, in any order, with the Ace high only',
  neighbours: 'two of a rank side by side',
  peak: 'the highest card in the middle, with the Ace high',
  twenty: 'three that add up to 20',
  court: 'two Jacks, Queens or Kings of one colour',
  follow: 'a first card of the same suit as the last card of the flip before',
  frame: 'the first and the last card of one suit',
  evens: 'exactly two even cards',
  sandwich: 'two of a rank with one card between them',
  falling: 'ranks that fall from left to right, with the Ace high',
  sum: 'one card that is the sum of the other two',
  opposites: 'two of a rank, one red and one black',
  void: 'no card of the same suit as the last card of the flip before',
  between: 'a middle card whose rank is between the other two, with the Ace high',
  balance: 'the left two adding up to the same as the right two',
};

export function ruleLine(rule: MatchRule): string {
  return `A match is ${MATCHES[rule]}.`;
}

export function dealtNames({ cards, before }: Dealt): string {
  return cards.map(cardName).join(', ') + (before ? ` (after ${cardName(before)})` : '');
}

/** Tells one try at the daily, line by line. */
export function* dailyLines(script: DailyScript, people: readonly string[]): Generator<string> {
  const { seed, rule, answers } = script;
  const { marks, mistakes, totalMs, forgiven } = dailyScore(script);
  for (const [index, { snap, ms }] of answers.entries()) {
    const { number, cards, before, match } = dailyFlip(seed, rule, index + 1);
    yield* ['', `Flip ${number}: ${dealtNames({ cards, before })}`];
    yield match ? `  Match: ${listed(matchingCards(cards, rule, before).map(cardName))}.` : '  No match.';
    const mark = marks[index] ? 'right' : `wrong, which adds ${MISTAKE_MS / 1000} s`;
    yield `  ${snap ? 'Snap!' : 'Pass'} in ${countedMs(ms)} ms: ${mark}.`;
    if (forgiven?.index === index)
      yield `  The slowest flip counts as the median of the others: ${forgiven.ms} ms.`;
  }
  const [name] = seatNames(people);
  yield '';
  yield answers.length < DAILY_FLIPS
    ? `${name} answered ${answers.length} of the ${DAILY_FLIPS} flips, so there is no score.`
    : `${name} scores ${(totalMs / 1000).toFixed(3)} s, with ${counted(mistakes, 'mistake')}.`;
}
