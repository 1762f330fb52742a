import * as v from 'valibot';
import { type Calendar, dayIn } from '../calendar.ts';
import type { Earning, Person, PersonalRecord, Replay, Scorebook } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import { together } from '../together.ts';
import type { Title } from './annals.ts';
import { GAME_DAYS } from './game.ts';
import { skipUnreadable, UnreadableItem } from './ports.ts';
import type { ListRules, RecordStore, Stats, StoredReplay } from './records.ts';

/** A game's ending can be repeated for as long as it is stored, so a row remembers it for longer. */
export const REMEMBERED_MS = (GAME_DAYS + 1) * 24 * 60 * 60_000;
/** A game of turns may be older than that when it ends. */
const LEAST_REMEMBERED = 5;
const MOST_REMEMBERED = 1000;
const MAX_ATTEMPTS = 8;
/** Stands where a scorebook's name would, for the list of champions and for a reset of titles. */
export const TITLES = 'titles';

export function totalsOf<Totals>(book: Scorebook<Totals>, stats: Stats | null): Totals {
  return v.parse(book.totals, stats?.totals[book.name] ?? {});
}

/** When a scorebook's lists were last reset for everyone, by a server's rules or as far as a stats row knows. */
export function seasonOf(
  { season, seasons }: Pick<ListRules, 'season' | 'seasons'>,
  book: Pick<Scorebook, 'name'>,
): number {
  return Math.max(season, seasons?.[book.name] ?? 0);
}

/** The months of the titles that no admin has removed. */
export function titlesOf({ titles = [] }: Stats, { seasons }: ListRules): number[] {
  return titles.flatMap(({ month, at }) => (at > (seasons?.[TITLES] ?? 0) ? month : []));
}

export function whyUnlisted(
  book: Scorebook,
  stats: Stats,
  rules: ListRules,
  joinedAt: number,
): ReturnType<PersonalRecord<unknown, unknown>['whyUnlisted']> {
  if (joinedAt <= stats.forgottenAt) return 'forgotten';
  if (rules.barred.includes(stats.user)) return 'keptOff';
  const resets = [
    seasonOf(rules, book),
    seasonOf(stats, book),
    stats.resetAt,
    stats.resets?.[book.name] ?? 0,
  ];
  return joinedAt <= Math.max(...resets) ? 'reset' : null;
}

/** A server's rules, for a game of these people. If they are damaged, the game still ends, and earns no standings. */
export function rulesForGame(records: RecordStore, scope: string, people: Person[]): Promise<ListRules> {
  return records.listRules(scope).catch((error) => {
    if (!(error instanceof UnreadableItem && error.reason === 'damaged')) throw error;
    return { season: 0, barred: people.map(({ id }) => id) };
  });
}

/** A person's stats as they count now: blank if there are none, or they are unreadable or about to be erased. */
export async function statsOrBlank(records: RecordStore, user: string, scope: string): Promise<Stats> {
  const stats = await records.loadStats(user, scope).catch(skipUnreadable);
  const forgottenAt = (await records.forgottenAt(user).catch(skipUnreadable)) ?? 0;
  return stats && stats.forgottenAt >= forgottenAt ? stats : blank(user, scope, 0, forgottenAt);
}

/** A standing from before the server's latest `season` reads as a newcomer's. */
export function standingOf<Standing>(
  book: Scorebook<unknown, Standing>,
  stats: Stats | null,
  season: number,
): Standing {
  return v.parse(
    book.standing,
    (stats && seasonOf(stats, book) === season && stats.standings[book.name]) || {},
  );
}

/** When a user chose to play in a game. */
export function joinedAt({ id, users, joined = [] }: Replay & { joined?: number[] }, user: string): number {
  return timeOf(id) + (joined[users.indexOf(user)] ?? 0);
}

