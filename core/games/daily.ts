import type { CardCode } from '../cards/card.ts';
import { seededRandom } from '../cards/random.ts';
import { dealFlip, type MatchRule } from './match-rules.ts';

export const DAILY_FLIPS = 20;
/** At half of this, guessing would beat a careful player who takes 3 s a flip. */
export const MISTAKE_MS = 10_000;
const LONGEST_FLIP_MS = 30_000;
export const DAY_MS = 86_400_000;
/** A streak forgives one missed day in this many. */
const FORGIVING_DAYS = 7;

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
}

export interface DailyFlip {
  /** Counts from 1. */
  number: number;
  cards: CardCode[];
  match: boolean;
}

export interface DailyScore {
  /** Whether each answer was right. */
  marks: boolean[];
  mistakes: number;
  /** The time that the flips counted for, and the penalties. Lower is better. */
  totalMs: number;
}

/** All that is kept of the days that a person has played. */
export interface Streak {
  lastDay: number;
  /** The days played in the run that ends on `lastDay`. A forgiven day is not among them. */
  days: number;
  longest: number;
  /** The latest missed day that this run was forgiven. */
  forgivenDay?: number;
}

/** The UTC day of a moment, counting from 1 January 1970. */
export function dayOf(epochMs: number): number {
  return Math.floor(epochMs / DAY_MS);
}

/** Each flip has a generator of its own, so it is a match with chance one half whatever came before. */
export function dailyFlip(seed: string, rule: MatchRule, number: number): DailyFlip {
  const { match, random } = toss(seed, number);
  return { number, cards: dealFlip(rule, match, random), match };
}

/** What a flip's time counts for: whole milliseconds, up to 30 s. */
export function countedMs(ms: number): number {
  return Math.min(LONGEST_FLIP_MS, Math.max(0, Math.round(ms)));
}

/** The score so far. It deals no cards, so it is cheap enough for every press. */
export function dailyScore({ seed, answers }: Pick<DailyScript, 'seed' | 'answers'>): DailyScore {
  const marks = answers.map(({ snap }, index) => snap === toss(seed, index + 1).match);
  const mistakes = marks.filter((isRight) => !isRight).length;
  const playedMs = answers.reduce((total, { ms }) => total + countedMs(ms), 0);
  return { marks, mistakes, totalMs: playedMs + MISTAKE_MS * mistakes };
}

/** The streak once `day` is played. A day that is not after the last one changes nothing. */
export function extendStreak(streak: Streak | undefined, day: number): Streak {
  if (!streak || !reaches(streak, day)) return { lastDay: day, days: 1, longest: streak?.longest ?? 1 };
  if (day <= streak.lastDay) return streak;
  const days = streak.days + 1;
  const extended = { ...streak, lastDay: day, days, longest: Math.max(streak.longest, days) };
  return day - streak.lastDay > 1 ? { ...extended, forgivenDay: day - 1 } : extended;
}

/** The streak to show on a day: 0 once playing on that day could no longer extend it. */
export function streakOn(streak: Streak | undefined, day: number): number {
  return streak && reaches(streak, day) ? streak.days : 0;
}

function reaches({ lastDay, forgivenDay = -Infinity }: Streak, day: number): boolean {
  const missed = day - lastDay - 1;
  return missed <= 0 || (missed === 1 && day - 1 - forgivenDay >= FORGIVING_DAYS);
}

/** A flip's first draw says whether it is a match, and the rest deal its cards. */
function toss(seed: string, number: number): { match: boolean; random: () => number } {
  const random = seededRandom(`${seed}:daily:${number}`);
  return { match: random() < 1 / 2, random };
}
