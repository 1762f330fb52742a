// What the daily keeps of each person.
import { dailyScore } from '../../../core/games/daily.ts';
import { dayPoints, monthTotal } from '../../../core/games/month.ts';
import { extendStreak } from '../../../core/games/streak.ts';
import {
  dateOf,
  type Earning,
  earning,
  type ListEntry,
  lazy,
  monthOf,
  type Replay,
  type Scorebook,
} from '../../door/index.ts';
import type { DailyLines } from './lines/en.ts';
import { LINES } from './lines/index.ts';
import { listOn, listOnMonth, type Standing, standing, type Totals, totals } from './records.ts';
import { dayOf, NAME, SETTLES_AFTER_MS, type StoredScript } from './state.ts';

const lists = lazy(() => import('./lists.ts'));

export const DAILY_BOOK: Scorebook<Totals, Standing, DailyLines> = {
  name: NAME,
  totals,
  standing,
  entries({ even, odd, evenMonth, oddMonth }) {
    const ofMonth = (held: Standing['evenMonth']): ListEntry => ({
      list: listOnMonth(held?.month ?? 0).name,
      most: monthTotal(Object.values(held?.points ?? {})),
    });
    return {
      'daily-even': { list: listOn(even?.day ?? 0).name, least: even?.ms },
      'daily-odd': { list: listOn(odd?.day ?? 0).name, least: odd?.ms },
      'month-even': ofMonth(evenMonth),
      'month-odd': ofMonth(oddMonth),
    };
  },
  lines: LINES,
  played: ({ days }) => days,
  fields: async (...given) => (await lists()).statsFields(...given),
  leaderboard: {
    name: NAME,
    periods: ['today', 'month', 'last-month'],
    holds: ({ daily }) => daily.lists,
    show: async (...given) => (await lists()).leaderboard(...given),
  },
  monthly: { listOn: listOnMonth, settlesAfterMs: SETTLES_AFTER_MS },
};

export function dailyEarnings({ id, script }: Replay<StoredScript>): Earning[] {
  if (script.isPractice) return [];
  const [day, ms] = [dayOf(id, script), dailyScore(script).totalMs];
  return [
    earning(DAILY_BOOK, {
      day,
      totals: ({ days, streak, bestMs }, { shortDays }) => ({
        days: days + 1,
        streak: extendStreak(streak, day, shortDays),
        bestMs: { ...bestMs, [script.rule]: Math.min(ms, bestMs[script.rule] ?? Infinity) },
        latest: id,
        latestMs: ms,
      }),
      standing: (before) => withPoints(withTime(before, day, ms), day, dayPoints(ms)),
    }),
  ];
}

function withTime(before: Standing, day: number, ms: number): Standing {
  const turn = day % 2 === 0 ? 'even' : 'odd';
  return day > (before[turn]?.day ?? 0) ? { ...before, [turn]: { day, ms } } : before;
}

/** A date earns once, whatever else is finished for it. */
function withPoints(before: Standing, day: number, earned: number): Standing {
  const month = monthOf(day);
  const turn = month % 2 === 0 ? 'evenMonth' : 'oddMonth';
  const { month: held = month, points } = before[turn] ?? {};
  if (held > month) return before;
  return {
    ...before,
    [turn]: { month, points: { [dateOf(day).getUTCDate()]: earned, ...(held === month && points) } },
  };
}
