import type { Caller, Refusal } from './caller.ts';
import { type Game, isEnding } from './game.ts';
import type { Ports } from './ports.ts';
import type { Move } from './rules.ts';
import { needsWaking, wake } from './schedule.ts';
import { timeOf } from './snowflake.ts';
import { addToken } from './tokens.ts';

/** Enough for a full table joining at once. */
const MAX_ATTEMPTS = 12;
const HANDLED_KEPT = 32;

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
    const { frame: before, delivery } = game;
    const wasWaiting = before.kind === 'waiting';
    if (game.handled.includes(caller.id)) return { game, mayDraw: wasWaiting };

    const now = ports.clock.now();
    const isAdrift = needsWaking(game, now);
    const refusal = move(game, caller, now);
    if (refusal) return isEnding(game) ? 'over' : refusal;
    delivery.clockLead = Math.max(delivery.clockLead, timeOf(caller.id) - now);
    game.handled = [...game.handled, caller.id].slice(-HANDLED_KEPT);
    if (game.frame.kind !== before.kind) {
      delivery.isOutdated = true;
      delivery.drawnAt = now;
    }
    // A lobby's own tick is not due until its deadline.
    if (isAdrift || (wasWaiting && (delivery.isOutdated || delivery.relocation)))
      await wake(ports, game, game.rev + 1);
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
    const { delivery } = game;
    if (!delivery.relocation) delivery.message ??= caller.message;
    if (caller.message === delivery.message) addToken(game, caller.token, now);
    // An earlier board that could not be retired still has buttons. If people press there, it takes the game back.
    else delivery.relocation ??= caller.token;
    return undefined;
  };
}
