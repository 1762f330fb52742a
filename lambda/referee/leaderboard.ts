import type { Leader, PersonalRecord, Ranking, Scorebook } from '../door/index.ts';
import { together } from '../together.ts';
import { skipUnreadable } from './ports.ts';
import type { List, ListRules, RecordStore, Stats } from './records.ts';
import { seasonOf, standingOf, titlesOf, totalsOf, whyUnlisted } from './stats.ts';

/** Asked of the index beyond what is shown, in case some have been erased since. */
const SPARE_ENTRIES = 5;
const PLACES_TOLD = 100;

export function listOf(scope: string, rules: ListRules, book: Scorebook, { name, by, step }: Ranking): List {
  return { scope, season: seasonOf(rules, book), name, by, step };
}

export function recordOf<Totals, Standing>(
  records: RecordStore,
  book: Scorebook<Totals, Standing>,
  rules: ListRules,
  stats: Stats,
): PersonalRecord<Totals, Standing> {
  return {
    totals: totalsOf(book, stats),
    standing: standingOf(book, stats, seasonOf(rules, book)),
    titles: titlesOf(stats, rules),
    whyUnlisted: (joinedAt) => whyUnlisted(book, stats, rules, joinedAt),
    async placeOn(ranking) {
      const list = listOf(stats.scope, rules, book, ranking);
      const score = scoreOn(book, list, stats);
      const place = score && (await placeOn(records, list, stats.user, score));
      return place ? { place, score } : null;
    },
  };
}

/** A person's score on a list, or `null` if they are not on it. */
function scoreOn(book: Scorebook, list: List, stats: Stats): number | null {
  const { season, name, by } = list;
  const entries = Object.values(book.entries(standingOf(book, stats, season)));
  const score = entries.find((entry) => entry.list === name && entry[by])?.[by];
  return score ? rounded(list, score) : null;
}

/** The index only says whom to look at. It lags, so it may still list someone who was forgotten or reset. */
export async function leadersOf<Standing>(
  records: RecordStore,
  book: Scorebook<unknown, Standing>,
  list: List,
  limit: number,
): Promise<Leader<Standing>[]> {
  const entries = await records.ranking(list, limit + SPARE_ENTRIES);
  const rows = await together(entries, ({ user }) =>
    records.loadStats(user, list.scope).catch(skipUnreadable),
  );
  const leaders = rows
    .flatMap((stats) => {
      const score = stats && scoreOn(book, list, stats);
      if (!stats?.name || !score) return [];
      return { user: stats.user, name: stats.name, score, standing: standingOf(book, stats, list.season) };
    })
    .sort((one, other) => lead(list, other.score, one.score))
    .slice(0, limit);
  return leaders.map((leader) => ({
    ...leader,
    place: 1 + leaders.findIndex(({ score }) => score === leader.score),
  }));
}

/** The place that a user's score takes, or `null` outside the top hundred. Equal scores share a place. */
async function placeOn(
  records: RecordStore,
  list: List,
  user: string,
  score: number,
): Promise<number | null> {
  const entries = await records.ranking(list, PLACES_TOLD);
  const ahead = entries.filter(
    (entry) => entry.user !== user && lead(list, rounded(list, entry.score), score) > 0,
  );
  return ahead.length < PLACES_TOLD ? ahead.length + 1 : null;
}

function rounded({ step = 1 }: Ranking, score: number): number {
  return Math.round(score / step) * step;
}

function lead({ by }: List, score: number, over: number): number {
  return by === 'most' ? score - over : over - score;
}
