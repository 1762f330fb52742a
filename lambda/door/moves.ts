// A move gets the game and what someone did. It may change `state` and `people`, and it returns an outcome.
import type { LoggedShout } from '../../core/games/shout-log.ts';
import { type Phrase, say } from '../languages/catalogue.ts';
import { timeOf } from '../snowflake.ts';
import type { Scorebook } from './scores.ts';

const UNAIMED_MS = 1500;

export interface Game<State = unknown> {
  readonly id: string;
  readonly seed: string;
  readonly host: string;
  /** In seat order. Computers take the seats after them. */
  people: Person[];
  state: State;
  /** The last outcome. A press that is no turn returns it, and leaves every clock as it is. */
  readonly next: Next;
  /** The earliest that the board's frame can have appeared, by Discord's clock. */
  readonly shownAt: number;
}

export interface Person {
  id: string;
  name: string;
  /** How long after the game opened they chose to play. */
  joinedAfterMs?: number;
}

/** What someone did. */
export interface Act {
  person: Person;
  /** The server, or outside one the conversation. Stats and lists are kept by it. */
  scope: string;
  /** When, by Discord's clock. Use it to time people. */
  at: number;
  /** The bot's clock. Use it to set deadlines. */
  now: number;
  /** The message whose button they pressed, as they saw it. It is `null` for a command. */
  pressed: { game: string; message: string; editedAt: number | null; title?: string | null } | null;
}

export interface Reading {
  /** For each seat: the person's standing now, and whether this game may still change it. */
  standings<Standing>(book: Scorebook<unknown, Standing>): Promise<{ standing: Standing; counts: boolean }[]>;
  /** How many games of this kind these people have begun and finished together on the server's present day. */
  gamesToday(people: Person[]): Promise<number>;
}

/** `seat` is -1 for someone who has none. A move is never given a game that is over. */
export type Move<State = unknown, Given = unknown> = (
  game: Game<State>,
  act: Act & Reading & { seat: number } & Given,
) => Outcome | Promise<Outcome>;

export type Outcome = Refusal | Progress;
export type Progress = (Next | Over) & Effects;
export type Next = Waiting | Showing;

/** Whatever the move changed is undone. Without `reason`, the press is answered in silence. */
export interface Refusal {
  is: 'refused';
  reason?: Phrase;
}

/**
 * The answer to each move draws the board, so a game that waits costs nothing. Without `until` it is a game of turns:
 * the referee lists it, shows its clock, calls back those who are away, and lets it lapse after 14 days with no move.
 */
export interface Waiting {
  is: 'waiting';
  /** The ids of those whose move it is. A lobby waits for nobody in particular. */
  for: string[];
  /** `whenDue` is called then. */
  until?: number;
  /** For a challenge, which shows this time itself. One that waits for nobody is listed as open to anyone. */
  lapsesAt?: number;
}

/** The dealer draws the frame, and calls `whenDue` once it has shown for this long. */
export interface Showing {
  is: 'showing';
  forMs: number;
  /** Presses are timed from the frame's appearance, which must then be known exactly. */
  isTimed?: boolean;
  /** The board offers Resume, and the frame waits for that. */
  isPaused?: boolean;
}

export interface Over {
  is: 'over';
  /** Why it leaves no replay and no stats, if it does not. */
  calledOff?: 'cancelled' | 'declined' | 'lapsed';
  /** The frame on the board still gets its `whenDue` first. */
  awaitsFrame?: boolean;
}

export interface Effects {
  /** The first of these people who may host another game becomes the host. If none may, it is cancelled. */
  hosts?: Person[];
  /** The game takes this slot. If an active game holds it, the move is refused instead. */
  takes?: { slot: string; otherwise: Phrase };
  /** One button with this label takes the place of the board's, until the dealer draws the next frame. */
  meanwhile?: Phrase;
  /** Shouts to keep for the script. The referee stores them apart, so that a long game's state stays small. */
  heard?: LoggedShout[];
}

export const IGNORE: Refusal = { is: 'refused' };
export const STALE_BUTTON = refuse(say(({ refusals }) => refusals.staleButton));
/** The answer to a press that `isUnaimed`. */
export const UNAIMED = refuse(say(({ refusals }) => refusals.unaimed));
export const OVER: Over = { is: 'over' };

/** Tells the person why in private, in their own language. */
export function refuse(reason: Phrase): Refusal {
  return { is: 'refused', reason };
}

export function waitFor(people: Person[], times: Pick<Waiting, 'until' | 'lapsesAt'> = {}): Waiting {
  return { is: 'waiting', for: people.map(({ id }) => id), ...times };
}

export function showFor(forMs: number): Showing {
  return { is: 'showing', forMs };
}

export function callOff(calledOff: Over['calledOff']): Over {
  return { is: 'over', calledOff };
}

/** What `whenDue` is told. Times are by Discord's clock, but for `now`. */
export interface Moment extends Reading {
  now: number;
  /** When the frame appeared. */
  shownAt: number;
  /** If set, `shownAt` is only when the frame was found on the board, and it appeared between this and then. */
  notBefore?: number;
  /** The dealer comes after a fault, or long after its time, so presses may have been lost. */
  wasInterrupted: boolean;
  /** The game has been stopped, and this is its last frame. */
  isStopped: boolean;
  /** The board can be edited for less than a minute more, so the game should pause while it can say so. */
  isBoardExpiring: boolean;
  /** Nobody has shouted for five minutes. */
  isDeserted: boolean;
  /** The times of each user's shouts. Those from before `shownAt` belong to earlier frames. */
  presses: Record<string, number[]>;
  /** Those who shouted without a seat, in the order of their first shouts. */
  newcomers: Person[];
}

/** Why a game must end before its time. */
export interface Stopping extends Reading {
  why: 'stopped' | 'timed out';
  /** The seat of the player who stopped it, or those that did not move in time. A moderator's stop has none. */
  losers: number[];
}

/** A shout is not a move: the referee stores its time with one write, and hands it to `whenDue`. */
export interface Shouting<State> {
  /** Who may shout. It also names their button in `SHOUT`. */
  from: 'seats' | 'anyone';
  /** What to tell someone who typed a shout `at` this time, and so may not be watching the board. */
  fate(game: Game<State>, at: number): 'shouted' | 'tooLate' | 'notDealing';
}

/** When a person chose to play in this game. */
export function seatedAt({ id }: Pick<Game, 'id'>, person: Person | undefined): number {
  return timeOf(id) + (person?.joinedAfterMs ?? 0);
}

/** Whether a press came so soon after its button appeared that it was meant for the button before. */
export function isUnaimed({ at }: Pick<Act, 'at'>, appearedAt: number): boolean {
  return at - appearedAt < UNAIMED_MS;
}
