import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { GameKind, Scorebook, Showing } from '../door/index.ts';
import type { Clock } from './clock.ts';
import type { Game, Person, Presses, Token, Venue } from './game.ts';
import type { SeriesScore } from './series.ts';
import type { SettingName, Settings } from './settings.ts';

/** What the referee needs from outside. One set serves one invocation, and stops at its deadline. */
export interface Ports {
  games: GameStore;
  presses: PressStore;
  records: RecordStore;
  ticks: Ticks;
  board: Board;
  clock: Clock;
  monitor: Monitor;
}

/** What outlives an invocation. */
export interface Services {
  kinds: readonly GameKind[];
  clock: Clock;
  monitor: Monitor;
  connect(deadline: AbortSignal): Ports;
}

/** What one person has opened lately. */
export interface Hosting {
  rev: number;
  games: string[];
  pings: { user: string; game: string; at: number }[];
}

/** Live games. A method that returns a boolean says whether its condition held. */
export interface GameStore {
  /** `null` once the game is finished or has expired. */
  load(id: string): Promise<Game | null>;
  /** If the id was never used. */
  create(game: Game): Promise<boolean>;
  /** If nobody has saved since this copy was loaded. Presses stored meanwhile do not count as saves. */
  save(game: Game, presses: 'keep' | 'clear'): Promise<boolean>;
  /** Erases all but the id, on the same condition. */
  finish(game: Game): Promise<boolean>;
  /** The id of the slot's latest game. */
  holderOf(slot: string): Promise<string | null>;
  /** For a game, or for an interaction that may happen only once, if `holder` still holds the slot. */
  claimSlot(slot: string, game: Pick<Game, 'id'>, holder: string | null): Promise<boolean>;
  loadHosting(user: string): Promise<Hosting>;
  /** If nobody has saved since this copy was loaded. */
  saveHosting(user: string, hosting: Hosting): Promise<boolean>;
}

export interface Press {
  person: Person;
  channel: string;
  at: number;
  token: Presses['token'];
}

/** The times of presses, which are stored with no read and no save, so that a crowd never has to take turns. */
export interface PressStore {
  /** To the game's item: if the user is among its `pressers` and has room, `board` is its board, and a tick is due. */
  add(id: string, press: Press, expected: { dueAfter: number; board?: string }): Promise<boolean>;
  /** To an item of the user's own, if that has room. */
  addOwn(id: string, press: Press): Promise<boolean>;
  /** Drops the older half of the user's own full item, if those presses are all from before `before`. */
  makeRoom(id: string, press: Press, before: number): Promise<void>;
  /** To an item for this press alone, which always has room. */
  addAlone(id: string, press: Press): Promise<void>;
  /** Those that `addOwn` stored from the channel. */
  loadOwn(id: string, channel: string): Promise<(Pick<Press, 'person' | 'token'> & { times: number[] })[]>;
  loadAlone(id: string, from: number): Promise<(Pick<Press, 'at' | 'token'> & { user: string })[]>;
  /** Removes some of the names in users' own items, and says whether that was all. */
  blankNames(id: string): Promise<boolean>;
  savePage(id: string, page: number, shouts: LoggedShout[]): Promise<void>;
  loadPages(id: string): Promise<LoggedShout[][]>;
}

/** A finished game. It has user ids and no names, so that forgetting someone need not find it. */
export interface Replay<Script = unknown> {
  id: string;
  /** The name of its kind. */
  game: string;
  scope: string;
  users: string[];
  /** For each user, how long after the game opened they chose to play. */
  joined: number[];
  seed: string;
  /** How its last frame was drawn. Format 1 does not say. */
  board?: Pick<Venue, 'locale' | 'cards'> & { hidesNames: boolean; shownAt: number };
  script: Script;
  /** The score of the chain of rematches that ends with it. */
  series?: SeriesScore[];
  /** By user id, for the series' leaders who are not among its `users`. It is looked up, and never stored. */
  absentNames?: Map<string, string>;
}

/** One person's record in one server. */
export interface Stats {
  user: string;
  scope: string;
  /** 0 until first saved. */
  rev: number;
  name: string | null;
  /** Games joined up to then are erased, and refused. */
  forgottenAt: number;
  /** The latest games counted, to know a repeat. */
  recent: string[];
  /** The season that the standings belong to. */
  season: number;
  /** Games joined up to then are off the lists. */
  resetAt: number;
  /** Both are by the name of a scorebook, whose schemas `totalsOf` and `standingOf` read them with. */
  totals: Record<string, unknown>;
  standings: Record<string, unknown>;
}

