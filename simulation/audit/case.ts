import type { Person } from '../../standin/discord.ts';
import type { Act, Story } from '../chronicle.ts';
import type { Screen } from '../screen.ts';
import type { Showing } from '../witness.ts';

/** All that is known of one finished game. */
export interface Case<Script> {
  story: Story;
  acts: Act[];
  flips: Map<number, Showing>;
  /** Each try at resetting the whole leaderboard since the game opened. */
  resets: Act[];
  /** The stored replay, as plain JSON. */
  replay: Script & { users: string[]; seed: string };
  /** Each `Game over` frame. There is none if the board was deleted first. */
  finals: Screen[];
  people: Person[];
  /** Those who have asked to be forgotten. */
  forgotten: string[];
  hasEditTimes: boolean;
  /** Whether the bot had this press within a second, and so has promised to hear it. */
  wasPrompt(press: Act): boolean;
  expect(holds: boolean, problem: string): void;
}

export type Ranked = Record<'wins' | 'right' | 'wrong' | 'totalMs', number>;

/** What a game should add to one person's stats, by scorebook and stored name, as in `snap.wins`. */
export interface Credit {
  totals: Record<string, number>;
  ranked?: Ranked;
}

/** Whether a name on a board, shortened or escaped as it may be, stands for this seat. */
export function namesSeat(
  { replay, people, forgotten }: Case<unknown>,
  shown: string,
  seat: number,
): boolean {
  const label = /^Player (\d+)/.exec(shown)?.[1];
  if (label) return Number(label) === seat + 1;
  if (shown.startsWith('Someone')) return forgotten.includes(replay.users[seat] ?? '');
  const person = people.find(({ id }) => id === replay.users[seat]);
  return shown.startsWith(person ? person.name.slice(0, 3) : '🤖');
}

/** What can end a game early: stopping it, or opening another in its place. */
export const CALLS_OFF = ['/snap stop', '/snap start', '/snap party', 'rematch'];
