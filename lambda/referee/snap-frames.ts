import { dealSnap, endReason, flip, isHeard, settle, showing } from '../../core/games/snap.ts';
import { EARLIEST_SHOUT_MS, PACE_MS } from '../../core/games/snap-options.ts';
import { discordTime, type SnapGame } from './game.ts';
import { tokensRunOut } from './tokens.ts';

const IDLE_MS = 5 * 60_000;
/** How long a match waits for presses that are still on their way. */
const GRACE_MS = 1000;

/** Closes the lobby, with computers in the empty seats. */
export function beginSnap(game: SnapGame, now: number): void {
  game.play = dealSnap(game.seed, game.play.options, game.people.length);
  game.frame = { kind: 'ready' };
  game.heardAt = now;
  game.handled = [];
}

export function stopSnap(game: SnapGame): void {
  game.frame = game.play.played > 0 ? { kind: 'final' } : { kind: 'closed', reason: 'cancelled' };
}

/** Moves on from a frame that appeared at `shownAt` and has had its time. */
export function nextSnapFrame(game: SnapGame, shownAt: number, now: number): void {
  if (game.frame.kind === 'waiting') {
    beginSnap(game, now);
    return;
  }
  game.heardAt = Math.max(game.heardAt, ...Object.values(game.presses).flat());
  if (game.frame.kind === 'result') game.news = [];
  if (game.frame.kind === 'flip') {
    const flipped = showing(game.play);
    judge(game, shownAt);
    if (flipped.match || game.news.some((outcome) => outcome.type === 'wrongShout')) {
      game.frame = { kind: 'result', flip: flipped };
      return;
    }
  }
  const isIdle = game.people.length > 0 && now - game.heardAt >= IDLE_MS;
  if (endReason(game.play)) game.frame = { kind: 'final' };
  else if (isIdle || tokensRunOut(game, now)) game.frame = { kind: 'paused' };
  else {
    flip(game.play);
    game.frame = { kind: 'flip' };
  }
}

/** How long a flip stays before it is settled. */
export function flipMs({ play, people }: SnapGame): number {
  return PACE_MS[play.options.pace] + (people.length > 0 && showing(play).match ? GRACE_MS : 0);
}

/**
 * When a flip appeared that was found on the board at `seenAt`, with no time from Discord. The doubt goes to
 * the people: on a match the first press is placed ahead of any computer, and otherwise nothing earlier counts.
 */
export function guessShownAt(game: SnapGame, seenAt: number): number {
  if (!showing(game.play).match) return seenAt;
  game.guessed.push(game.play.played + 1);
  const drawnAt = discordTime(game, game.drawnAt);
  const presses = game.people
    .filter((_, seat) => isHeard(game.play, { seat, ms: EARLIEST_SHOUT_MS }))
    .flatMap(({ id }) => game.presses[id] ?? [])
    .filter((at) => at >= drawnAt + EARLIEST_SHOUT_MS);
  return Math.min(seenAt, Math.max(drawnAt, Math.min(...presses) - PACE_MS[game.play.options.pace] / 5));
}

function judge(game: SnapGame, shownAt: number): void {
  const round = game.play.played + 1;
  const heard = game.people.flatMap((person, seat) =>
    (game.presses[person.id] ?? [])
      .map((at) => ({ seat, ms: at - shownAt }))
      .filter((shout) => isHeard(game.play, shout))
      .sort((one, other) => one.ms - other.ms)
      .slice(0, 1),
  );
  game.log.push(...heard.map((shout) => ({ round, ...shout })));
  game.news = settle(game.play, heard);
  const [outcome] = game.news;
  if (outcome?.type !== 'snap' || game.guessed.includes(round)) return;
  const ms = outcome.shouts.find((shout) => shout.seat === outcome.seat)?.ms;
  if (ms && ms < (game.fastest?.ms ?? Infinity)) game.fastest = { seat: outcome.seat, ms };
}
