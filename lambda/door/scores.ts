// What a game keeps of each person in each server, and the lists that rank it.
import type { APIEmbedField } from 'discord.js';
import type { GenericSchema } from 'valibot';
import type { Calendar } from '../calendar.ts';
import type { Button } from '../drawing/message.ts';
import type { Translated } from '../languages/catalogue.ts';
import type { Numbers } from '../languages/numbers.ts';

export { DAY_MS, dateOf, dayAt, endOf as endOfDay, firstDayOf, monthOf } from '../calendar.ts';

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
  /** How many games. `/snap stats` leads with the most played, and leaves out a scorebook with none. */
  played(totals: Totals): number;
  /** Its part of `/snap stats`. */
  fields(lines: Lines, record: PersonalRecord<Totals, Standing>, reader: Reader): Promise<APIEmbedField[]>;
  leaderboard?: {
    /** The `game` of `/snap leaderboard`, and the `list` of `/snap reset`. */
    name: string;
    /** The first is the default. */
    periods: [Period, ...Period[]];
    /** All that a reset clears, in words that fit a list of such things. */
    holds(lines: Lines): string;
    show(
      lines: Lines,
      period: Period,
      reader: Reader,
    ): Leaderboard<Standing> | Promise<Leaderboard<Standing>>;
  };
  /** One scorebook may have this. The leaders of each month's list are then the server's champions. */
  monthly?: {
    listOn(month: number): Ranking;
    /** How long after a month's end its list can still change. */
    settlesAfterMs: number;
  };
}

export const PERIODS = ['today', 'month', 'last-month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The server that is being read about, and how its reader writes numbers and dates. */
export interface Reader {
  club: Club;
  numbers: Numbers;
}

/** One server, as it stands `now`. Days count from 1 January 1970 and months from January 1970, in its own zone. */
export interface Club {
  calendar: Calendar;
  now: number;
  today: number;
  leaders<Standing>(
    book: Scorebook<unknown, Standing>,
    list: Ranking,
    length: number,
  ): Promise<Leader<Standing>[]>;
  /** How many people are on a list. */
  headcount(book: Scorebook, list: Ranking): Promise<number>;
  /** The run of days on which someone played: see `Earning.day`. */
  streak(): Promise<number>;
  /** Those of the latest months, latest first. */
  champions(): Promise<Champion[]>;
}

export interface Leader<Standing = unknown> {
  user: string;
  name: string;
  score: number;
  /** Equal scores share one. */
  place: number;
  standing: Standing;
}

export interface Champion {
  user: string;
  name: string;
  month: number;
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
  /** Scores are rounded to a multiple of this, as they are shown, so that those which look equal are equal. */
  step?: number;
}

export interface ShownList<Standing = unknown> extends Ranking {
  title: string;
  /** How many people it shows. */
  length: number;
  /** It shows nobody whose place is below this one. */
  lastPlace?: number;
  show(score: number, standing: Standing): string;
  /** The footer, if anyone is on this list. */
  footnote?: string;
}

export interface Leaderboard<Standing = unknown> {
  title: string;
  /** Rows that come before the lists. */
  notes?: string[];
  lists: ShownList<Standing>[];
  /** With this title, the latest champions are named after the lists. */
  champions?: string;
  /** Said when nobody is on any of the lists. */
  empty: string;
  buttons?: Button[];
}

/** One person's part of a scorebook. */
export interface PersonalRecord<Totals, Standing> {
  totals: Totals;
  standing: Standing;
  /** The months of which they are the server's champion, in order. */
  titles: number[];
  /** What keeps a game that they joined at this time off the lists, if anything does. */
  whyUnlisted(joinedAt: number): 'forgotten' | 'keptOff' | 'reset' | null;
  /** `null` if they are not in the list's top hundred. It costs a read. */
  placeOn(ranking: Ranking): Promise<{ place: number; score: number } | null>;
}

export interface Earning<Totals = unknown, Standing = unknown> {
  book: Scorebook<Totals, Standing>;
  /** The server's day that the game belongs to. With it, that day counts for the server's streak and month. */
  day?: number;
  /** `calendar` is the server's if the game has a `standing`. */
  totals?(before: Totals, calendar: Calendar): Totals;
  /** It is left out for someone who joined the game before a reset, or who is kept off. */
  standing?(before: Standing, joinedOnDay: number): Standing;
}

/** Ties what a game adds to one person's stats to the types of its scorebook. */
export function earning<Totals, Standing>(
  book: Scorebook<Totals, Standing>,
  adds: NoInfer<Omit<Earning<Totals, Standing>, 'book'>>,
): Earning {
  return { book, ...adds };
}
