import type { Game } from './game.ts';
import type { Ports, Tick } from './ports.ts';
import type { Showing } from './rules.ts';

const CLAIM_MS = 8000;

/** One tick's work on one game. It always ends in a queued tick, or in a game that needs none. */
export interface Deal extends Ports {
  tick: Tick;
  game: Game;
}

/** Only the dealer whose save wins may edit the board. */
export function claimBoard(dealing: Deal, presses: 'keep' | 'clear'): Promise<boolean> {
  const { schedule, delivery } = dealing.game;
  schedule.claim++;
  schedule.claimedUntil = dealing.clock.now() + CLAIM_MS;
  schedule.backOffUntil = 0;
  delivery.isOutdated = false;
  return save(dealing, presses);
}

/** A lost race sends the tick round again, to find out from the stored game what is left to do. */
export async function save(dealing: Deal, presses: 'keep' | 'clear'): Promise<boolean> {
  const saved = await dealing.games.save(dealing.game, presses);
  if (!saved) await retryAt(dealing, 0);
  return saved;
}

export function queueNext({ game, ticks, clock }: Deal, showing: Showing, dueAt: number): Promise<void> {
  return ticks.queue({ game: game.id, claim: game.schedule.claim, ...showing }, dueAt - clock.now());
}

export function retryAt({ tick, ticks, clock }: Omit<Deal, 'game'>, at: number): Promise<void> {
  return ticks.queue(tick, Math.max(1, at - clock.now()));
}
