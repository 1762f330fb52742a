// What the daily keeps of each person, and each day's list.
import * as v from 'valibot';
import { dailyScore, dayOf, extendStreak, streakOn } from '../../../core/games/daily.ts';
import {
  count,
  countFromZero,
  type Earning,
  earning,
  type Ranking,
  type Replay,
  type Scorebook,
  type ShownList,
} from '../../door/index.ts';
import { playButton, titleOf } from './heading.ts';
import type { DailyLines } from './lines/en.ts';
import { LINES } from './lines/index.ts';
import { dayOfId, NAME, type StoredScript } from './state.ts';

const LEADERS = 10;

const totals = v.object({
  days: countFromZero,
  streak: v.optional(
    v.object({ lastDay: count, days: count, longest: count, forgivenDay: v.optional(count) }),
  ),
  /** By rule. */
  bestMs: v.optional(v.record(v.string(), count), {}),
  /** The id of the last try that was finished. */
  latest: v.optional(v.string()),
});
const score = v.optional(v.object({ day: count, ms: count }));
/** Even and odd days take turns, so that playing today leaves a person on yesterday's list. */
const standing = v.object({ even: score, odd: score });

export const DAILY_BOOK: Scorebook<
  v.InferOutput<typeof totals>,
  v.InferOutput<typeof standing>,
  DailyLines
> = {
  name: NAME,
  totals,
  standing,
  entries: ({ even, odd }) => ({
    'daily-even': { list: listOn(even?.day ?? 0).name, least: even?.ms },
    'daily-odd': { list: listOn(odd?.day ?? 0).name, least: odd?.ms },
  }),
  lines: LINES,
  async fields({ daily }, { totals: { days, streak } }, at) {
    if (!streak) return [];
    const rows = [
      [daily.played, days],
      [daily.streak, daily.days(streakOn(streak, dayOf(at)))],
      [daily.longest, daily.days(streak.longest)],
    ];
    return [
      { name: '/snap daily', value: rows.map(([label, value]) => `${label}: **${value}**`).join('\n') },
    ];
  },
  leaderboard: {
    name: NAME,
    show: (lines, { at }) => ({
      title: titleOf(lines, dayOf(at)),
      lists: dayLists(lines, dayOf(at), LEADERS),
      empty: lines.daily.empty,
      buttons: [playButton(lines)],
    }),
  },
};

export function listOn(day: number): Ranking {
  return { name: `daily-${day}`, by: 'least' };
}

export function dailyEarnings({ id, script }: Replay<StoredScript>): Earning[] {
  if (script.isPractice) return [];
  const [day, ms] = [dayOfId(id), dailyScore(script).totalMs];
  const turn = day % 2 === 0 ? 'even' : 'odd';
  return [
    earning(DAILY_BOOK, {
      totals: ({ days, streak, bestMs }) => ({
        days: days + 1,
        streak: extendStreak(streak, day),
        bestMs: { ...bestMs, [script.rule]: Math.min(ms, bestMs[script.rule] ?? Infinity) },
        latest: id,
      }),
      standing: (before) => (day > (before[turn]?.day ?? 0) ? { ...before, [turn]: { day, ms } } : before),
    }),
  ];
}

/** Today's fastest, and yesterday's winner. */
export function dayLists({ daily }: DailyLines, today: number, length: number): ShownList[] {
  return [
    { ...listOn(today), title: `⚡ ${daily.fastest}`, length, show: daily.time },
    { ...listOn(today - 1), title: `🏆 ${daily.yesterday}`, length: 1, show: daily.time },
  ];
}
