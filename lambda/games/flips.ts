import { EARLIEST_SHOUT_MS, isInWindow, PACE_MS, type Pace } from '../../core/games/snap-options.ts';
import { type AnyGame, discordTime } from '../referee/game.ts';
import type { Showing } from '../referee/rules.ts';
import { tokensRunOut } from '../referee/tokens.ts';

const IDLE_MS = 5 * 60_000;
/** How long a match waits for presses that are still on their way. */
const GRACE_MS = 1000;

/** What any game keeps in which people shout at flips. */
export interface Flipping {
  /** Rounds whose times set no records, because they are estimates or the cards were seen twice. */
  guessed: number[];
  /** When someone last showed that they are still there. */
  heardAt: number;
}

export interface OpenRound {
  round: number;
  match: boolean;
  pace: Pace;
  mayShout(seat: number): boolean;
}

export const UNHEARD = ['late', 'early', 'barred'] as const;

export interface Hearing {
  /** What the times were measured from. */
  shownAt: number;
  /** Each person's first shout in the window, in seat order. */
  heard: { seat: number; ms: number }[];
  /** Those who pressed at this flip to no effect. */
  unheard: { seat: number; why: (typeof UNHEARD)[number] }[];
}

export function flipMs(pace: Pace, awaitsPresses: boolean): number {
  return PACE_MS[pace] + (awaitsPresses ? GRACE_MS : 0);
}

export function noteActivity(game: Flipping, at: number): void {
  game.heardAt = Math.max(game.heardAt, at);
}

export function notePresses(game: AnyGame & Flipping): void {
  for (const at of Object.values(game.presses.times).flat()) noteActivity(game, at);
}

export function shouldPause(game: AnyGame & Flipping, now: number): boolean {
  return (game.people.length > 0 && now - game.heardAt >= IDLE_MS) || tokensRunOut(game, now);
}

/** Whether this round was interrupted, and is to be shown again after "Get ready". */
export function isHeldOver({ guessed }: Flipping, round: number): boolean {
  return guessed.includes(round);
}

/**
 * Turns presses into shouts, and logs them. If the bot was away and has none, people may have pressed in vain:
 * then the round is held over, once, and there is no hearing.
 */
export function hear(game: AnyGame & Flipping, showing: Showing, open: OpenRound): Hearing | null {
  const { round, pace } = open;
  const wasHeldOver = isHeldOver(game, round);
  const shownAt = showing.isGuess && open.match ? guessShownAt(game, showing.shownAt, open) : showing.shownAt;
  const hearing: Hearing = { shownAt, heard: [], unheard: [] };
  for (const [seat, { id }] of game.people.entries()) {
    const times = (game.presses.times[id] ?? []).map((at) => at - shownAt).filter((ms) => ms >= 0);
    const ms = Math.min(...times.filter((made) => isInWindow(made, pace)));
    if (times.length === 0) continue;
    if (!open.mayShout(seat)) hearing.unheard.push({ seat, why: 'barred' });
    else if (ms < Infinity) hearing.heard.push({ seat, ms });
    else hearing.unheard.push({ seat, why: Math.max(...times) > PACE_MS[pace] ? 'late' : 'early' });
  }
  const holdsOver = showing.wasInterrupted && !wasHeldOver && game.people.length > 0 && !hearing.heard[0];
  if (holdsOver || (showing.isGuess && open.match && !wasHeldOver)) game.guessed.push(round);
  game.log.push(...hearing.heard.map((shout) => ({ round, ...shout })));
  return holdsOver ? null : hearing;
}

/**
 * Estimates when a match appeared, if all we know is that it was there by `seenAt`. The estimate favours the
 * people: it makes the first press quicker than any computer.
 */
function guessShownAt(game: AnyGame, seenAt: number, { pace, mayShout }: OpenRound): number {
  const drawnAt = discordTime(game, game.delivery.drawnAt);
  const presses = game.people
    .filter((_, seat) => mayShout(seat))
    .flatMap(({ id }) => game.presses.times[id] ?? [])
    .filter((at) => at >= drawnAt + EARLIEST_SHOUT_MS);
  return Math.min(seenAt, Math.max(drawnAt, Math.min(...presses) - PACE_MS[pace] / 5));
}
