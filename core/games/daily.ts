import { seededRandom } from '../cards/random.ts';
import { type Dealt, dealFlip, type MatchRule } from './match-rules.ts';

export const DAILY_FLIPS = 20;
/** At half of this, guessing would beat a careful player who takes 3 s a flip. */
export const MISTAKE_MS = 10_000;
const LONGEST_FLIP_MS = 30_000;
/** A score is shown, and so compared, to a tenth of a second. */
export const SHOWN_TO_MS = 100;

export interface DailyAnswer {
  /** `false` is a pass. */
  snap: boolean;
  ms: number;
}

/** All that determines one person's try. */
export interface DailyScript {
  seed: string;
  rule: MatchRule;
  /** In the order of the flips. There are fewer than twenty if the try is unfinished. */
  answers: DailyAnswer[];
  /** Every new try has this. Without it, the slowest flip counts in full, as it did before format 4. */
  forgivesSlowest?: boolean;
}

export interface DailyFlip extends Dealt {
  /** Counts from 1. */
  number: number;
  match: boolean;
}

export interface DailyScore {
  /** Whether each answer was right. */
  marks: boolean[];
  mistakes: number;
  /** The time that the flips counted for, and the penalties. Lower is better. */
  totalMs: number;
  /** Which answer of a finished try was the slowest, and the time that it counts for instead. */
  forgiven?: { index: number; ms: number };
}

/** Each flip has a generator of its own, so it is a match with chance one half whatever came before. */
export function dailyFlip(seed: string, rule: MatchRule, number: number): DailyFlip {
  const { match, random } = toss(seed, number);
  return { number, ...dealFlip(rule, match, random, { seed, number }), match };
}

/** What a flip's time counts for: whole milliseconds, up to 30 s. */
export function countedMs(ms: number): number {
  return Math.min(LONGEST_FLIP_MS, Math.max(0, Math.round(ms)));
}

/** The score so far. It deals no cards, so it is cheap enough for every press. */
export function dailyScore({ seed, answers, forgivesSlowest }: Omit<DailyScript, 'rule'>): DailyScore {
  const marks = answers.map(({ snap }, index) => snap === toss(seed, index + 1).match);
  const mistakes = marks.filter((isRight) => !isRight).length;
  const times = answers.map(({ ms }) => countedMs(ms));
  const forgiven = forgivesSlowest && times.length === DAILY_FLIPS ? forgivenFlip(times) : undefined;
  if (forgiven) times[forgiven.index] = forgiven.ms;
  const playedMs = times.reduce((total, ms) => total + ms, 0);
  return { marks, mistakes, totalMs: playedMs + MISTAKE_MS * mistakes, forgiven };
}

export function shownMs(totalMs: number): number {
  return Math.round(totalMs / SHOWN_TO_MS) * SHOWN_TO_MS;
}

/** What the slowest flip counts for, in place of its own time: the median of the others. */
function forgivenFlip(times: number[]): DailyScore['forgiven'] {
  const index = times.indexOf(Math.max(...times));
  const others = times.filter((_, at) => at !== index).sort((one, other) => one - other);
  return { index, ms: others[Math.floor(others.length / 2)] as number };
}

/** A flip's first draw says whether it is a match, and the rest deal its cards. */
function toss(seed: string, number: number): { match: boolean; random: () => number } {
  const random = seededRandom(`${seed}:daily:${number}`);
  return { match: random() < 1 / 2, random };
}
