import { replaySnap } from '../../core/games/record.ts';
import type { Person } from './game.ts';
import type { RecordStore, Replay, Stats } from './ports.ts';
import { timeOf } from './snowflake.ts';
import { battlesOf } from './war-frames.ts';

/** One id is not enough: a person's games can end together, and be repeated in any order. */
const RECENT_GAMES = 32;
const MAX_ATTEMPTS = 8;

export function gamesFinished({ games, warsWon, warsLost, warsDrawn }: Stats): number {
  return games + warsWon + warsLost + warsDrawn;
}

/** Adds a game to a person's stats exactly once, unless they have asked to be forgotten since it began. */
export async function credit(
  records: RecordStore,
  { id: user, name }: Person,
  replay: Replay,
): Promise<void> {
  const forgottenAt = await records.forgottenAt(user);
  await update(records, user, replay.scope, forgottenAt, (stats) => {
    if (timeOf(replay.id) <= stats.forgottenAt || stats.recent.includes(replay.id)) return false;
    stats.name = name;
    stats.recent = [...stats.recent, replay.id].slice(-RECENT_GAMES);
    const seat = replay.users.indexOf(user);
    if (replay.game === 'snap') countSnap(stats, seat, replay);
    else countWar(stats, seat, replay.seed);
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
  return {
    ...{ user, scope, rev, name: null, forgottenAt, recent: [] },
    ...{ games: 0, wins: 0, rankedWins: 0, snaps: 0, wrongShouts: 0, bestMs: null, totalMs: 0 },
    ...{ warsWon: 0, warsLost: 0, warsDrawn: 0 },
  };
}

function countSnap(stats: Stats, seat: number, script: Extract<Replay, { game: 'snap' }>): void {
  const events = [...replaySnap(script)];
  const end = events.find((event) => event.type === 'end');
  // Otherwise a host could stop whenever they were ahead.
  if (!end || end.reason === 'stopped') return;
  stats.games++;
  if (end.winners.length === 1 && end.winners[0] === seat) {
    stats.wins++;
    if (script.people > 1) stats.rankedWins++;
  }
  let round = 0;
  for (const event of events) {
    if (event.type === 'flip') round = event.round;
    if (event.type === 'wrongShout' && event.seat === seat) stats.wrongShouts++;
    if (event.type !== 'snap' || event.seat !== seat) continue;
    const ms = event.shouts.find((shout) => shout.seat === seat)?.ms ?? 0;
    stats.snaps++;
    stats.totalMs += ms;
    if (!script.guessed.includes(round)) stats.bestMs = Math.min(stats.bestMs ?? ms, ms);
  }
}

function countWar(stats: Stats, seat: number, seed: string): void {
  const winner = battlesOf(seed).at(-1)?.winner;
  if (winner === null) stats.warsDrawn++;
  else if (winner === seat) stats.warsWon++;
  else stats.warsLost++;
}
