import type { Game } from './game.ts';
import type { Ports } from './ports.ts';
import { READY_MS } from './timing.ts';

/** This long after it was due, a game's tick is taken to be lost. */
export const OVERDUE_MS = 20_000;

/** A lobby that is known to be on its board needs no dealer until its deadline. */
function lobbyRestsUntil({ frame, delivery }: Game): number {
  const isSettled = delivery.message !== null && !delivery.isOutdated && !delivery.relocation;
  return frame.kind === 'waiting' && isSettled ? frame.deadline : 0;
}

/** The game's heartbeat: until then its own tick is expected, and any other waits. */
export function tickDueBy(game: Game): number {
  return Math.max(game.schedule.claimedUntil, game.schedule.backOffUntil, lobbyRestsUntil(game));
}

/** Whether Discord has told the dealer to wait for so long that players should hear of it. */
export function isSilenced({ schedule }: Game, now: number): boolean {
  return schedule.backOffUntil > now + OVERDUE_MS;
}

/** Whether the board needs a tick, and none can be counted on to come. */
export function needsWaking(game: Game, now: number): boolean {
  const { asleep, isWindingUp } = game.schedule;
  return !isWindingUp && (asleep || now > tickDueBy(game) + OVERDUE_MS);
}

/**
 * Starts a chain of ticks for a game that is about to be saved as `rev`. The tick goes first: one whose save
 * never lands is dropped, but a save without its tick would strand the game.
 */
export async function wake({ ticks, clock }: Ports, game: Game, rev: number, by?: string): Promise<void> {
  // The answer to the interaction may draw the board, so it holds the claim for now.
  const claimedUntil = clock.now() + READY_MS;
  game.schedule = { ...game.schedule, asleep: false, failures: 0, claimedUntil };
  await ticks.queue({ game: game.id, claim: game.schedule.claim, awaits: { rev, by, retries: 2 } }, READY_MS);
}
