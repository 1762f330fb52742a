// What a server keeps of its own days: on which of them someone played, and which months have been settled.
import type { Calendar } from '../calendar.ts';

/** Tries can finish out of order around midnight, so the latest days are kept one by one. */
const DAYS_KEPT = 7;

export interface Annals {
  /** 0 until first saved. */
  rev: number;
  /** The latest days on which someone played, in order. */
  days: number[];
  /** The server's streak as it stood on the first of those days. */
  firstStreak: number;
  /** Every month up to this one has been settled. */
  settled: number;
  /** Champions who have been chosen, until each has the title in their own stats. */
  crowning?: Title & { users: string[] };
}

export interface Title {
  month: number;
  /** When it was settled. A reset of titles removes those from before it. */
  at: number;
}

export function withDay(annals: Annals, day: number, calendar: Calendar): Annals {
  const days = [...annals.days, day].sort((one, other) => one - other);
  if (days.length <= DAYS_KEPT) return { ...annals, days };
  return {
    ...annals,
    days: days.slice(1),
    firstStreak: streakOver(days.slice(0, 2), annals.firstStreak, calendar),
  };
}

/** The run of days on which someone played, or 0 if playing today could no longer extend it. */
export function serverStreak({ days, firstStreak }: Annals, today: number, calendar: Calendar): number {
  const last = days.at(-1);
  return last !== undefined && follows(today, last, calendar) ? streakOver(days, firstStreak, calendar) : 0;
}

function streakOver(days: number[], firstStreak: number, calendar: Calendar): number {
  return days
    .slice(1)
    .reduce(
      (streak, day, index) => (follows(day, days[index] as number, calendar) ? streak + 1 : 1),
      firstStreak,
    );
}

/** Whether no whole day lies between the two. */
function follows(day: number, last: number, { shortDays = [] }: Calendar): boolean {
  return shortDays.filter((short) => short > last && short < day).length >= day - last - 1;
}
