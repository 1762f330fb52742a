// What races and parties keep of each person, and the four lists that rank it.
import type { APIEmbedField } from 'discord.js';
import * as v from 'valibot';
import { speedMs } from '../../../core/games/ranking.ts';
import {
  count,
  countFromZero,
  dateOf,
  type Leaderboard,
  monthOf,
  type Numbers,
  type Period,
  type PersonalRecord,
  type Reader,
  type Scorebook,
  type ShownList,
  together,
} from '../../door/index.ts';
import type { KitLines } from '../lines/en.ts';
import { LINES } from '../lines/index.ts';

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

type Totals = v.InferOutput<typeof totals>;
type Ranked = v.InferOutput<typeof ranked>;
type Standing = v.InferOutput<typeof standing>;

export const SNAP_BOOK: Scorebook<Totals, Standing, KitLines> = {
  name: 'snap',
  totals,
  standing,
  entries: ({ allTime, month }) => ({
    stats: { list: ALL_TIME.most, most: allTime.wins },
    speed: { list: ALL_TIME.least, least: speedMs(allTime) },
    month: { list: month?.name ?? '', most: month?.wins, least: month && speedMs(month) },
  }),
  lines: LINES,
  played: ({ games }) => games,
  fields,
  leaderboard: {
    name: 'snap',
    periods: ['all', 'month'],
    holds: ({ stats }) => stats.raceLists,
    show: leaderboard,
  },
};

/** The name of the list for a day's month, such as `2027-01`. */
function monthListOn(day: number): string {
  return dateOf(day).toISOString().slice(0, 7);
}

/** A game that was joined in an earlier month than the latest counts for all time alone. */
export function addRanked({ allTime, month }: Standing, earned: Ranked, joinedOnDay: number): Standing {
  const name = monthListOn(joinedOnDay);
  const added = month?.name === name ? { name, ...sum(month, earned) } : { name, ...earned };
  return { allTime: sum(allTime, earned), month: month && month.name > name ? month : added };
}

async function fields(
  lines: KitLines,
  record: PersonalRecord<Totals, Standing>,
  { numbers }: Reader,
): Promise<APIEmbedField[]> {
  const { stats: labels } = lines;
  const { seconds, whole } = numbers;
  const { games, wins, snaps, wrongShouts, totalMs, bestMs } = record.totals;
  const rows = [
    [labels.games, whole(games)],
    [labels.wins, whole(wins)],
    [labels.snaps, whole(snaps)],
    [labels.wrongShouts, whole(wrongShouts)],
    [labels.best, bestMs === null ? '–' : seconds(bestMs)],
    [labels.mean, snaps === 0 ? '–' : seconds(totalMs / snaps)],
  ];
  const places = await together(listsOf(lines, numbers, null), async (list) => {
    const own = await record.placeOn(list);
    return own
      ? [{ name: list.title, value: `${labels.place(own.place)} · ${list.show(own.score, record.standing)}` }]
      : [];
  });
  return [
    { name: '/snap', value: rows.map(([label, value]) => `${label}: **${value}**`).join('\n') },
    ...places.flat(),
  ];
}

function leaderboard(lines: KitLines, period: Period, { club, numbers }: Reader): Leaderboard {
  const { leaderboard: title, empty } = lines.stats;
  const month = period === 'month' ? monthListOn(club.today) : null;
  return {
    title: month ? `${title} · ${numbers.month(monthOf(club.today))}` : title,
    lists: listsOf(lines, numbers, month),
    empty,
  };
}

function listsOf({ stats }: KitLines, { seconds }: Numbers, month: string | null): ShownList[] {
  return [
    {
      name: month ?? ALL_TIME.most,
      by: 'most',
      title: `🏆 ${stats.mostWins}`,
      length: 10,
      show: stats.winCount,
    },
    {
      name: month ?? ALL_TIME.least,
      by: 'least',
      step: 10,
      title: `⚡ ${stats.fastest}`,
      length: 5,
      show: seconds,
      footnote: stats.speedRule,
    },
  ];
}

function sum(one: Ranked, other: Ranked): Ranked {
  return {
    wins: one.wins + other.wins,
    right: one.right + other.right,
    wrong: one.wrong + other.wrong,
    totalMs: one.totalMs + other.totalMs,
  };
}
