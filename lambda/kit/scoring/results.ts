// The totals that a game of two keeps of each player.
import * as v from 'valibot';
import { countFromZero } from '../../door/index.ts';

export const RESULTS = v.object({ won: countFromZero, lost: countFromZero, drawn: countFromZero });

export type Results = v.InferOutput<typeof RESULTS>;

/** A `winner` of `null` is a draw. */
export function withResult(before: Results, seat: number, winner: number | null): Results {
  const result = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
  return { ...before, [result]: before[result] + 1 };
}

export function gamesIn({ won, lost, drawn }: Results): number {
  return won + lost + drawn;
}
