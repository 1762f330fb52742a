// The clock of a game of turns: who is there, who must be told, and when a wait runs out. Nothing here does I/O.

import { seatedAt } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import { GAME_DAYS, type LiveGame, type Turns, takesTurns } from './game.ts';
import { isUsable } from './tokens.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Someone who has not pressed for this long is away. It is well inside a token's life. */
export const AWAY_MS = 3 * MINUTE_MS;
/** The wait before a last call, and again after it. */
export const PATIENCE_MS = DAY_MS / 2;
/** A game lapses after this long with no move. */
export const LAPSE_MS = 14 * DAY_MS;

export function turnsOf(game: LiveGame): Turns {
  game.turns ??= { seats: [], notices: [] };
  for (const [seat, person] of game.people.entries())
    game.turns.seats[seat] ??= { seenAt: seatedAt(game, person) };
  return game.turns;
}

/** The seats whose move it is. */
export function awaitedSeats({ people, next, ending }: LiveGame): number[] {
  if (ending || next.is !== 'waiting') return [];
  return [...people.entries()].flatMap(([seat, { id }]) => (next.for.includes(id) ? seat : []));
}

/**
 * Notes a move by the `mover`'s seat, or by the dealer as -1. A person's wait lasts until they move, and they are owed
 * one notice for it once someone else has moved. Whoever keeps the turn holds the others up, and is owed one too.
 */
export function noteMove(game: LiveGame, mover: number, now: number): void {
  const turns = turnsOf(game);
  turns.notices = turns.notices.filter(({ token }) => isUsable(token, now));
  const stillAwaited = awaitedSeats(game).filter((seat) => seat !== mover);
  for (const [seat, turn] of turns.seats.entries())
    turn.notice = stillAwaited.includes(seat) ? (turn.notice ?? 'owed') : undefined;
  const [only, ...more] = awaitedSeats(game);
  const kept = only === mover && more.length === 0 && game.people.length > 1 && turns.seats[mover];
  if (kept) kept.notice = 'owed';
  for (const notice of turns.notices)
    notice.seats = notice.seats.filter((seat) => stillAwaited.includes(seat));
  turns.lastCall = undefined;
}

/** When there is next a notice to send or to remove, or `null` if there is none. */
export function noticesDueAt(game: LiveGame, now: number): number | null {
  if (!game.turns || !takesTurns(game)) return null;
  const { seats, notices } = game.turns;
  if (notices.some((notice) => notice.seats.length === 0 && isUsable(notice.token, now))) return now;
  const owed = seats.filter(({ notice }) => notice === 'owed');
  return owed.length > 0 ? Math.min(...owed.map(({ seenAt }) => seenAt)) + AWAY_MS : null;
}

/** When a game that waits for people will have lapsed. One that runs by itself never does. */
export function lapseOf({ next }: Pick<LiveGame, 'next'>): number {
  return next.is === 'waiting' ? (next.lapsesAt ?? next.since + LAPSE_MS) : Infinity;
}

/** Ends a game of turns whose time has run out. No tick does so, since nothing need happen until someone looks. */
export function closeIfLapsed(game: LiveGame, now: number): boolean {
  if (!takesTurns(game) || now <= lapseOf(game)) return false;
  game.ending = { kind: 'closed', reason: isChallenge(game) ? 'lapsed' : 'abandoned' };
  return true;
}

/** Whether the game has set its own time to lapse, as an invitation does. It then shows that time itself. */
export function isChallenge({ next }: LiveGame): boolean {
  return next.is === 'waiting' && next.lapsesAt !== undefined;
}

/** The next step against those who are awaited, and from when it can be taken. `null` if nobody could take one. */
export function claimOf(game: LiveGame): { step: 'last call' | 'win'; from: number } | null {
  const { kind, people, next, turns } = game;
  const awaited = awaitedSeats(game).length;
  if (next.is !== 'waiting' || isChallenge(game) || !kind.stop || awaited === 0 || awaited === people.length)
    return null;
  const lastCall = turns?.lastCall;
  if (!lastCall) return { step: 'last call', from: next.since + PATIENCE_MS };
  return { step: 'win', from: lastCall.phase === 'made' ? lastCall.until : lastCall.askedAt + PATIENCE_MS };
}

/** When the game may be removed from storage. A game of turns stays a day after it lapses, to say that it did. */
export function keptUntil(game: LiveGame): number {
  const usual = timeOf(game.id) + GAME_DAYS * DAY_MS;
  return takesTurns({ ...game, ending: null }) ? Math.max(usual, lapseOf(game) + DAY_MS) : usual;
}
