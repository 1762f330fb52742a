import { endReason, flipShown, isHeard, settle, showing } from '../../../core/games/snap.ts';
import { EARLIEST_SHOUT_MS } from '../../../core/games/snap-options.ts';
import type { Showing } from '../../referee/rules.ts';
import { EDIT_GAP_MS } from '../../referee/timing.ts';
import { flipMs, hear, isHeldOver, notePresses, shouldPause } from '../flips.ts';
import { beginSnap } from './lobby.ts';
import type { SnapGame } from './state.ts';

export function nextSnapFrame(game: SnapGame, shown: Showing, now: number): void {
  const { kind } = game.frame;
  notePresses(game);
  if (kind === 'result') game.news = [];
  if (kind === 'waiting') beginSnap(game, now);
  else game.frame = (kind === 'flip' && judge(game, shown)) || dealOn(game, now);
}

export function snapFrameMs({ frame, play, people }: SnapGame): number {
  if (frame.kind !== 'flip') return EDIT_GAP_MS;
  return flipMs(play.options.pace, people.length > 0 && showing(play).match);
}

/** Settles the open round, and gives the frame that tells of it, if there is anything to tell. */
export function judge(game: SnapGame, shown: Showing): SnapGame['frame'] | null {
  const { play } = game;
  const open = showing(play);
  const mayShout = (seat: number): boolean => isHeard(play, { seat, ms: EARLIEST_SHOUT_MS });
  const hearing = hear(game, shown, { ...open, pace: play.options.pace, mayShout });
  if (!hearing) return { kind: 'ready' };
  game.news = settle(play, hearing.heard);
  const isTold = open.match || game.news.some((outcome) => outcome.type === 'wrongShout');
  return isTold ? { kind: 'result', flip: open, unheard: hearing.unheard } : null;
}

function dealOn(game: SnapGame, now: number): SnapGame['frame'] {
  const { play } = game;
  if (isHeldOver(game, play.played + 1)) return { kind: 'flip' };
  if (endReason(play)) return { kind: 'final' };
  if (shouldPause(game, now)) return { kind: 'paused' };
  const { flip, passed } = flipShown(play);
  game.news.push(...passed);
  return { kind: flip ? 'flip' : 'final' };
}
