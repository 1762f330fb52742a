import type { Caller, Refusal } from './caller.ts';
import { type Game, isEnding } from './game.ts';
import type { Ports } from './ports.ts';
import type { Move } from './rules.ts';
import { isSilenced, needsWaking, wake } from './schedule.ts';
import { timeOf } from './snowflake.ts';
import { addToken } from './tokens.ts';

/** Enough for a full table joining at once. */
const MAX_ATTEMPTS = 12;
const HANDLED_KEPT = 32;

export interface Changed {
  game: Game;
  /** The frame that it was on. */
  was: Game['frame']['kind'];
}

export interface Refused {
  refusal: Refusal;
  /** `null` if it is finished. */
  game: Game | null;
}

/** Makes a player's move once, trying again when someone else saves first. */
export async function change(
  ports: Ports,
  id: string,
  caller: Caller,
  move: Move,
): Promise<Changed | Refused> {
  for (let attempt = 1; ; attempt++) {
    const game = await ports.games.load(id);
    if (!game) return { refusal: 'over', game };
    const { delivery } = game;
    const was = game.frame.kind;
    if (game.handled.includes(caller.id)) return { game, was };

    const now = ports.clock.now();
    const isAdrift = needsWaking(game, now) || isSilenced(game, now);
    const refusal = move(game, caller, now);
    if (refusal) return { refusal: isEnding(game) ? 'over' : refusal, game };
    delivery.clockLead = Math.max(delivery.clockLead, timeOf(caller.id) - now);
    game.handled = [...game.handled, caller.id].slice(-HANDLED_KEPT);
    if (game.frame.kind !== was) {
      delivery.isOutdated = true;
      // An open flip is still to be timed from its own drawing.
      if (was !== 'flip') delivery.drawnAt = now;
    }
    // A lobby's own tick is not due until its deadline.
    if (isAdrift || (was === 'waiting' && (delivery.isOutdated || delivery.relocation)))
      await wake(ports, game, game.rev + 1, caller.id);
    if (await ports.games.save(game, was === 'waiting' ? 'clear' : 'keep')) return { game, was };
    if (attempt === MAX_ATTEMPTS) return { refusal: 'tryAgain', game };
  }
}

/**
 * A move made by a button on the board, which proves that the board is there and brings a token for it. So even
 * one that is refused revives a game that has stalled.
 */
export function onBoard(move: Move): Move {
  return (game, caller, now) => {
    if (isSilenced(game, now)) return 'silenced';
    const isStalled =
      needsWaking(game, now) && !(game.frame.kind === 'paused' && caller.button?.action === 'resume');
    const refusal = move(game, caller, now);
    if (caller.message === null || (refusal && !isStalled)) return refusal;
    const { delivery } = game;
    if (!delivery.relocation) delivery.message ??= caller.message;
    if (caller.message === delivery.message) addToken(game, caller.token, now);
    // An earlier board that could not be retired still has buttons. If people press there, it takes the game back.
    else if (isStalled || !delivery.relocation) delivery.relocation = caller.token;
    return undefined;
  };
}

/** A move made from another message, which leaves the dealer to redraw the board. */
export function offBoard(move: Move): Move {
  return (game, caller, now) => {
    const refusal = move(game, caller, now);
    game.delivery.isOutdated ||= !refusal;
    return refusal;
  };
}