/** One ranking of a list in one server. */
export interface List {
  scope: string;
  season: number;
  name: string;
  by: 'most' | 'least';
}

export const MOST_BARRED = 100;

/** What keeps a game off a server's lists. */
export interface ListRules {
  /** When everyone's standing was last reset, or 0. */
  season: number;
  /** The users who earn no standing. It belongs to the server, so forgetting someone leaves it. */
  barred: string[];
}

/** What a server's admins have decided. */
export interface ServerStore {
  settings(server: string): Promise<Settings>;
  /** Leaves the others as they are, and returns them all. */
  changeSettings(server: string, chosen: Settings, putBack: SettingName[]): Promise<Settings>;
  listRules(scope: string): Promise<ListRules>;
  /** The `season` of its list rules. */
  season(scope: string): Promise<number>;
  startSeason(scope: string, at: number): Promise<void>;
  /** `false` if `MOST_BARRED` others are barred already. */
  bar(scope: string, user: string): Promise<boolean>;
  unbar(scope: string, user: string): Promise<void>;
}

export interface RecordStore extends ServerStore {
  saveReplay(replay: Replay): Promise<void>;
  loadReplay(id: string): Promise<Replay | null>;
  loadStats(user: string, scope: string): Promise<Stats | null>;
  /** Where the user has a row that is not blank. */
  listScopes(user: string): Promise<string[]>;
  /** If nobody has saved since this copy was loaded. */
  saveStats(stats: Stats): Promise<boolean>;
  /** Puts a blank row in place of one that cannot be read, and returns it as saved. */
  blankDamagedStats(blank: Stats): Promise<Stats>;
  /** Rewrites the person's list rows from these saved stats: one scorebook's, or all. Newer rows are kept. */
  saveLists(stats: Stats, only?: Scorebook): Promise<void>;
  /** The best first, as of a moment ago. */
  ranking(list: List, limit: number): Promise<{ user: string; score: number }[]>;
  /** When the user last asked to be forgotten, or 0. */
  forgottenAt(user: string): Promise<number>;
  markForgotten(user: string, at: number): Promise<void>;
}

/** Thrown by a store for an item that it cannot read, or could not read back. It writes neither. */
export class UnreadableItem extends Error {
  constructor(
    readonly reason: 'damaged' | 'newer',
    key: string,
  ) {
    super(`the item ${key} is ${reason === 'newer' ? 'from a newer version of Snapwar' : 'damaged'}`);
  }
}

/** For a `catch` where an unreadable item should hold nothing else up. */
export function skipUnreadable(error: unknown): null {
  if (error instanceof UnreadableItem) return null;
  throw error;
}

/** Without a `shownAt` for its claim's frame, the dealer must look at the board. */
export interface Tick extends Partial<Pick<Showing, 'shownAt' | 'isGuess'>> {
  game: string;
  claim: number;
  /** Set on a tick queued ahead of a save: the `rev` to expect, whose move it is, and how many more times to wait. */
  awaits?: { rev: number; by?: string; retries: number };
}

export interface Ticks {
  /** Delivers at least once, and no sooner than `delayMs` from now. */
  queue(tick: Tick, delayMs: number): Promise<void>;
}

export interface BoardSeen {
  ok: true;
  message: string;
  editedAt: number | null;
  /** `notice` is any reply that is not a board, such as "try again". */
  shows: 'this frame' | 'another frame' | 'private board' | 'notice';
}

export interface BoardFailure {
  ok: false;
  problem: 'unknown token' | 'dead token' | 'deleted' | 'rate limit' | 'blocked' | 'other';
  retryMs?: number;
}

/** The longest that a call to the board takes. */
export const BOARD_TIMEOUT_MS = 2500;

export interface Board {
  /** For both, a final frame comes from the replay. */
  look(game: Game, token: Token, replay?: Replay | null): Promise<BoardSeen | BoardFailure>;
  draw(game: Game, token: Token, replay: Replay | null): Promise<BoardSeen | BoardFailure>;
  /** Says on the token's message why the game is not there, if that can be done. */
  retire(game: Game, token: Token, why: 'moved' | 'private'): Promise<void>;
}

/** Nothing given to it may hold a token, a seed, a name or a face-down card. */
export interface Monitor {
  log(level: 'info' | 'warn' | 'error', message: string, fields: Record<string, unknown>): void;
  measure(metric: 'AnswerTime' | 'TickLateness' | 'DiscordErrors' | 'Failures', value: number): void;
}
