import type { PersonalRecord, Scorebook } from '../door/index.ts';
import { together } from '../together.ts';
import { type List, type RecordStore, type Stats, skipUnreadable } from './ports.ts';
import { standingOf, totalsOf } from './stats.ts';

/** Asked of the index beyond what is shown, in case some have been erased since. */
const SPARE_ENTRIES = 5;
const PLACES_TOLD = 100;

export interface Leader {
  user: string;
  name: string;
  score: number;
}

export function recordOf<Totals, Standing>(
  records: RecordStore,
  book: Scorebook<Totals, Standing>,
  season: number,
  stats: Stats | null,
): PersonalRecord<Totals, Standing> {
  return {
    hasPlayed: stats?.totals[book.name] !== undefined,
    totals: totalsOf(book, stats),
    standing: standingOf(book, stats, season),
    async placeOn({ name, by }) {
      if (!stats) return null;
      const list = { scope: stats.scope, season, name, by };
      const score = scoreOn(book, list, stats);
      const place = score && (await placeOn(records, list, stats.user, score));
      return place ? { place, score } : null;
    },
  };
}

/** A person's score on a list, or `null` if they are not on it. */
function scoreOn(book: Scorebook, { season, name, by }: List, stats: Stats): number | null {
  const entries = Object.values(book.entries(standingOf(book, stats, season)));
  return entries.find((entry) => entry.list === name && entry[by])?.[by] ?? null;
}

/** The index only says whom to look at. It lags, so it may still list someone who was forgotten or reset. */
export async function leadersOf(
  records: RecordStore,
  book: Scorebook,
  list: List,
  limit: number,
): Promise<Leader[]> {
  const entries = await records.ranking(list, limit + SPARE_ENTRIES);
  const rows = await together(entries, ({ user }) =>
    records.loadStats(user, list.scope).catch(skipUnreadable),
  );
  return rows
    .flatMap((stats) => {
      const score = stats && scoreOn(book, list, stats);
      return stats?.name && score ? [{ user: stats.user, name: stats.name, score }] : [];
    })
    .sort((one, other) => lead(list, other.score, one.score))
    .slice(0, limit);
}

/** The place that a user's score takes, or `null` outside the top hundred. Equal scores share a place. */
async function placeOn(
  records: RecordStore,
  list: List,
  user: string,
  score: number,
): Promise<number | null> {
  const entries = await records.ranking(list, PLACES_TOLD);
  const ahead = entries.filter((entry) => entry.user !== user && lead(list, entry.score, score) > 0);
  return ahead.length < PLACES_TOLD ? ahead.length + 1 : null;
}

function lead({ by }: List, score: number, over: number): number {
  return by === 'most' ? score - over : over - score;
}
