// How dailies add up to a month.
import { shownMs } from './daily.ts';

/** With more, whoever comes most often wins. With fewer, turning up hardly matters. */
export const COUNTED_DAYS = 15;
/** Playing on this many days of a month earns a mark on its list. */
export const REGULAR_DAYS = 20;

/** What a finished daily earns. Times that show as equal earn the same. */
export function dayPoints(totalMs: number): number {
  return Math.round(6000 / (60 + shownMs(totalMs) / 1000));
}

/** The sum of a month's best days, given the points of each day played. */
export function monthTotal(points: readonly number[]): number {
  return bestDays(points).reduce((total, day) => total + day, 0);
}

/** The points that a further day must beat to raise the total. That is 0 while every day still counts. */
export function pointsToBeat(points: readonly number[]): number {
  return bestDays(points)[COUNTED_DAYS - 1] ?? 0;
}

function bestDays(points: readonly number[]): number[] {
  return [...points].sort((one, other) => other - one).slice(0, COUNTED_DAYS);
}
