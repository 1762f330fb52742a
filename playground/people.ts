import type { Person } from '../standin/discord.ts';
import { AS_MANAGER, AS_MODERATOR } from '../standin/interaction-payload.ts';
import type { Locale } from './protocol.ts';

const NAMES = ['Bob', 'Sue', 'Ann', 'Joe', 'Kim', 'Max', 'Zoe', 'Eli', 'Ida', 'Raj'];
const FIRST_ID = 1300000000000000101n;

export interface Profile {
  id: string;
  name: string;
  locale: Locale;
}

export function newProfiles(): Profile[] {
  return NAMES.map((name, place) => ({ id: String(FIRST_ID + BigInt(place)), name, locale: 'en-US' }));
}

/** Everyone can manage the server. The first person can also manage messages, and so stop anyone's game. */
export function personOf(profile: Profile): Person {
  return { ...profile, permissions: AS_MANAGER | (profile.id === String(FIRST_ID) ? AS_MODERATOR : 0n) };
}
