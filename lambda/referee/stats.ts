import type { Person } from './game.ts';
import type { RecordStore, Replay, Stats } from './ports.ts';
import type { Result } from './rules.ts';
import { timeOf } from './snowflake.ts';

/** One id is not enough: a person's games can end together, and be repeated in any order. */
const RECENT_GAMES = 32;
const MAX_ATTEMPTS = 8;

export function hasPlayed({ totals }: Stats): boolean {
  return Object.values(totals).some((total) => total > 0);
}

/** Adds a game to a person's stats exactly once, unless they have asked to be forgotten since it began. */
export async function credit(
  records: RecordStore,
  { id: user, name }: Person,
  replay: Replay,
  { totals, bestMs }: Result,
): Promise<void> {
  const forgottenAt = await records.forgottenAt(user);
  await update(records, user, replay.scope, forgottenAt, (stats) => {
    if (timeOf(replay.id) <= stats.forgottenAt || stats.recent.includes(replay.id)) return false;
    stats.name = name;
    stats.recent = [...stats.recent, replay.id].slice(-RECENT_GAMES);
    for (const [total, amount] of Object.entries(totals))
      stats.totals[total] = (stats.totals[total] ?? 0) + amount;
    if (bestMs !== null) stats.bestMs = Math.min(stats.bestMs ?? bestMs, bestMs);
    return true;
  });
  // A `forget` that ran meanwhile could not list a row that did not exist yet.
  const latest = await records.forgottenAt(user);
  if (latest > forgottenAt) await update(records, user, replay.scope, latest);
}

/** Erases the user's stats and name in every server, for games begun up to `at`. */
export async function forget(records: RecordStore, user: string, at: number): Promise<void> {
  await records.markForgotten(user, at);
  const scopes = await records.listScopes(user);
  // One row's failure must not spare the rest. The user hears of it, and a second try has fewer left to do.
  const erased = await Promise.allSettled(scopes.map((scope) => update(records, user, scope, at)));
  for (const result of erased) if (result.status === 'rejected') throw result.reason;
}

/** Blanks the row if it is from before `forgottenAt`, then applies `edit`, which says if it changed anything. */
async function update(
  records: RecordStore,
  user: string,
  scope: string,
  forgottenAt: number,
  edit: (stats: Stats) => boolean = () => false,
): Promise<void> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stored = await records.loadStats(user, scope);
    const isOutdated = stored !== null && stored.forgottenAt < forgottenAt;
    const stats = stored && !isOutdated ? stored : blank(user, scope, stored?.rev ?? 0, forgottenAt);
    if (!(edit(stats) || isOutdated) || (await records.saveStats(stats))) return;
  }
  throw new Error('a stats row kept changing');
}

function blank(user: string, scope: string, rev: number, forgottenAt: number): Stats {
  return { user, scope, rev, name: null, forgottenAt, recent: [], totals: {}, bestMs: null };
}
