import { type AnyGame, type Game, isEnding, isSeated, seatOf } from './game.ts';
import type { Move } from './rules.ts';
import { isSilenced } from './schedule.ts';
import { isNewer } from './snowflake.ts';
import { tokensRunOut } from './tokens.ts';

/** After this long, a relocation that is still waiting has probably failed. */
const RELOCATING_MS = 15_000;

/** On a game that is not paused it changes nothing, but still brings a token and wakes the dealer. */
export const resume: Move = (game, { person, message }, now) => {
  if (!game.rules.isOpenToAll && !isAtTable(game, person.id)) return game.rules.strangerRefusal;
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

export const stop: Move = (game, { id, person, mayManageMessages }) => {
  // A repeat of the command that stopped the last game must not stop this one.
  if (isEnding(game) || isNewer(game.id, id)) return 'over';
  if (person.id !== game.host && !mayManageMessages) return 'mayNotStop';
  endEarly(game, isSeated(game, person.id) ? seatOf(game, person.id) : undefined);
};

/** Unless a player resigns it, the game is void. */
export function endEarly(game: Game, resigned?: number): void {
  game.frame = game.rules.hasBegun(game)
    ? { kind: 'final', resigned }
    : { kind: 'closed', reason: 'cancelled' };
}

function isAtTable(game: AnyGame, user: string): boolean {
  return user === game.host || isSeated(game, user);
}
