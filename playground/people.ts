// The people that a tab can be, and what each may do in the server.
import type { Person } from '../standin/discord.ts';
import { AS_MANAGER, AS_MODERATOR } from '../standin/interaction-payload.ts';
import type { Locale } from './protocol.ts';

const NAMES = ['Bob', 'Sue', 'Ann', 'Joe', 'Kim', 'Max', 'Zoe', 'Eli', 'Ida', 'Raj'];
const FIRST_ID = 1300000000000000101n;

interface Role {
  title: string;
  permissions?: bigint;
}

/** The roles of the first two people. Everyone else is an ordinary member. */
const ROLES: Role[] = [
  { title: 'Manage Server and Messages', permissions: AS_MANAGER | AS_MODERATOR },
  { title: 'Manage Server', permissions: AS_MANAGER },
];

export interface Profile {
  id: string;
  name: string;
  locale: Locale;
}

export function newProfiles(): Profile[] {
  return NAMES.map((name, place) => ({ id: String(FIRST_ID + BigInt(place)), name, locale: 'en-US' }));
}

export function roleOf({ id }: Profile): Role {
  return ROLES[Number(BigInt(id) - FIRST_ID)] ?? { title: 'No permissions' };
}

export function personOf(profile: Profile): Person {
  return { ...profile, permissions: roleOf(profile).permissions };
}
