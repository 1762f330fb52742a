import type { Random } from '../core/cards/random.ts';
import type { Person } from '../standin/discord.ts';
import type { Guest } from './audience.ts';
import type { Chronicle } from './chronicle.ts';
import type { Witness } from './witness.ts';
import type { World } from './world.ts';

/** Presses any button now and then, and never watches the cards. */
export const PASSER_BY: Person = { id: '600000000000000001', name: 'Passer-by' };

/** One seed's world, the people in it, and those who watch them. */
export interface Evening {
  world: World;
  witness: Witness;
  chronicle: Chronicle;
  guild: string;
  people: Guest[];
  /** They play only in parties, and on most evenings there are none. */
  crowd: Guest[];
  hasEditTimes: boolean;
  random: Random;
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(random() * choices.length)] as T;
}
