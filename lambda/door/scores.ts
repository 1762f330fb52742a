// What a game keeps of each person in each server, and the lists that rank it.
import type { APIEmbedField } from 'discord.js';
import type { GenericSchema } from 'valibot';
import type { Button } from '../drawing/message.ts';
import type { Translated } from '../languages/catalogue.ts';

/**
 * Kinds may share one. `Totals` are the person's own, and a `Standing` is what the lists rank, which `/snap reset`
 * clears. Each schema must read `{}` as a newcomer's.
 */
export interface Scorebook<Totals = unknown, Standing = unknown, Lines = unknown> {
  /** It is stored, so it never changes. */
  name: string;
  totals: GenericSchema<unknown, Totals>;
  standing: GenericSchema<unknown, Standing>;
  /** A person's entries on the lists, by the name of the row that holds each. Always give the same rows. */
  entries(standing: Standing): Record<string, ListEntry>;
  lines: Translated<Lines>;
  /** Its part of `/snap stats`, `at` this time. */
  fields(lines: Lines, record: PersonalRecord<Totals, Standing>, at: number): Promise<APIEmbedField[]>;
  leaderboard?: {
    /** The `game` of `/snap leaderboard`. */
    name: string;
    show(lines: Lines, asked: { period?: 'month' | 'all'; at: number }): Leaderboard;
  };
}

/** A list can be ranked by who has the `most` and by who took the `least`. A score above 0 puts someone on it. */
export interface ListEntry {
  list: string;
  most?: number | null;
  least?: number | null;
}

export interface Ranking {
  name: string;
  by: 'most' | 'least';
}

export interface ShownList extends Ranking {
  title: string;
  /** How many people it shows. */
  length: number;
  show(score: number): string;
  /** The footer, if anyone is on this list. */
  footnote?: string;
}

export interface Leaderboard {
  title: string;
  lists: ShownList[];
  /** Said in private when nobody is on any of the lists. */
  empty: string;
  buttons?: Button[];
}

/** One person's part of a scorebook. */
export interface PersonalRecord<Totals, Standing> {
  hasPlayed: boolean;
  totals: Totals;
  standing: Standing;
  /** `null` if they are not in the list's top hundred. It costs a read. */
  placeOn(ranking: Ranking): Promise<{ place: number; score: number } | null>;
}

export interface Earning<Totals = unknown, Standing = unknown> {
  book: Scorebook<Totals, Standing>;
  totals?(before: Totals): Totals;
  /** It is left out for someone who joined the game, at `joinedAt`, before a reset, or who is kept off. */
  standing?(before: Standing, joinedAt: number): Standing;
}

/** Ties what a game adds to one person's stats to the types of its scorebook. */
export function earning<Totals, Standing>(
  book: Scorebook<Totals, Standing>,
  adds: NoInfer<Omit<Earning<Totals, Standing>, 'book'>>,
): Earning {
  return { book, ...adds };
}
