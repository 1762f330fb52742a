// Runs of days on which someone played. Days count from 1 January 1970.

/** A streak forgives one missed day in this many. */
const FORGIVING_DAYS = 7;

/** All that is kept of the days that a person has played. */
export interface Streak {
  lastDay: number;
  /** The days played in the run that ends on `lastDay`. A forgiven day is not among them. */
  days: number;
  longest: number;
  /** The latest missed day that this run was forgiven. */
  forgivenDay?: number;
  /** The days in the run before this one, for as long as this one has only its first day. */
  ended?: number;
}

/**
 * The streak once `day` is played. A day that is not after the last one changes nothing. Missing an `excused` day
 * costs nothing.
 */
export function extendStreak(streak: Streak | undefined, day: number, excused: number[] = []): Streak {
  if (!streak) return { lastDay: day, days: 1, longest: 1 };
  if (day <= streak.lastDay) return streak;
  const { longest, days: before } = streak;
  if (day > lastChance(streak, excused)) return { lastDay: day, days: 1, longest, ended: before };
  const missed = nextDueDay(streak.lastDay, excused);
  const forgivenDay = missed < day ? missed : streak.forgivenDay;
  const extended = { lastDay: day, days: before + 1, longest: Math.max(longest, before + 1) };
  return forgivenDay === undefined ? extended : { ...extended, forgivenDay };
}

/** The streak to show on a day: 0 once playing on that day could no longer extend it. */
export function streakOn(streak: Streak | undefined, day: number, excused: number[] = []): number {
  return streak && day <= lastChance(streak, excused) ? streak.days : 0;
}

/** The last day on which playing extends the streak. */
export function lastChance({ lastDay, forgivenDay = -Infinity }: Streak, excused: number[] = []): number {
  const due = nextDueDay(lastDay, excused);
  return due - forgivenDay >= FORGIVING_DAYS ? nextDueDay(due, excused) : due;
}

/** Whether the streak's last day followed a missed day that was forgiven. */
export function wasJustForgiven({ lastDay, forgivenDay }: Streak, excused: number[] = []): boolean {
  return forgivenDay !== undefined && lastDay <= nextDueDay(forgivenDay, excused);
}

function nextDueDay(after: number, excused: number[]): number {
  return excused.includes(after + 1) ? nextDueDay(after + 1, excused) : after + 1;
}
