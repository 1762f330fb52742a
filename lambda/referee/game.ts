import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { GameKind, Person, Scorebook, Showing, Waiting } from '../door/index.ts';
import { isNewer } from '../snowflake.ts';
import type { Settings } from './settings.ts';

/** How long a game is kept from its start, unless it is one of turns. */
export const GAME_DAYS = 7;

/** A game as the referee holds it. Its kind sees only the part that `ownPart` gives. */
export interface LiveGame {
  /** The id of the interaction that opened it. */
  id: string;
  kind: GameKind;
  seed: string;
  venue: Venue;
  host: string;
  /** The game that this one is a rematch of. */
  follows?: string;
  /** In seat order. Computers take the seats after them. */
  people: Person[];
  /** The kind's own data. */
  state: unknown;
  /** Its last outcome, short of ending. A wait also says when it began. */
  next: Showing | (Waiting & { since: number });
  ending: Ending | null;
  /** Counts saves, so that a save from an outdated copy fails. */
  rev: number;
  /** The latest interactions that changed the game, so that a repeat of one changes nothing. */
  handled: string[];
  /** Its replay is stored. */
  archived: boolean;
  /** How many of its people have it in their stats. */
  credited: number;
  dealer: DealerState;
  /** Counts the dealer's claims on the board. Only the tick that names the latest may move the game on. */
  claim: number;
  /** Ticks from earlier claims have been dealt with. */
  oldestLiveClaim: number;
  delivery: Delivery;
  presses: Presses;
  /** Only in a game of shouts. */
  shouts?: Shouts;
  /** Only in a game of turns. */
  turns?: Turns;
  /** The key of the slot that a game of turns holds. */
  slot?: string;
  /** When its slot and its entries on lists expire. */
  listedUntil?: number;
}

export interface Turns {
  /** When each last pressed, and whether they have been told of their present wait. */
  seats: { seenAt: number; notice?: 'owed' | 'sent' }[];
  /** Those that can still be removed. */
  notices: Notice[];
  lastCall?: LastCall;
  /** When the hours before a last call began again, because the board was taken to another channel. */
  restartedAt?: number;
}

export interface Notice {
  message: string;
  /** Only the token that sent it can remove it. */
  token: Token;
  /** Those whom it pinged, and who have not moved since. */
  seats: number[];
}

export type LastCall =
  | { phase: 'owed' | 'sending'; askedAt: number }
  /** Discord has accepted it. The time up to `checkedAt` has been counted, and the win can be claimed from `until`. */
  | { phase: 'made'; until: number; checkedAt: number };

export interface Shouts {
  /** When someone last showed that they are still there. */
  heardAt: number;
  /** Those that the game has heard, since the last of the `pages` that were moved to items of their own. */
  log: LoggedShout[];
  pages: number;
  /** Whether the server's lists were reset while it ran. It is found out once, when the game ends. */
  wasReset?: boolean;
}

export type Ending =
  /**
   * It leaves a replay and stats. If it was `stoppedBy` a user with a seat, they have resigned. With `awaitsFrame`,
   * the frame on the board still gets its `whenDue` first, unless that frame's tick is lost.
   */
  | { kind: 'final'; stoppedBy?: string; awaitsFrame?: boolean }
  | { kind: 'closed'; reason: 'cancelled' | 'declined' | 'lapsed' | 'abandoned' };

/** docs/architecture.md has the dealer's steps. */
export type DealerState =
  /** A tick is on its way to look at the board. Someone may be drawing on it `until` then. */
  | { phase: 'unsure'; until: number }
  /** The latest claim's dealer has drawn the frame, or may be doing so `until` then. */
  | { phase: 'claimed'; until: number }
  /** No tick is on its way, and none will be until someone acts. */
  | { phase: 'asleep' }
  /** The board needs nothing more. Ticks write the remaining stats and clear up. */
  | { phase: 'winding up' };

/** How frames reach the game's message. */
export interface Delivery {
  /** The board's id, once it is known to have appeared. */
  message: string | null;
  /** When the frame was last saved for drawing. It cannot have appeared sooner. */
  drawnAt: number;
  /** Discord's clock is at least this far ahead of ours, going by the ids of interactions. */
  clockLead: number;
  /** The first is in use. */
  tokens: Token[];
  /** The token of another message, which is to become the board. A press on that message tells its id. */
  relocation: (Token & { channel?: string; message?: string }) | null;
  /** When `/snap board` last moved it. */
  movedAt?: number;
  /** Discord calls that failed in a row. */
  failures: number;
  /** After a failed call, Discord is left alone until then. */
  backOffUntil: number;
  /** AutoMod refused a frame, so seats are labelled by number. */
  hidesNames: boolean;
}

/** What presses have added to the game's item since the last save. */
export interface Presses {
  /** By user id. */
  times: Record<string, number[]>;
  /** The latest press's token, in case the board's own is running out. */
  token: (Token & { message: string }) | null;
}

