import type { Random } from '../core/cards/random.ts';

const SPOTS = 0.8;
const SLIPS = 0.01;
/** Of the logarithm of a reaction time: two in three fall between 78% and 128% of the median. */
const SPREAD = 0.25;
const MASH_MS = 200;

/** A model of a person: when they press in a round, or `null` if they hold back. */
export type Player = (match: boolean, random: Random) => number | null;

/** Spots 80% of matches, in about `medianMs`, and shouts wrongly as often as a computer does. */
export function honest(medianMs: number): Player {
  return (match, random) => (random() < (match ? SPOTS : SLIPS) ? logNormal(medianMs, random) : null);
}

/** A reaction time around `medianMs`. */
export function logNormal(medianMs: number, random: Random): number {
  return Math.round(medianMs * Math.exp(SPREAD * normal(random)));
}

/** Presses on every flip without looking. */
export const masher: Player = () => MASH_MS;

/** Box-Muller. */
function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
