// All that the operator's commands know of stats. They never look inside a scorebook.
import { isDeepStrictEqual } from 'node:util';
import type { APIEmbedField } from 'discord.js';
import { DEFAULT_CALENDAR } from '../../lambda/calendar.ts';
import { GAMES } from '../../lambda/games/list.ts';
import { linesIn } from '../../lambda/languages/catalogue.ts';
import { numbersIn } from '../../lambda/languages/numbers.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { clubOf } from '../../lambda/referee/club.ts';
import { scorebooksOf } from '../../lambda/referee/game.ts';
import { recordOf } from '../../lambda/referee/leaderboard.ts';
import { skipUnreadable } from '../../lambda/referee/ports.ts';
import type { RecordStore, Stats } from '../../lambda/referee/records.ts';
import { forget, REMEMBERED_MS, totalsOf } from '../../lambda/referee/stats.ts';
import { timeOf } from '../../lambda/snowflake.ts';
import { recordStore } from '../../lambda/store/record-store.ts';
import type { Item, Key, Table } from '../../lambda/store/table.ts';

const ENGLISH = 'en-US';

export function recordsIn(table: Table): RecordStore {
  return recordStore(table, systemClock, GAMES);
}

/** Does what `/snap forget` does. */
export function forgetIn(table: Table, user: string, at: number): Promise<void> {
  return forget(recordsIn(table), user, at);
}

export function isStats({ pk, sk }: Key): boolean {
  return pk.startsWith('player#') && sk.startsWith('stats#');
}

/** A place on a leaderboard, which is worked out from the stats of its server. */
export function isListing({ pk, sk }: Key): boolean {
  return pk.startsWith('player#') && sk.startsWith('list#');
}

export async function statsIn(item: Item): Promise<Stats> {
  const table = { get: async () => item } as Partial<Table> as Table;
  return (await recordsIn(table).loadStats('', '')) as Stats;
}

/** What `/snap stats` shows, in English. It only reads, so it settles no month. */
export async function statsFields({ get, rank }: Table, stats: Stats): Promise<APIEmbedField[]> {
  const { scope } = stats;
  const records = recordsIn({ get, rank } as Partial<Table> as Table);
  const calendar = (await records.settings(scope).catch(skipUnreadable))?.calendar ?? DEFAULT_CALENDAR;
  const rules = (await records.listRules(scope).catch(skipUnreadable)) ?? { ...stats, barred: [] };
  const books = scorebooksOf(GAMES).filter((book) => book.played(totalsOf(book, stats)));
  const reader = {
    club: clubOf(records, books, { scope, calendar, now: systemClock.now() }),
    numbers: numbersIn(ENGLISH),
  };
  const fields = books.map(async (book) =>
    book.fields(await linesIn(book.lines, ENGLISH), recordOf(records, book, rules, stats), reader),
  );
  return (await Promise.all(fields)).flat();
}

/** The stats row that the bot would write for these stats, at their own `rev`. */
export async function statsRowOf(stats: Stats): Promise<Item> {
  const [row] = await writtenBy((records) => records.saveStats({ ...stats, rev: stats.rev - 1 }));
  return row as Item;
}

/** The listings that the bot would write for these stats. A blank one has an expiry. */
export function listingsOf(stats: Stats): Promise<Item[]> {
  return writtenBy((records) => records.saveLists(stats));
}

async function writtenBy(write: (records: RecordStore) => Promise<unknown>): Promise<Item[]> {
  const items: Item[] = [];
  await write(recordsIn({ put: async (item) => items.push(item) > 0 } as Partial<Table> as Table));
  return items;
}

export function areSameStats(one: Stats, other: Stats): boolean {
  const plain = (stats: Stats): unknown => JSON.parse(JSON.stringify({ ...stats, rev: 0 }));
  return isDeepStrictEqual(plain(one), plain(other));
}

/**
 * Whether `one` is known to have counted every game that `other` has. A row remembers only its latest games, so
 * rows that are further apart than that cannot be told from two that have each gone their own way.
 */
export function hasEveryGameOf(one: Stats, other: Stats): boolean {
  if (other.name === null) return true;
  const latest = other.recent.at(-1);
  if (latest === undefined) return one.name !== null && isDeepStrictEqual(one.totals, other.totals);
  const rememberedFrom = Math.max(...one.recent.map(timeOf)) - REMEMBERED_MS;
  return (
    one.recent.includes(latest) &&
    other.recent.every((id) => one.recent.includes(id) || timeOf(id) <= rememberedFrom)
  );
}

/** When a row's games were played, beside the time `at`. Any before `clearedAt` are left out. */
export function playedBeside(stats: Stats, at: number, clearedAt = 0): 'before' | 'after' | 'across' {
  const times = stats.recent.map(timeOf);
  if (times.every((time) => time <= at)) return 'before';
  // Each game takes a save, so a row with no more saves than remembered games remembers them all.
  const first = stats.since ?? (stats.rev <= times.length ? Math.min(...times) : 0);
  return Math.max(first, clearedAt) > at ? 'after' : 'across';
}
