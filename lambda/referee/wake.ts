import type { Game } from './game.ts';
import type { Ports } from './ports.ts';
import { READY_MS } from './timing.ts';

/** This long past its lease, a game's tick is taken to be lost. */
export const OVERDUE_MS = 20_000;

/** Whether no tick can be counted on to come. */
export function needsWaking(game: Game, now: number): boolean {
  return game.asleep || now > game.lease + OVERDUE_MS;
}

/**
 * Starts a chain of ticks for a game that is about to be saved as `rev`. The tick goes first: one whose save
 * never lands is dropped, but a save without its tick would strand the game.
 */
export async function wake({ ticks, clock }: Ports, game: Game, rev: number): Promise<void> {
  game.asleep = false;
  game.failures = 0;
  game.lease = clock.now() + READY_MS;
  await ticks.queue({ game: game.id, turn: game.turn, awaits: { rev, retries: 2 } }, READY_MS);
}
