import type { Person } from '../standin/discord.ts';
import { AS_MODERATOR } from '../standin/interaction-payload.ts';
import type { Locale } from './protocol.ts';

const NAMES = ['Bob', 'Sue', 'Ann', 'Joe', 'Kim', 'Max', 'Zoe', 'Eli', 'Ida', 'Raj'];
const FIRST_ID = 1300000000000000101n;
const MAX_NAME_LENGTH = 32;

export interface Profile {
  id: string;
  name: string;
  locale: Locale;
}

export function newProfiles(): Profile[] {
  return NAMES.map((name, place) => ({ id: String(FIRST_ID + BigInt(place)), name, locale: 'en-US' }));
}

/** The first person can manage messages, and so stop anyone's game. */
export function personOf(profile: Profile): Person {
  return profile.id === String(FIRST_ID) ? { ...profile, permissions: AS_MODERATOR } : profile;
}

/** Names are told apart because `@name` is how a command picks someone. */
export function nameProblem(name: string, others: Person[]): string | undefined {
  if (name === '' || name.length > MAX_NAME_LENGTH)
    return `A name is 1 to ${MAX_NAME_LENGTH} characters long.`;
  const isTaken = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return isTaken ? `Someone else is called ${name}. Choose another name.` : undefined;
}
