// What the referee needs from outside: storage, a queue, Discord, a clock and a log.
import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { Calendar } from '../calendar.ts';
import type { GameKind, Person, Ranking, Replay, Scorebook } from '../door/index.ts';
import type { Annals, Title } from './annals.ts';
import type { Clock } from './clock.ts';
import type { LiveGame, Notice, Presses, Token, Venue } from './game.ts';
import type { SettingName, Settings } from './settings.ts';

/** One set serves one invocation of a function. Its calls give up at that invocation's deadline. */
export interface Ports {
  games: GameStore;
  presses: PressStore;
  records: RecordStore;
  lists: ListStore;
  ticks: Ticks;
  board: Board;
  clock: Clock;
  monitor: Monitor;
}

/** What a process keeps from one invocation to the next. */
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

export interface GameStore {
  /** `null` once the game is finished or has expired. */
  load(id: string): Promise<LiveGame | null>;
  /** Stores a new game. Returns false if its id is taken, as when Discord sends one interaction twice. */
  create(game: LiveGame): Promise<boolean>;
  /** Returns false, and stores nothing, if someone has saved since this copy was loaded. A shout is not a save. */
  save(game: LiveGame, presses: 'keep' | 'clear'): Promise<boolean>;
  /** Erases all of the game but its id. Returns false if someone has saved since this copy was loaded. */
  finish(game: LiveGame): Promise<boolean>;
  /** The id of the slot's latest game. */
  holderOf(slot: string): Promise<string | null>;
  /** Gives the slot to a game, or to an interaction that may happen only once. Returns false if `holder` has lost it. */
  claimSlot(
    slot: string,
    game: Pick<LiveGame, 'id' | 'listedUntil'>,
    holder: string | null,
  ): Promise<boolean>;
  /** Keeps a slot for longer, unless another game has taken it. */
  renewSlot(slot: string, game: Pick<LiveGame, 'id' | 'listedUntil'>): Promise<void>;
  loadHosting(user: string): Promise<Hosting>;
  /** Returns false, and stores nothing, if someone has saved since this copy was loaded. */
  saveHosting(user: string, hosting: Hosting): Promise<boolean>;
}

export type GameList =
  /** Without a `scope` it can only be read, and has the user's games everywhere. */
  | { of: 'player'; user: string; scope?: string }
  | { of: 'channel'; scope: string; channel: string }
  | { of: 'open'; scope: string }
  | { of: 'pairing'; scope: string; players: string };

export interface ListStore {
  /** Keeps an entry on a list until then. To take it off, give the present time. */
  put(list: GameList, entry: string, until: number): Promise<void>;
  /** Oldest first. */
  entries(list: GameList): Promise<string[]>;
  isMuted(user: string): Promise<boolean>;
  setMuted(user: string, isMuted: boolean): Promise<void>;
}

export interface Press {
  person: Person;
  channel: string;
  at: number;
  token: Presses['token'];
}

/** For each seat and frame, so that someone who mashes the button cannot grow the game's item. */
export const MAX_SEAT_PRESSES = 16;
/** With the longest name and a token, this many still fit one billed kilobyte. */
export const MAX_OWN_PRESSES = 40;

/** The times of presses, which are stored with no read and no save, so that a crowd never has to take turns. */
export interface PressStore {
  /**
   * Adds a press to the game's item. Returns false if the user has no seat or no room left, if `board` is not the
   * game's board, or if the game's next tick was due before `dueAfter`.
   */
  add(id: string, press: Press, expected: { dueAfter: number; board?: string }): Promise<boolean>;
  /** Adds a press to an item that is the user's own, for a game that anyone may join. Returns false if it is full. */
  addOwn(id: string, press: Press): Promise<boolean>;
  /** Drops the older half of the user's own full item, if those presses are all from before `before`. */
  makeRoom(id: string, press: Press, before: number): Promise<void>;
  /** Stores a press in an item of its own, for when its list is full. */
  addAlone(id: string, press: Press): Promise<void>;
  /** The presses that `addOwn` stored, if they were made in this channel. */
  loadOwn(id: string, channel: string): Promise<(Pick<Press, 'person' | 'token'> & { times: number[] })[]>;
  /** The presses that `addAlone` stored, if they were made at `from` or later. */
  loadAlone(id: string, from: number): Promise<(Pick<Press, 'at' | 'token'> & { user: string })[]>;
  /** Removes one batch of the names that `addOwn` stored. Returns true once none is left. */
  blankNames(id: string): Promise<boolean>;
  savePage(id: string, page: number, shouts: LoggedShout[]): Promise<void>;
  loadPages(id: string): Promise<LoggedShout[][]>;
}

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

/** When the frame that is due appeared, by Discord's clock. */
export interface Appearance {
  shownAt: number;
  /** The frame was found on the board at `shownAt`, and may have appeared well before. */
  isGuess?: boolean;
  /** The dealer comes to it after a fault or long after its time, so presses may have been lost. */
  wasInterrupted?: boolean;
}

/** A delayed message to the dealer. If it does not say when its frame appeared, the dealer must look at the board. */
export interface Tick extends Partial<Pick<Appearance, 'shownAt' | 'isGuess'>> {
  game: string;
  claim: number;
  /** Set on a tick queued ahead of a save: the `rev` to expect, whose move it is, and how many more times to wait. */
  awaits?: { rev: number; by?: string; retries: number };
  /** A tick with a job is no part of the dealer's chain, and its `claim` means nothing. */
  job?: 'notices' | 'watch';
  /** How often its job has had to be put off. */
  tries?: number;
}

export interface Ticks {
  /** Delivers at least once, and no sooner than `delayMs` from now. */
  queue(tick: Tick, delayMs: number, giveUp?: AbortSignal): Promise<void>;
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
  /** After `unanswered`, Discord may or may not have acted on the call. */
  problem: 'unanswered' | 'unknown token' | 'dead token' | 'deleted' | 'rate limit' | 'blocked' | 'other';
  retryMs?: number;
}

/** The longest that a call to the board takes. */
export const BOARD_TIMEOUT_MS = 2500;

export interface Board {
  /** Reads the token's message, and says whether it shows the game's frame. A final frame needs the replay. */
  look(game: LiveGame, token: Token, replay?: StoredReplay | null): Promise<BoardSeen | BoardFailure>;
  /** Edits the token's message to show the game's frame. A final frame needs the replay. */
  draw(game: LiveGame, token: Token, replay: StoredReplay | null): Promise<BoardSeen | BoardFailure>;
  /** Says on the token's message why the game is not there, if that can be done. */
  retire(game: LiveGame, token: Token, why: 'moved' | 'private'): Promise<void>;
  /** Pings these seats with a follow-up. With `claimFrom` it is a last call. Discord may make it private. */
  notify(
    game: LiveGame,
    token: Token,
    seats: number[],
    claimFrom?: number,
  ): Promise<{ ok: true; message: string; isPrivate: boolean } | BoardFailure>;
  /** Deletes a notice, if that can be done. */
  removeNotice(game: LiveGame, notice: Omit<Notice, 'seats'>): Promise<void>;
  /** Whether Discord answers at all. */
  isReachable(): Promise<boolean>;
}

/** Nothing given to it may hold a token, a seed, a name or a face-down card. */
export interface Monitor {
  log(level: 'info' | 'warn' | 'error', message: string, fields: Record<string, unknown>): void;
  measure(
    metric: 'AnswerTime' | 'TickLateness' | 'DiscordErrors' | 'Failures' | 'FailedPosts',
    value: number,
  ): void;
}
