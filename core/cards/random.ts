import { createHash, randomBytes } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a number from 0 up to, but not including, 1, as `Math.random` does. */
export type Random = () => number;

/** A generator that can be saved and resumed. */
export interface SeededRandom extends Random {
  state(): readonly number[];
}

/** 128 random bits in hex. */
export function newSeed(): string {
  return randomBytes(16).toString('hex');
}

/** A board shows this many of a fingerprint's digits: few enough to note down, and still 80 bits. */
export const FINGERPRINT_DIGITS = 20;

/** The public stand-in for a secret seed. Its prefix differs from the generator's, so it gives nothing away. */
export function fingerprint(seed: string): string {
  return sha256(`snapwar:fingerprint:${seed}`).toString('hex');
}

/** A number stands for its digits. */
export function seedText(seed: string | number): string {
  if (typeof seed !== 'string' && typeof seed !== 'number') {
    throw new TypeError(`seed must be text or a number, not ${typeof seed}`);
  }
  return `${seed}`;
}

/** The same seed gives the same numbers, in every release. */
export function seededRandom(seed: string | number): SeededRandom {
  const hash = sha256(`snapwar:generator:${seedText(seed)}`);
  return resumeRandom([0, 4, 8, 12].map((offset) => hash.readInt32BE(offset)));
}

export function resumeRandom(state: readonly number[]): SeededRandom {
  const generator = xoroshiro128plusFromState(state);
  return Object.assign(() => uniformFloat64(generator), { state: () => generator.getState() });
}

function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
