import type { LoggedShout } from '../../core/games/shout-log.ts';
import type { Caller, Refusal } from './caller.ts';
import type { AnyGame, Game } from './game.ts';
import type { Replay, Tally } from './ports.ts';

/** Changes the game in place for a player, or says why not. */
export type Move<Live = Game> = (game: Live, caller: Caller, now: number) => Refusal | undefined;

/** When a frame appeared, by Discord's clock. */
export interface Showing {
  shownAt: number;
  /** The frame was found on the board at `shownAt`, and may have appeared well before. */
  isGuess?: boolean;
  /** The dealer comes to it after a fault or long after its time, so presses may have been lost. */
  wasInterrupted?: boolean;
}

/** What a finished game adds to one person's stats. */
export interface Result {
  /** Added to the totals of the same names. */
  totals: Record<string, number>;
  bestMs: number | null;
  /** For the leaderboard, if the game counts there. */
  ranked: Tally | null;
}

/** What the referee needs to know of a kind of game. `Script` is all that determines a finished one. */
export interface Rules<Live extends AnyGame = Game, Script = unknown> {
  /** Stored with its games and replays, so it never changes. */
  name: string;
  /** A channel has one such game at a time, which the commands `shout`, `board` and `stop` reach. */
  holdsChannel: boolean;
  /** The action of the button whose presses are timed, if there is one. */
  shoutButton: string | null;
  /** Anyone may shout, seated or not. Those who do come to `next` as `presses.newcomers`. */
  isOpenToAll: boolean;
  /** By the action of their buttons. */
  moves: Record<string, Move<Live>>;
  /** Takes a place in a game that someone else has just opened, as by a second press of Rematch. */
  enter: Move<Live>;
  /** What someone with no seat is told. */
  strangerRefusal: Refusal;
  /** The user whom a waiting game pings. */
  challenged(game: Live): string | null;
  /** Whether stopping it now would leave a result. */
  hasBegun(game: Live): boolean;
  /** Someone has shown that they are still there. */
  noteActivity(game: Live, now: number): void;
  /** How long a frame in play stays. */
  frameMs(game: Live): number;
  /** Moves on from a frame that has had its time. */
  next(game: Live, showing: Showing, now: number): void;
  /** Judges the open flip, and deals no other, in a game that a player has resigned. */
  settle(game: Live, showing: Showing): unknown;
  script(game: Live, shouts: LoggedShout[]): Script;
  /** One for each person, in seat order. */
  results(replay: Replay<Script>): Result[];
}

export function kindNamed<Kind extends { name: string }>(kinds: readonly Kind[], name: string): Kind {
  const kind = kinds.find((listed) => listed.name === name);
  if (!kind) throw new Error(`no game is called ${name}`);
  return kind;
}