/** An interaction's token, which can edit the message that answered it for 15 minutes from `at`. */
export interface Token {
  value: string;
  at: number;
  /** Calls that Discord refused because of this token. */
  misses: number;
  /** Its message is known to be the board. */
  isProven?: boolean;
}

export interface Venue {
  application: string;
  channel: string;
  guild: string | null;
  /** The board's language. */
  locale: string;
  /** The server's choice, if it has made one. */
  cards?: Settings['cards'];
}

/** Who typed a command or pressed a button, and where. */
export interface Caller {
  /** The interaction's id, which also says when it was made. */
  id: string;
  token: Token;
  person: Person;
  venue: Venue;
  mayManageMessages: boolean;
  mayManageServer: boolean;
  /** `null` for a command. */
  pressed: Pressed | null;
}

export interface Pressed {
  action: string;
  /** The id that the button holds, which is usually a game's. */
  game: string;
  args: number[];
  message: string;
  /** Only the caller can see the message. */
  isPrivate: boolean;
  /** When the message was last edited, if Discord says. */
  editedAt: number | null;
  embed: { title?: string | null; description?: string | null; timestamp?: string | null } | undefined;
}

export function kindNamed(kinds: readonly GameKind[], name: string): GameKind {
  const kind = kinds.find((listed) => listed.name === name);
  if (!kind) throw new Error(`no game is called ${name}`);
  return kind;
}

export function scorebooksOf(kinds: readonly GameKind[]): Scorebook[] {
  return [...new Set(kinds.map(({ scorebook }) => scorebook))];
}

/** When the dealer is next needed: never, at a deadline, or a while after the frame has appeared. */
export type Due = null | { deadline: number } | { afterMs: number; isTimed?: boolean };

export function dueOf({ ending, next }: LiveGame): Due {
  if (ending) return null;
  if (next.is === 'waiting') return next.until === undefined ? null : { deadline: next.until };
  return next.isPaused ? null : { afterMs: next.forMs, isTimed: next.isTimed };
}

export function isPaused({ ending, next }: LiveGame): boolean {
  return !ending && next.is === 'showing' && next.isPaused === true;
}

/** Whether it is a game of turns that has not ended. */
export function takesTurns(game: LiveGame): boolean {
  return !game.ending && isOfTurns(game);
}

/** Whether it waits for people with no deadline, as a game that is played over days does, or did until it ended. */
export function isOfTurns({ kind, next }: LiveGame): boolean {
  return kind.audience === 'channel' && next.is === 'waiting' && next.until === undefined;
}

/** Whether the answer to a move draws the board. At any other time the dealer may be drawing on it. */
export function waitsForPeople(game: LiveGame): boolean {
  const due = dueOf(game);
  return !game.ending && (due === null || 'deadline' in due);
}

/** The user's seat, or -1. */
export function seatOf({ people }: LiveGame, user: string): number {
  return people.findIndex((person) => person.id === user);
}

export function isSeated(game: LiveGame, user: string): boolean {
  return seatOf(game, user) >= 0;
}

/** Whether a button with the game's id was pressed where the game cannot be. Only some games leave their channel. */
export function isForeign(game: LiveGame, { pressed, venue: from }: Caller): boolean {
  const { id, kind, venue } = game;
  if (pressed?.game !== id) return false;
  const roams = kind.audience === 'player' || isOfTurns(game);
  return roams ? scopeOf(from) !== scopeOf(venue) : from.channel !== venue.channel;
}

/** Whether the pressed message is a board that a newer one has replaced. A board only ever moves to a newer message. */
export function isLeftBehind({ delivery }: LiveGame, { pressed }: Caller): boolean {
  const board = delivery.relocation?.message ?? delivery.message;
  return !!pressed && board !== null && isNewer(board, pressed.message);
}

/** The earliest, by Discord's clock, that the frame can have appeared. */
export function earliestShowing({ delivery }: LiveGame): number {
  return delivery.drawnAt + delivery.clockLead;
}

/** One of our times by Discord's clock. A negative lead is left out, since slow delivery looks the same. */
export function discordTime({ delivery }: LiveGame, ours: number): number {
  return ours + Math.max(0, delivery.clockLead);
}

export function isAllowedIn({ guild }: Venue, allowedServers: string[] = []): boolean {
  return allowedServers.length === 0 || allowedServers.includes(guild ?? '');
}

/** Where stats are kept: the server, or outside one the channel. */
export function scopeOf(venue: Venue): string {
  return venue.guild ?? venue.channel;
}

export function linkTo({ venue, delivery }: LiveGame): string {
  const arriving = delivery.relocation?.message ? delivery.relocation : undefined;
  const channel = arriving?.channel ?? venue.channel;
  const message = arriving?.message ?? delivery.message;
  return `https://discord.com/channels/${venue.guild ?? '@me'}/${channel}${message ? `/${message}` : ''}`;
}
