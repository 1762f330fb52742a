// For games that run by themselves. They pause when nobody is there, or when the board can no longer be edited.
import { buttonType } from '../../discord/buttons.ts';
import type { Quota } from '../../door/index.ts';
import { say } from '../../kit/lines/index.ts';
import { dueOf, type Game } from '../../referee/game.ts';
import { ANSWER_LIMIT_MS, isSilenced, isStalled } from '../../referee/schedule.ts';

export const RESUME = buttonType('resume');

/** An answer may draw "Get ready", so it stays until that answer can no longer land on the next frame. */
export const READY_MS = ANSWER_LIMIT_MS;

/** A state with named frames. The parts know `waiting`, `ready`, `flip` and `paused`, and a game adds its own. */
export interface Framed {
  frame: { kind: string; deadline?: number };
}

export const RUNNING_GAMES: Quota = {
  most: 3,
  counts: isRunning,
  refusal: say(({ refusals }) => refusals.hostsTooMany),
};

export function isRunning(game: Game, now: number): boolean {
  return dueOf(game) !== null && !isStalled(game, now) && !isSilenced(game, now);
}

/** Ends a pause or a stall. Once one person has done so, a crowd's other presses have nothing to save. */
export function resume(game: Game<Framed>, now: number): 'ignored' | undefined {
  if (game.state.frame.kind === 'paused') game.state.frame = { kind: 'ready' };
  else if (!isStalled(game, now)) return 'ignored';
}
