import type { Caller, Refusal } from './caller.ts';
import { type Game, isEnding } from './game.ts';
import type { Ports } from './ports.ts';
import { timeOf } from './snowflake.ts';
import { addToken } from './tokens.ts';
import { needsWaking, wake } from './wake.ts';

/** Enough for a full table joining at once. */
const MAX_ATTEMPTS = 12;
const HANDLED_KEPT = 32;

/** Changes the game in place for a player, or says why not. */
export type Move<Kind = Game> = (game: Kind, caller: Caller, now: number) => Refusal | undefined;

export interface Changed {
  game: Game;
  /** The dealer was not drawing, so the answer to a press may draw the new frame itself. */
  mayDraw: boolean;
}

/** Makes a player's move once, trying again when someone else saves first. */
export async function change(
  ports: Ports,
  id: string,
  caller: Caller,
  move: Move,
): Promise<Changed | Refusal> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const game = await ports.games.load(id);
    if (!game) return 'over';
    const before = game.frame;
    const wasWaiting = before.kind === 'waiting';
    if (game.handled.includes(caller.id)) return { game, mayDraw: wasWaiting };

    const now = ports.clock.now();
    const isAdrift = needsWaking(game, now);
    const refusal = move(game, caller, now);
    if (refusal) return isEnding(game) ? 'over' : refusal;
    game.clockLead = Math.max(game.clockLead, timeOf(caller.id) - now);
    game.handled = [...game.handled, caller.id].slice(-HANDLED_KEPT);
    if (game.frame.kind !== before.kind) {
      game.changed = true;
      game.drawnAt = now;
    }
    // A lobby's own tick is not due until its deadline.
    if (isAdrift || (wasWaiting && (game.changed || game.move))) await wake(ports, game, game.rev + 1);
    if (await ports.games.save(game, wasWaiting ? 'clear' : 'keep')) {
      return { game, mayDraw: wasWaiting || before.kind === 'paused' };
    }
  }
  return 'tryAgain';
}

/** A move made by a button on the board, which proves that the board is there and brings a token for it. */
export function onBoard(move: Move): Move {
  return (game, caller, now) => {
    const refusal = move(game, caller, now);
    if (refusal || caller.message === null) return refusal;
    if (!game.move) game.message ??= caller.message;
    if (caller.message === game.message) addToken(game, caller.token, now);
    // A move can leave a second message that could not be edited. The board goes where its players are.
    else game.move ??= caller.token;
    return undefined;
  };
}
