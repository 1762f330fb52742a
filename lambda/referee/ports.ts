// What the referee needs from outside: storage, a queue, Discord, a clock and a log.
import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { GameKind, Person } from '../door/index.ts';
import type { Clock } from './clock.ts';
import type { LiveGame, Notice, Presses, Token } from './game.ts';
import type { RecordStore, StoredReplay } from './records.ts';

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
  /** `notice` is any reply that is not this game's board, such as "try again" or the board of an earlier game. */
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
