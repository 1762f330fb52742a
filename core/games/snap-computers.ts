import type { Random } from '../cards/random.ts';
import type { Shout } from './snap-events.ts';
import { PACE_MS, type SnapOptions } from './snap-options.ts';

/** The chance of spotting a match, and reaction times as shares of the pace. Replays depend on these. */
const SKILL = {
  easy: { spots: 0.2, soonest: 0.6, latest: 0.93 },
  normal: { spots: 0.4, soonest: 0.35, latest: 0.65 },
  hard: { spots: 0.8, soonest: 0.27, latest: 0.47 },
} as const;
const SLIPS = 0.01;

export function computerShout(
  seat: number,
  match: boolean,
  options: SnapOptions,
  random: Random,
): Shout | null {
  const { spots, soonest, latest } = SKILL[options.bots];
  if (random() >= (match ? spots : SLIPS)) return null;
  if (options.mode !== 'race') return { seat, ms: null };
  return { seat, ms: Math.round(PACE_MS[options.pace] * (soonest + random() * (latest - soonest))) };
}
