// The clock of a game of turns: who is there, who must be told, and when a wait runs out. Nothing here does I/O.

import { seatedAt } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import { GAME_DAYS, isOfTurns, type LastCall, type LiveGame, type Turns, takesTurns } from './game.ts';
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
 * one notice for it once someone else has moved. So is a mover who alone must move again, as nobody else will press.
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
  const { seats, notices, lastCall } = game.turns;
  if (lastCall?.phase === 'owed') return now;
  if (notices.some((notice) => notice.seats.length === 0 && isUsable(notice.token, now))) return now;
  const owed = seats.filter(({ notice }) => notice === 'owed');
  return owed.length > 0 ? Math.min(...owed.map(({ seenAt }) => seenAt)) + AWAY_MS : null;
}

/** When a game that waits for people will have lapsed. A last call leaves a day in which to claim, however late it is. */
export function lapseOf({ next, turns }: LiveGame): number {
  if (next.is !== 'waiting') return Infinity;
  return (
    next.lapsesAt ?? Math.max(next.since + LAPSE_MS, turns?.lastCall ? winFrom(turns.lastCall) + DAY_MS : 0)
  );
}

function winFrom(lastCall: LastCall): number {
  return lastCall.phase === 'made' ? lastCall.until : lastCall.askedAt + PATIENCE_MS;
}

/**
 * Gives those who are awaited their hours again, when someone else takes the board to another channel: they may
 * not have been able to reach the old one. Anyone who has been at the game during this wait could reach it.
 */
export function restartClock(game: LiveGame, mover: number, now: number): void {
  const { next } = game;
  const turns = turnsOf(game);
  const awaited = awaitedSeats(game);
  const hasBeenThere = (seat: number): boolean =>
    next.is === 'waiting' && (turns.seats[seat]?.seenAt ?? 0) > next.since;
  if (awaited.includes(mover) || awaited.every(hasBeenThere)) return;
  turns.restartedAt = now;
  turns.lastCall = undefined;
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
  if (!lastCall)
    return { step: 'last call', from: Math.max(next.since, turns?.restartedAt ?? 0) + PATIENCE_MS };
  return { step: 'win', from: winFrom(lastCall) };
}

/** When the game may be removed from storage. A game of turns stays a day after it lapses, to say that it did. */
export function keptUntil(game: LiveGame): number {
  const usual = timeOf(game.id) + GAME_DAYS * DAY_MS;
  return isOfTurns(game) ? Math.max(usual, lapseOf(game) + DAY_MS) : usual;
}
