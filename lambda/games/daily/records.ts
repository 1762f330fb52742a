// The shape of a person's part in the daily's scorebook, and the names of its lists.
import * as v from 'valibot';
import { SHOWN_TO_MS } from '../../../core/games/daily.ts';
import { count, countFromZero, type Ranking } from '../../door/index.ts';

const maybe = v.optional(count);

export const totals = v.object({
  days: countFromZero,
  streak: v.optional(
    v.object({ lastDay: count, days: count, longest: count, forgivenDay: maybe, ended: maybe }),
  ),
  /** By rule. */
  bestMs: v.optional(v.record(v.string(), count), {}),
  /** The id and the score of the last try that was finished. */
  latest: v.optional(v.string()),
  latestMs: maybe,
});

const day = v.optional(v.object({ day: count, ms: count }));
/** The points are by the day of the month. */
const month = v.optional(v.object({ month: count, points: v.record(v.string(), count) }));

/** Even and odd days take turns, and so do months, so that playing now leaves a person on the list before. */
export const standing = v.object({ even: day, odd: day, evenMonth: month, oddMonth: month });

export type Totals = v.InferOutput<typeof totals>;
export type Standing = v.InferOutput<typeof standing>;

export function listOn(day: number): Ranking {
  return { name: `daily-${day}`, by: 'least', step: SHOWN_TO_MS };
}

export function listOnMonth(month: number): Ranking {
  return { name: `points-${month}`, by: 'most' };
}

/** The points of each day that was played in a month. */
export function pointsIn({ evenMonth, oddMonth }: Standing, month: number): number[] {
  return Object.values([evenMonth, oddMonth].find((held) => held?.month === month)?.points ?? {});
}

export function isListedOn({ even, odd }: Standing, day: number): boolean {
  return even?.day === day || odd?.day === day;
}