/** Adds a game to a person's stats exactly once, unless they have asked to be forgotten since they joined. */
export async function credit(
  records: RecordStore,
  { id: user, name }: Person,
  replay: StoredReplay,
  { book, totals, standing }: Earning,
  { rules, calendar }: { rules: ListRules; calendar: Calendar },
): Promise<void> {
  const forgottenAt = await records.forgottenAt(user);
  const at = joinedAt(replay, user);
  const credited = await update(records, user, replay.scope, forgottenAt, (stats) => {
    if (at <= stats.forgottenAt || stats.recent.includes(replay.id)) return false;
    if (stats.name === null || at < (stats.since ?? 0)) stats.since = at;
    if (replay.isDirect) stats.isDirect = true;
    // A game that took days can end after later ones, and must not bring an old name back.
    if (at >= (stats.namedAt ?? Math.max(0, ...stats.recent.map(timeOf))))
      Object.assign(stats, { name, namedAt: at });
    const repeatable = stats.recent.filter(
      (id, index, { length }) =>
        index >= length - LEAST_REMEMBERED || timeOf(id) > timeOf(replay.id) - REMEMBERED_MS,
    );
    stats.recent = [...repeatable, replay.id].slice(-MOST_REMEMBERED);
    if (totals) stats.totals[book.name] = totals(totalsOf(book, stats), calendar);
    enterSeason(stats, rules, book);
    if (standing && !whyUnlisted(book, stats, rules, at))
      stats.standings[book.name] = standing(
        standingOf(book, stats, seasonOf(stats, book)),
        dayIn(calendar, at),
      );
    return true;
  });
  if (standing && !rules.barred.includes(user) && credited.name !== null)
    await records.saveLists(credited, book);
  // If the person asked to be forgotten meanwhile, that request could not find a row that did not exist yet.
  const latest = await records.forgottenAt(user);
  if (latest > forgottenAt) await erase(records, user, replay.scope, latest);
}

/** Drops the standings that the server has reset since the row was last saved. */
function enterSeason(stats: Stats, rules: ListRules, book: Scorebook): void {
  if (rules.season > stats.season) Object.assign(stats, { season: rules.season, standings: {} });
  if (seasonOf(rules, book) <= seasonOf(stats, book)) return;
  stats.seasons = { ...stats.seasons, [book.name]: seasonOf(rules, book) };
  delete stats.standings[book.name];
}

/** Gives a champion their title once, unless they have been forgotten, or had their titles removed, meanwhile. */
export async function addTitle(
  records: RecordStore,
  user: string,
  scope: string,
  title: Title,
): Promise<void> {
  const crowned = await update(records, user, scope, await records.forgottenAt(user), (stats) => {
    const { name, forgottenAt, resets, titles = [] } = stats;
    if (name === null || title.at <= Math.max(forgottenAt, resets?.[TITLES] ?? 0)) return false;
    if (titles.some(({ month }) => month === title.month)) return false;
    stats.titles = [...titles, title];
    return true;
  });
  if (crowned.titles) await records.saveLists(crowned);
}

/** Erases the user's stats and name in every server, for games joined up to `at`. */
export async function forget(records: RecordStore, user: string, at: number): Promise<void> {
  await records.markForgotten(user, at);
  // One row's failure must not spare the rest. The user hears of it, and a second try has fewer left to do.
  await together(await records.listScopes(user), (scope) => erase(records, user, scope, at));
}

/**
 * Takes a person off a server's lists, for games joined up to `at`. Their own totals and titles stay. With `only`,
 * it clears one scorebook's lists, or the titles.
 */
export async function resetStanding(
  records: RecordStore,
  user: string,
  scope: string,
  at: number,
  only?: string,
): Promise<void> {
  const reset = await update(records, user, scope, await records.forgottenAt(user), (stats) => {
    if ((only ? (stats.resets?.[only] ?? 0) : stats.resetAt) >= at) return false;
    if (!only) Object.assign(stats, { standings: {}, resetAt: at });
    else stats.resets = { ...stats.resets, [only]: at };
    if (only === TITLES) delete stats.titles;
    else if (only) delete stats.standings[only];
    return true;
  });
  await records.saveLists(reset);
}

async function erase(records: RecordStore, user: string, scope: string, at: number): Promise<void> {
  const erased = await update(records, user, scope, at, () => false).catch((error) => {
    if (!(error instanceof UnreadableItem && error.reason === 'damaged')) throw error;
    return records.blankDamagedStats(blank(user, scope, 0, at));
  });
  await records.saveLists(erased);
}

/** Blanks the row if it is from before `forgottenAt`, then applies `edit`, which says if it changed anything. */
async function update(
  records: RecordStore,
  user: string,
  scope: string,
  forgottenAt: number,
  edit: (stats: Stats) => boolean,
): Promise<Stats> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stored = await records.loadStats(user, scope);
    const isOutdated = stored !== null && stored.forgottenAt < forgottenAt;
    const stats = stored && !isOutdated ? stored : blank(user, scope, stored?.rev ?? 0, forgottenAt);
    if (!(edit(stats) || isOutdated) || (await records.saveStats(stats))) return stats;
  }
  throw new Error('a stats row kept changing');
}

function blank(user: string, scope: string, rev: number, forgottenAt: number): Stats {
  return {
    user,
    scope,
    rev,
    name: null,
    forgottenAt,
    recent: [],
    season: 0,
    resetAt: 0,
    totals: {},
    standings: {},
  };
}
