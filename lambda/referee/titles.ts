// A month's champions. No timer runs: whoever first needs a month that is over settles it. One conditional save
// chooses the champions, and then anyone may finish writing their titles, so a crash or a race changes nothing.

import { endOf, firstDayOf, monthOf } from '../calendar.ts';
import type { Champion, Scorebook } from '../door/index.ts';
import { together } from '../together.ts';
import { type Annals, withDay } from './annals.ts';
import { leadersOf, listOf } from './leaderboard.ts';
import { skipUnreadable } from './ports.ts';
import type { ListRules, RecordStore, Server } from './records.ts';
import { addTitle, TITLES, titlesOf } from './stats.ts';

const MAX_ATTEMPTS = 12;
/** The most people who can share one title. */
const MOST_TIED = 40;
const LATEST = { months: 3, champions: 10 } as const;

export interface Settled {
  annals: Annals;
  /** Those who were given a title just now, whom the index may not show yet. */
  crowned: string[];
}

/**
 * Settles each month whose last try can no longer be finished. Before a reset that will keep such tries off the
 * lists anyway, there is no need to wait for them.
 */
export async function settle(
  records: RecordStore,
  books: Scorebook[],
  { scope, calendar, now }: Server,
  lateTries: 'awaited' | 'ignored' = 'awaited',
): Promise<Settled> {
  const book = books.find(({ monthly }) => monthly);
  const waitMs = lateTries === 'awaited' ? (book?.monthly?.settlesAfterMs ?? 0) : 0;
  const isOver = (month: number): boolean => now >= endOf(calendar, firstDayOf(month + 1) - 1) + waitMs;
  const crowned: string[] = [];
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const annals = await records.loadAnnals(scope);
    const month = annals.days.map(monthOf).find((played) => played > annals.settled);
    if (annals.crowning) {
      const { users, ...title } = annals.crowning;
      await together(users, (user) => addTitle(records, user, scope, title).catch(skipUnreadable));
      crowned.push(...users);
      await records.saveAnnals(scope, { ...annals, crowning: undefined });
    } else if (book && month !== undefined && isOver(month)) {
      const users = await winnersOf(records, book, scope, month);
      const crowning = users.length > 0 ? { month, at: now, users } : undefined;
      await records.saveAnnals(scope, { ...annals, settled: month, crowning });
    } else return { annals, crowned };
  }
  throw new Error("a server's annals kept changing");
}

/** Notes that someone has played on a day. It comes before their stats, which hold only two months at a time. */
export async function noteDay(
  records: RecordStore,
  book: Scorebook,
  server: Server,
  day: number,
): Promise<void> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { annals } = await settle(records, [book], server);
    if (annals.days.includes(day)) return;
    if (await records.saveAnnals(server.scope, withDay(annals, day, server.calendar))) return;
  }
  throw new Error("a server's annals kept changing");
}

/** Latest first. Someone who is kept off the lists keeps their titles, and is not named here. */
export async function latestChampions(
  records: RecordStore,
  scope: string,
  rules: ListRules,
  crowned: string[],
): Promise<Champion[]> {
  const listed = await records.ranking({ scope, season: 0, name: TITLES, by: 'most' }, LATEST.champions);
  const users = [...new Set([...crowned, ...listed.map(({ user }) => user)])];
  const rows = await together(
    users.filter((user) => !rules.barred.includes(user)),
    (user) => records.loadStats(user, scope).catch(skipUnreadable),
  );
  const champions = rows
    .flatMap((stats) =>
      stats?.name
        ? titlesOf(stats, rules).map((month) => ({ user: stats.user, name: stats.name as string, month }))
        : [],
    )
    .sort((one, other) => other.month - one.month);
  const months = [...new Set(champions.map(({ month }) => month))].slice(0, LATEST.months);
  return champions.filter(({ month }) => months.includes(month)).slice(0, LATEST.champions);
}

/** It takes two to make a contest. */
async function winnersOf(
  records: RecordStore,
  book: Scorebook,
  scope: string,
  month: number,
): Promise<string[]> {
  if (!book.monthly) return [];
  const list = listOf(scope, await records.listRules(scope), book, book.monthly.listOn(month));
  const topTwo = await leadersOf(records, book, list, 2);
  const leaders = topTwo[1]?.place === 1 ? await leadersOf(records, book, list, MOST_TIED) : topTwo;
  return leaders.length < 2 ? [] : leaders.flatMap(({ user, place }) => (place === 1 ? user : []));
}
