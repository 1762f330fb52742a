import { type AnyGame, type Game, isEnding, isSeated, seatOf } from './game.ts';
import type { Move } from './rules.ts';
import { isSilenced, needsWaking } from './schedule.ts';
import { tokensRunOut } from './tokens.ts';

/** After this long, a relocation that is still waiting has probably failed. */
const RELOCATING_MS = 15_000;

/** Ends a pause or a stall. Once one person has done so, a crowd's other presses have nothing to save. */
export const resume: Move = (game, { person, message }, now) => {
  if (!game.rules.isOpenToAll && !isAtTable(game, person.id)) return game.rules.strangerRefusal;
  if (game.frame.kind !== 'paused' && !needsWaking(game, now)) return 'running';
  if (message === null && tokensRunOut(game, now)) return 'unreachable';
  if (game.frame.kind === 'paused') game.frame = { kind: 'ready' };
  game.rules.noteActivity(game, now);
};

export const askToRelocate: Move = (game, { person, token }, now) => {
  const { delivery } = game;
  if (isEnding(game)) return 'over';
  if (!isAtTable(game, person.id)) return game.rules.strangerRefusal;
  if (isSilenced(game, now)) return 'silenced';
  if (delivery.relocation && now - delivery.relocation.at < RELOCATING_MS) return 'alreadyMoving';
  delivery.relocation = token;
};

export const stop: Move = (game, { person, mayManageMessages }) => {
  if (isEnding(game)) return 'over';
  if (person.id !== game.host && !mayManageMessages) return 'mayNotStop';
  endEarly(game, isSeated(game, person.id) ? seatOf(game, person.id) : undefined);
};

/** Unless a player resigns it, the game is void. */
export function endEarly(game: Game, resigned?: number): void {
  // Otherwise a blind press could be taken back by resigning before it is judged.
  const isFlipOpen = resigned !== undefined && game.frame.kind === 'flip';
  game.frame = game.rules.hasBegun(game)
    ? { kind: 'final', resigned, isFlipOpen }
    : { kind: 'closed', reason: 'cancelled' };
}

function isAtTable(game: AnyGame, user: string): boolean {
  return user === game.host || isSeated(game, user);
}
