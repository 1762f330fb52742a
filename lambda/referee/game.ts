import type { LoggedShout } from '../../core/games/record.ts';
import type { Snap } from '../../core/games/snap.ts';
import type { Flip, Outcome } from '../../core/games/snap-events.ts';
import type { Battle, War } from '../../core/games/war.ts';

export interface Person {
  id: string;
  name: string;
}

/** An interaction's token, which can edit the board for 15 minutes from `at`. */
export interface Token {
  value: string;
  at: number;
  /** Calls that Discord refused because of this token. */
  misses: number;
}

export type CommonFrame =
  | { kind: 'waiting'; deadline: number }
  | { kind: 'ready' | 'paused' | 'final' }
  | { kind: 'closed'; reason: 'cancelled' | 'declined' | 'lapsed' };

export type SnapFrame = CommonFrame | { kind: 'flip' } | { kind: 'result'; flip: Flip };
export type WarFrame =
  CommonFrame | { kind: 'battles'; battles: Battle[] } | { kind: 'spotlight'; battle: Battle };

/** What every live game has. docs/architecture.md explains how `turn`, `from` and `lease` work together. */
export interface Table {
  /** The id of the interaction that opened it. */
  id: string;
  application: string;
  channel: string;
  guild: string | null;
  locale: string;
  host: string;
  /** In seat order. Computers take the seats after them. */
  people: Person[];
  seed: string;

  /** Counts saves, so that a save from an outdated copy fails. */
  rev: number;
  /** Counts the dealer's claims on the board. Only the tick that names this turn may settle the frame. */
  turn: number;
  /** Ticks from before this turn have been dealt with. */
  from: number;
  /** Until then the turn's own tick is expected, and any other waits. */
  lease: number;
  /** No tick is on its way, and none will be until someone acts. */
  asleep: boolean;
  /** A player changed the frame, so the board may not show it. */
  changed: boolean;
  /** The latest interactions that changed the game, to know a repeat. */
  handled: string[];
  archived: boolean;

  /** The board's id, once it is known to have appeared. */
  message: string | null;
  /** When the frame was last saved for drawing: it cannot have appeared sooner. */
  drawnAt: number;
  /** Discord's clock is at least this far ahead of ours, going by the ids of interactions. */
  clockLead: number;
  /** Discord calls that failed in a row. */
  failures: number;
  /** The first is in use. */
  tokens: Token[];
  /** The token of a `/snap board` reply that is to become the board. */
  move: Token | null;

  /** Added by presses, without a save: each person's press times, and the latest press's token. */
  presses: Record<string, number[]>;
  spare: (Token & { message: string }) | null;
}

export interface SnapGame extends Table {
  kind: 'snap';
  frame: SnapFrame;
  play: Snap;
  /** What the last round led to, until a frame has told it. */
  news: Outcome[];
  fastest: { seat: number; ms: number } | null;
  /** Rounds whose times are estimates, which set no records. */
  guessed: number[];
  /** When someone last showed that they are still there. */
  heardAt: number;
  /** The shouts since the last of the `pages` that were moved to items of their own. */
  log: LoggedShout[];
  pages: number;
}

export interface WarGame extends Table {
  kind: 'war';
  frame: WarFrame;
  play: War;
}

export type Game = SnapGame | WarGame;

export function isEnding({ frame }: Game): boolean {
  return frame.kind === 'final' || frame.kind === 'closed';
}

export function isSeated(game: Game, user: string): boolean {
  return game.people.some((person) => person.id === user);
}

/** One of our times by Discord's clock. A negative lead is left out, since slow delivery looks the same. */
export function discordTime({ clockLead }: Game, ours: number): number {
  return ours + Math.max(0, clockLead);
}

/** Where stats are kept: the server, or outside one the channel. */
export function scopeOf(place: { guild: string | null; channel: string }): string {
  return place.guild ?? place.channel;
}
