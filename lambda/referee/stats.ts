import * as v from 'valibot';
import type { Earning, Person, Replay, Scorebook } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import { together } from '../together.ts';
import { GAME_DAYS } from './game.ts';
import { type ListRules, type RecordStore, type Stats, type StoredReplay, UnreadableItem } from './ports.ts';

/** A game's ending can be repeated for as long as it is stored, so a row remembers it for longer. */
export const REMEMBERED_MS = (GAME_DAYS + 1) * 24 * 60 * 60_000;
const MOST_REMEMBERED = 1000;
const MAX_ATTEMPTS = 8;

export function totalsOf<Totals>(book: Scorebook<Totals>, stats: Stats | null): Totals {
  return v.parse(book.totals, stats?.totals[book.name] ?? {});
}

/** A standing from before the server's latest `season` reads as a newcomer's. */
export function standingOf<Standing>(
  book: Scorebook<unknown, Standing>,
  stats: Stats | null,
  season: number,
): Standing {
  return v.parse(book.standing, (stats?.season === season && stats.standings[book.name]) || {});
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
  { book, totals, standing: earned }: Earning,
  { season, barred }: ListRules,
): Promise<void> {
  const standing = barred.includes(user) ? undefined : earned;
  const forgottenAt = await records.forgottenAt(user);
  const at = joinedAt(replay, user);
  const credited = await update(records, user, replay.scope, forgottenAt, (stats) => {
    if (at <= stats.forgottenAt || stats.recent.includes(replay.id)) return false;
    if (stats.name === null || at < (stats.since ?? 0)) stats.since = at;
    if (replay.isDirect) stats.isDirect = true;
    stats.name = name;
    const repeatable = stats.recent.filter((id) => timeOf(id) > timeOf(replay.id) - REMEMBERED_MS);
    stats.recent = [...repeatable, replay.id].slice(-MOST_REMEMBERED);
    if (totals) stats.totals[book.name] = totals(totalsOf(book, stats));
    if (season > stats.season) Object.assign(stats, { season, standings: {} });
    if (standing && at > Math.max(stats.season, stats.resetAt))
      stats.standings[book.name] = standing(standingOf(book, stats, stats.season), at);
    return true;
  });
  if (standing && credited.name !== null) await records.saveLists(credited, book);
  // If the person asked to be forgotten meanwhile, that request could not find a row that did not exist yet.
  const latest = await records.forgottenAt(user);
  if (latest > forgottenAt) await erase(records, user, replay.scope, latest);
}

/** Erases the user's stats and name in every server, for games joined up to `at`. */
export async function forget(records: RecordStore, user: string, at: number): Promise<void> {
  await records.markForgotten(user, at);
  // One row's failure must not spare the rest. The user hears of it, and a second try has fewer left to do.
  await together(await records.listScopes(user), (scope) => erase(records, user, scope, at));
}

/** Takes a person off a server's lists, for games joined up to `at`. Their own totals stay. */
export async function resetStanding(
  records: RecordStore,
  user: string,
  scope: string,
  at: number,
): Promise<void> {
  const reset = await update(records, user, scope, await records.forgottenAt(user), (stats) => {
    if (stats.resetAt >= at) return false;
    stats.standings = {};
    stats.resetAt = at;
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
