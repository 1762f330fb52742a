import { endReason, flip, isHeard, settle, showing } from '../../../core/games/snap.ts';
import { EARLIEST_SHOUT_MS, PACE_MS } from '../../../core/games/snap-options.ts';
import { discordTime } from '../../referee/game.ts';
import type { Showing } from '../../referee/rules.ts';
import { EDIT_GAP_MS } from '../../referee/timing.ts';
import { tokensRunOut } from '../../referee/tokens.ts';
import { beginSnap } from './lobby.ts';
import type { SnapGame } from './state.ts';

const IDLE_MS = 5 * 60_000;
/** How long a match waits for presses that are still on their way. */
const GRACE_MS = 1000;

export function nextSnapFrame(game: SnapGame, { shownAt, isGuess }: Showing, now: number): void {
  if (game.frame.kind === 'waiting') {
    beginSnap(game, now);
    return;
  }
  game.heardAt = Math.max(game.heardAt, ...Object.values(game.presses.times).flat());
  if (game.frame.kind === 'result') game.news = [];
  if (game.frame.kind === 'flip') {
    const flipped = showing(game.play);
    judge(game, isGuess ? guessShownAt(game, shownAt) : shownAt);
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

export function snapFrameMs({ frame, play, people }: SnapGame): number {
  if (frame.kind !== 'flip') return EDIT_GAP_MS;
  return PACE_MS[play.options.pace] + (people.length > 0 && showing(play).match ? GRACE_MS : 0);
}

/**
 * Estimates when a flip appeared, if all we know is that it was there by `seenAt`. The estimate favours the
 * people. On a match, it makes the first press quicker than any computer. With no match, it fines nobody for
 * a press that may have been meant for the frame before.
 */
function guessShownAt(game: SnapGame, seenAt: number): number {
  if (!showing(game.play).match) return seenAt;
  game.guessed.push(game.play.played + 1);
  const drawnAt = discordTime(game, game.delivery.drawnAt);
  const presses = game.people
    .filter((_, seat) => isHeard(game.play, { seat, ms: EARLIEST_SHOUT_MS }))
    .flatMap(({ id }) => game.presses.times[id] ?? [])
    .filter((at) => at >= drawnAt + EARLIEST_SHOUT_MS);
  return Math.min(seenAt, Math.max(drawnAt, Math.min(...presses) - PACE_MS[game.play.options.pace] / 5));
}

function judge(game: SnapGame, shownAt: number): void {
  const round = game.play.played + 1;
  const heard = game.people.flatMap((person, seat) =>
    (game.presses.times[person.id] ?? [])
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
