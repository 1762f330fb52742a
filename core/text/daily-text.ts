import {
  countedMs,
  DAILY_FLIPS,
  type DailyScript,
  dailyFlip,
  dailyScore,
  MISTAKE_MS,
} from '../games/daily.ts';
import { type MatchRule, matchingCards } from '../games/match-rules.ts';
import { cardName, counted, listed, seatNames } from './wording.ts';

const MATCHES: Record<MatchRule, string> = {
  pair: 'two of a rank',
  suit: 'three of a suit, or more',
  run: 'two ranks in a row, with the Ace high only',
  twelve: 'two that add up to 12',
  rainbow: 'all four suits',
  six: 'two of a rank, among six cards',
  twins: 'two of a rank and of one colour',
};

export function ruleLine(rule: MatchRule): string {
  return `A match is ${MATCHES[rule]}.`;
}

/** Tells one try at the daily, line by line. */
export function* dailyLines(script: DailyScript, people: readonly string[]): Generator<string> {
  const { seed, rule, answers } = script;
  const { marks, mistakes, totalMs } = dailyScore(script);
  for (const [index, { snap, ms }] of answers.entries()) {
    const { number, cards, match } = dailyFlip(seed, rule, index + 1);
    yield* ['', `Flip ${number}: ${cards.map(cardName).join(', ')}`];
    yield match ? `  Match: ${listed(matchingCards(cards, rule).map(cardName))}.` : '  No match.';
    const mark = marks[index] ? 'right' : `wrong, which adds ${MISTAKE_MS / 1000} s`;
    yield `  ${snap ? 'Snap!' : 'Pass'} in ${countedMs(ms)} ms: ${mark}.`;
  }
  const [name] = seatNames(people);
  yield '';
  yield answers.length < DAILY_FLIPS
    ? `${name} answered ${answers.length} of the ${DAILY_FLIPS} flips, so there is no score.`
    : `${name} scores ${(totalMs / 1000).toFixed(3)} s, with ${counted(mistakes, 'mistake')}.`;
}
