import { speedMs } from '../../core/games/ranking.ts';
import { type List, type RecordStore, type Stats, skipUnreadable, type Tally } from './ports.ts';
import { together } from './together.ts';

/** Asked of the index beyond what is shown, in case some have been erased since. */
const SPARE_ENTRIES = 5;
const PLACES_TOLD = 100;

export const NO_TALLY: Tally = { wins: 0, right: 0, wrong: 0, totalMs: 0 };

export interface Leader {
  user: string;
  name: string;
  score: number;
}

/** The UTC month, such as `2027-01`. */
export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

export function clearStanding(stats: Stats): void {
  stats.allTime = NO_TALLY;
  stats.month = null;
}

/** Adds a ranked game that the person joined at `at`, unless a reset came after that. */
export function addToStanding(stats: Stats, earned: Tally, at: number, season: number): void {
  if (season > stats.season) clearStanding(stats);
  stats.season = Math.max(stats.season, season);
  if (at <= Math.max(stats.season, stats.resetAt)) return;
  stats.allTime = sum(stats.allTime, earned);
  const name = monthOf(at);
  if (!stats.month || stats.month.name < name) stats.month = { name, ...earned };
  else if (stats.month.name === name) stats.month = { name, ...sum(stats.month, earned) };
}

/** A person's score on a list, or `null` if they are not on it. */
export function scoreOn({ season, month, by }: List, stats: Stats): number | null {
  const standing = month === null ? stats.allTime : stats.month?.name === month && stats.month;
  if (!standing || stats.season !== season) return null;
  return by === 'wins' ? standing.wins || null : speedMs(standing);
}

/** The index only says whom to look at. It lags, so it may still list someone who was forgotten or reset. */
export async function leadersOf(records: RecordStore, list: List, limit: number): Promise<Leader[]> {
  const entries = await records.ranking(list, limit + SPARE_ENTRIES);
  const rows = await together(entries, ({ user }) =>
    records.loadStats(user, list.scope).catch(skipUnreadable),
  );
  return rows
    .flatMap((stats) => {
      const score = stats && scoreOn(list, stats);
      return stats?.name && score ? [{ user: stats.user, name: stats.name, score }] : [];
    })
    .sort((one, other) => lead(list, other.score, one.score))
    .slice(0, limit);
}

/** `null` outside the top hundred. Equal scores share a place. */
export async function placeOn(
  records: RecordStore,
  list: List,
  stats: Stats,
): Promise<{ place: number; score: number } | null> {
  const score = scoreOn(list, stats);
  if (score === null) return null;
  const entries = await records.ranking(list, PLACES_TOLD);
  const ahead = entries.filter((entry) => entry.user !== stats.user && lead(list, entry.score, score) > 0);
  return ahead.length < PLACES_TOLD ? { place: ahead.length + 1, score } : null;
}

function lead({ by }: List, score: number, over: number): number {
  return by === 'wins' ? score - over : over - score;
}

function sum(one: Tally, other: Tally): Tally {
  return {
    wins: one.wins + other.wins,
    right: one.right + other.right,
    wrong: one.wrong + other.wrong,
    totalMs: one.totalMs + other.totalMs,
  };
}
