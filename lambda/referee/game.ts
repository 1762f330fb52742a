import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { Rules } from './rules.ts';

/** From its start: the longest that a paused game waits. */
export const GAME_DAYS = 7;

export interface Person {
  id: string;
  name: string;
  /** How long after the game opened they chose to play. */
  joinedAfterMs?: number;
}

/** An interaction's token, which can edit the board for 15 minutes from `at`. */
export interface Token {
  value: string;
  at: number;
  /** Calls that Discord refused because of this token. */
  misses: number;
}

export interface Place {
  application: string;
  channel: string;
  guild: string | null;
  /** The board's language. */
  locale: string;
}

/** The frames that the referee knows. During a `flip`, presses are timed. A game adds frames of its own. */
export type CommonFrame =
  | { kind: 'waiting'; deadline: number }
  | { kind: 'ready' | 'flip' | 'paused' }
  /** `resigned` is the seat of a player who stopped the game, perhaps during a flip that is still to be settled. */
  | { kind: 'final'; resigned?: number; isFlipOpen?: boolean }
  | { kind: 'closed'; reason: 'cancelled' | 'declined' | 'lapsed' };

/** Which tick may act, and when. docs/architecture.md draws the states. */
export interface Schedule {
  /** Counts the dealer's claims on the board. Only the tick that names this claim may settle the frame. */
  claim: number;
  /** Ticks from earlier claims have been dealt with. */
  oldestLiveClaim: number;
  /** Until then, whoever drew last may still be drawing. */
  claimedUntil: number;
  /** After a failed call, Discord is left alone until then. */
  backOffUntil: number;
  /** Discord calls that failed in a row. */
  failures: number;
  /** No tick is on its way, and none will be until someone acts. */
  asleep: boolean;
  /** The board needs nothing more, and ticks only clear up after a crowd. */
  isWindingUp: boolean;
}

/** How frames reach the game's message. */
export interface Delivery {
  /** The board's id, once it is known to have appeared. */
  message: string | null;
  /** When the frame was last saved for drawing: it cannot have appeared sooner. */
  drawnAt: number;
  /** A player changed the frame, so the board may not show it. */
  isOutdated: boolean;
  /** Discord's clock is at least this far ahead of ours, going by the ids of interactions. */
  clockLead: number;
  /** The first is in use. */
  tokens: Token[];
  /** The token of another message, which is to become the board. */
  relocation: Token | null;
  /** AutoMod refused an edit, so seats are labelled by number. */
  hidesNames: boolean;
}

/** What presses have added since the last save. */
export interface Presses {
  /** By user id. */
  times: Record<string, number[]>;
  /** The latest press's token, in case the board's own is running out. */
  token: (Token & { message: string }) | null;
  /** In a game that is open to all, those with no seat yet, in the order of their first presses. */
  newcomers: Person[];
}

/** What every live game has. Each kind of game adds its own state. */
export interface Game<OwnFrame extends { kind: string } = never> {
  /** The id of the interaction that opened it. */
  id: string;
  rules: Rules;
  seed: string;
  place: Place;
  host: string;
  /** In seat order. Computers take the seats after them. */
  people: Person[];
  frame: CommonFrame | OwnFrame;
  /** The shouts since the last of the `pages` that were moved to items of their own. */
  log: LoggedShout[];
  pages: number;
  /** Counts saves, so that a save from an outdated copy fails. */
  rev: number;
  /** The latest interactions that changed the game, to know a repeat. */
  handled: string[];
  /** Its replay is stored. */
  archived: boolean;
  /** How many of its people have it in their stats. */
  credited: number;
  schedule: Schedule;
  delivery: Delivery;
  presses: Presses;
}

/** For code that reads a game whatever frames it has. */
export type AnyGame = Game<{ kind: string }>;

export function isEnding({ frame }: AnyGame): boolean {
  return frame.kind === 'final' || frame.kind === 'closed';
}

/** The user's seat, or -1. */
export function seatOf({ people }: AnyGame, user: string): number {
  return people.findIndex((person) => person.id === user);
}

export function isSeated(game: AnyGame, user: string): boolean {
  return seatOf(game, user) >= 0;
}

/** Whether a message with this game's buttons is neither its board nor about to be. */
export function isLeftBehind({ delivery }: AnyGame, message: string | null): boolean {
  return message !== null && message !== (delivery.message ?? message) && !delivery.relocation;
}

/** The earliest, by Discord's clock, that the frame can have appeared. */
export function earliestShowing({ delivery }: AnyGame): number {
  return delivery.drawnAt + delivery.clockLead;
}

/** One of our times by Discord's clock. A negative lead is left out, since slow delivery looks the same. */
export function discordTime({ delivery }: AnyGame, ours: number): number {
  return ours + Math.max(0, delivery.clockLead);
}

/** Where stats are kept: the server, or outside one the channel. */
export function scopeOf(place: Pick<Place, 'guild' | 'channel'>): string {
  return place.guild ?? place.channel;
}

export function resignedSeat({ frame }: AnyGame): number | undefined {
  return 'resigned' in frame ? (frame.resigned as number | undefined) : undefined;
}
