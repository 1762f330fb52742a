// What races and parties keep of each person, and the four lists that rank it.
import type { APIEmbedField } from 'discord.js';
import * as v from 'valibot';
import { speedMs } from '../../../core/games/ranking.ts';
import { post, type Reply, type Request, tell } from '../../discord/request.ts';
import { listFields } from '../../discord/views/stats.ts';
import type { Scorebook } from '../../door/index.ts';
import { COLOUR, message } from '../../drawing/message.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { scopeOf } from '../../referee/game.ts';
import { leadersOf, placeOn, scoreOn } from '../../referee/leaderboard.ts';
import type { List, Stats } from '../../referee/ports.ts';
import { totalsOf } from '../../referee/stats.ts';
import { timeOf } from '../../snowflake.ts';
import { count, countFromZero } from '../../store/items.ts';
import { together } from '../../together.ts';
import type { PartLines } from '../lines/en.ts';
import { LINES, say } from '../lines/index.ts';

const LEADERS = { most: 10, least: 5 } as const;
/** Format 1 has its wins under the list with no name, where they still count. Its best times there do not. */
const ALL_TIME = { most: '', least: 'speed' } as const;

const totals = v.object({
  games: countFromZero,
  wins: countFromZero,
  snaps: countFromZero,
  wrongShouts: countFromZero,
  totalMs: countFromZero,
  bestMs: v.nullish(count, null),
});
const ranked = v.object({
  wins: countFromZero,
  right: countFromZero,
  wrong: countFromZero,
  totalMs: countFromZero,
});
const standing = v.object({
  allTime: v.optional(ranked, {}),
  /** The latest month with a ranked game. */
  month: v.nullish(v.object({ name: v.string(), ...ranked.entries }), null),
});

type Ranked = v.InferOutput<typeof ranked>;
type Standing = v.InferOutput<typeof standing>;

export const SNAP_BOOK: Scorebook<v.InferOutput<typeof totals>, Standing> = {
  name: 'snap',
  totals,
  standing,
  entries: ({ allTime, month }) => ({
    stats: { list: ALL_TIME.most, most: allTime.wins },
    speed: { list: ALL_TIME.least, least: speedMs(allTime) },
    month: { list: month?.name ?? '', most: month?.wins, least: month && speedMs(month) },
  }),
  fields,
  leaderboard,
};

/** The UTC month, such as `2027-01`. */
export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

/** A game that was joined in an earlier month than the latest counts for all time alone. */
export function addRanked({ allTime, month }: Standing, earned: Ranked, joinedAt: number): Standing {
  const name = monthOf(joinedAt);
  const added = month?.name === name ? { name, ...sum(month, earned) } : { name, ...earned };
  return { allTime: sum(allTime, earned), month: month && month.name > name ? month : added };
}

async function fields(request: Request, stats: Stats): Promise<APIEmbedField[]> {
  const lines = await linesIn(LINES, request.locale);
  const { stats: labels, seconds } = lines;
  const { games, wins, snaps, wrongShouts, totalMs, bestMs } = totalsOf(SNAP_BOOK, stats);
  const rows = [
    [labels.games, games],
    [labels.wins, wins],
    [labels.snaps, snaps],
    [labels.wrongShouts, wrongShouts],
    [labels.best, bestMs === null ? '–' : seconds(bestMs)],
    [labels.mean, snaps === 0 ? '–' : seconds(totalMs / snaps)],
  ];
  const places = await together(await listsHere(request, null), async (list) => {
    const score = scoreOn(SNAP_BOOK, list, stats);
    const place = score && (await placeOn(request.ports.records, list, stats.user, score));
    const { title, show } = shownAs(lines, list);
    return score && place ? [{ name: title, value: `${labels.place(place)} · ${show(score)}` }] : [];
  });
  return [
    { name: '/snap', value: rows.map(([label, value]) => `${label}: **${value}**`).join('\n') },
    ...places.flat(),
  ];
}

async function leaderboard(request: Request, period: 'month' | 'all' | undefined): Promise<Reply> {
  const { ports, caller } = request;
  const lines = await linesIn(LINES, caller.venue.locale);
  const month = period === 'month' ? monthOf(timeOf(caller.id)) : null;
  const lists = await together(await listsHere(request, month), async (list) => ({
    ...shownAs(lines, list),
    leaders: await leadersOf(ports.records, SNAP_BOOK, list, LEADERS[list.by]),
  }));
  if (lists.every(({ leaders }) => leaders.length === 0))
    return tell(
      request,
      say(({ stats }) => stats.empty),
    );
  return post(
    message({
      title: month ? `${lines.stats.leaderboard} · ${lines.month(month)}` : lines.stats.leaderboard,
      color: COLOUR.gold,
      fields: listFields(lists),
      ...(lists[1]?.leaders[0] && { footer: { text: lines.stats.speedRule } }),
    }),
  );
}

async function listsHere({ ports, caller }: Request, month: string | null): Promise<List[]> {
  const scope = scopeOf(caller.venue);
  const season = await ports.records.season(scope);
  return (['most', 'least'] as const).map((by) => ({ scope, season, name: month ?? ALL_TIME[by], by }));
}

function shownAs(
  { stats, seconds }: PartLines,
  { by }: List,
): { title: string; show(score: number): string } {
  return by === 'most'
    ? { title: `🏆 ${stats.mostWins}`, show: stats.winCount }
    : { title: `⚡ ${stats.fastest}`, show: seconds };
}

function sum(one: Ranked, other: Ranked): Ranked {
  return {
    wins: one.wins + other.wins,
    right: one.right + other.right,
    wrong: one.wrong + other.wrong,
    totalMs: one.totalMs + other.totalMs,
  };
}
