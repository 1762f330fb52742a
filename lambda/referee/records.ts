import type { Calendar } from '../calendar.ts';
import type { Ranking, Replay, Scorebook } from '../door/index.ts';
import type { Annals, Title } from './annals.ts';
import type { Venue } from './game.ts';
import type { SettingName, Settings } from './settings.ts';

export const REPLAY_DAYS = 30;

export interface StoredReplay extends Replay {
  scope: string;
  /** Its scope is a conversation, and not a server. */
  isDirect?: boolean;
  /** For each user, how long after the game opened they chose to play. */
  joined: number[];
  /** How its last frame was drawn. Format 1 does not say. */
  board?: Pick<Venue, 'locale' | 'cards'> & { hidesNames: boolean; shownAt: number };
  /** The score of the chain of rematches that ends with it. */
  series?: SeriesScore[];
  /** The id of that chain's first game. */
  seriesId?: string;
  /** By user id, for the series' leaders who are not among its `users`. It is looked up, and never stored. */
  absentNames?: Map<string, string>;
}

export interface SeriesScore {
  user: string;
  wins: number;
  /** When they joined the first game that they won, so that a later `/snap forget` can be seen. */
  since: number;
}

/** One person's record in one server. */
export interface Stats {
  user: string;
  scope: string;
  /** 0 until first saved. */
  rev: number;
  name: string | null;
  /** When they joined the game that gave that name. */
  namedAt?: number;
  /** When they last asked to be forgotten. A game that they had joined by then is not counted. */
  forgottenAt: number;
  /** The ids of the latest games counted, so that none is counted twice. */
  recent: string[];
  /** When they joined the first game counted, so that an import can tell what a forget or a reset came before. */
  since?: number;
  /** Its scope is a conversation, and not a server. A row from before format 4 may lack this and `since`. */
  isDirect?: boolean;
  /** The season that the standings belong to. */
  season: number;
  /** By scorebook, the season of one whose lists have been reset alone. */
  seasons?: Record<string, number>;
  /** When an admin last took them off the lists. A game that they had joined by then earns no standing. */
  resetAt: number;
  /** The same for one scorebook alone, or for `titles`. */
  resets?: Record<string, number>;
  titles?: Title[];
  /** Both are by the name of a scorebook, whose schemas `totalsOf` and `standingOf` read them with. */
  totals: Record<string, unknown>;
  standings: Record<string, unknown>;
}

/** One ranking of a list in one server. */
export interface List extends Ranking {
  scope: string;
  season: number;
}

export const MOST_BARRED = 100;

/** What keeps a game off a server's lists. */
export interface ListRules {
  /** When everyone's standing was last reset, or 0. */
  season: number;
  /** The same for one scorebook alone, or for `titles`. */
  seasons?: Record<string, number>;
  /** The users who earn no standing. It belongs to the server, so forgetting someone leaves it. */
  barred: string[];
}

/** What a server's admins have decided. */
export interface ServerStore {
  settings(server: string): Promise<Settings>;
  /** Sets the `chosen` settings, gives those in `putBack` their defaults, and returns all of the server's. */
  changeSettings(server: string, chosen: Settings, putBack: SettingName[]): Promise<Settings>;
  listRules(scope: string): Promise<ListRules>;
  /** For every list, or `only` for one scorebook's or for `titles`. */
  startSeason(scope: string, at: number, only?: string): Promise<void>;
  /** Keeps a user off the lists. Returns false if `MOST_BARRED` others are kept off already. */
  bar(scope: string, user: string): Promise<boolean>;
  unbar(scope: string, user: string): Promise<void>;
}

/** Whose records to read, and when. */
export interface Server {
  scope: string;
  calendar: Calendar;
  now: number;
}

export interface AnnalsStore {
  loadAnnals(scope: string): Promise<Annals>;
  /** Returns false, and stores nothing, if someone has saved since this copy was loaded. */
  saveAnnals(scope: string, annals: Annals): Promise<boolean>;
}

export interface RecordStore extends ServerStore, AnnalsStore {
  saveReplay(replay: StoredReplay): Promise<void>;
  loadReplay(id: string): Promise<StoredReplay | null>;
  loadStats(user: string, scope: string): Promise<Stats | null>;
  /** The servers and conversations in which the user has stats. */
  listScopes(user: string): Promise<string[]>;
  /** Returns false, and stores nothing, if someone has saved since this copy was loaded. */
  saveStats(stats: Stats): Promise<boolean>;
  /** Puts a blank row in place of one that cannot be read, and returns it as saved. */
  blankDamagedStats(blank: Stats): Promise<Stats>;
  /** Rewrites the person's list rows from these saved stats: one scorebook's, or all. Newer rows are kept. */
  saveLists(stats: Stats, only?: Scorebook): Promise<void>;
  /** A list's entries, best first. It reads an index, which may be a moment out of date. */
  ranking(list: List, limit: number): Promise<{ user: string; score: number }[]>;
  /** When the user last asked to be forgotten, or 0. */
  forgottenAt(user: string): Promise<number>;
  markForgotten(user: string, at: number): Promise<void>;
}
