// What the daily keeps of each person, and each day's list.
import type { APIEmbedField } from 'discord.js';
import * as v from 'valibot';
import { dailyScore, extendStreak, streakOn } from '../../../core/games/daily.ts';
import { post, type Reply, type Request, whisper } from '../../discord/request.ts';
import { listFields } from '../../discord/views/stats.ts';
import type { Earning, Scorebook } from '../../door/index.ts';
import { COLOUR, message, notice } from '../../drawing/message.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { lazy } from '../../lazy.ts';
import { scopeOf } from '../../referee/game.ts';
import { leadersOf } from '../../referee/leaderboard.ts';
import type { List, Replay } from '../../referee/ports.ts';
import { earning, totalsOf } from '../../referee/stats.ts';
import { count, countFromZero } from '../../store/items.ts';
import { together } from '../../together.ts';
import type { DailyLines } from './lines/en.ts';
import { LINES } from './lines/index.ts';
import { dayOfId, NAME, type StoredScript } from './state.ts';

const LEADERS = 10;
const views = lazy(() => import('./views.ts'));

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

export const DAILY_BOOK: Scorebook<v.InferOutput<typeof totals>, v.InferOutput<typeof standing>> = {
  name: NAME,
  totals,
  standing,
  entries: ({ even, odd }) => ({
    'daily-even': { list: listOf(even?.day ?? 0), least: even?.ms },
    'daily-odd': { list: listOf(odd?.day ?? 0), least: odd?.ms },
  }),
  async fields({ caller, locale }, stats) {
    const { days, streak } = totalsOf(DAILY_BOOK, stats);
    if (!streak) return [];
    const { daily } = await linesIn(LINES, locale);
    const rows = [
      [daily.played, days],
      [daily.streak, daily.days(streakOn(streak, dayOfId(caller.id)))],
      [daily.longest, daily.days(streak.longest)],
    ];
    return [
      { name: '/snap daily', value: rows.map(([label, value]) => `${label}: **${value}**`).join('\n') },
    ];
  },
  leaderboard,
};

function listOf(day: number): string {
  return `daily-${day}`;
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
export async function leaderFields(
  request: Request,
  { daily }: DailyLines,
  season: number,
  most: number,
): Promise<APIEmbedField[]> {
  const today = dayOfId(request.caller.id);
  const lists = [
    { title: `⚡ ${daily.fastest}`, day: today, limit: most },
    { title: `🏆 ${daily.yesterday}`, day: today - 1, limit: 1 },
  ];
  return listFields(
    await together(lists, async ({ title, day, limit }) => ({
      title,
      show: daily.time,
      leaders: await leadersOf(request.ports.records, DAILY_BOOK, listOn(request, season, day), limit),
    })),
  );
}

export function seasonOf({ ports, caller }: Request): Promise<number> {
  return ports.records.season(scopeOf(caller.venue));
}

export function listOn({ caller }: Request, season: number, day: number): List {
  return { scope: scopeOf(caller.venue), season, name: listOf(day), by: 'least' };
}

async function leaderboard(request: Request): Promise<Reply> {
  const { caller } = request;
  const lines = await linesIn(LINES, caller.venue.locale);
  const { playButton, titleOf } = await views();
  const fields = await leaderFields(request, lines, await seasonOf(request), LEADERS);
  if (fields.length > 0) {
    const title = titleOf(lines, dayOfId(caller.id));
    return post(message({ title, color: COLOUR.gold, fields }, [playButton(lines)]));
  }
  const own = await linesIn(LINES, request.locale);
  return whisper(notice(own.daily.empty, [playButton(own)]));
}
