// What comes of trying to change a game, and the referee's own reasons to refuse.
import { type Effects, type Phrase, type Refusal, refuse } from '../door/index.ts';
import { countdown } from '../drawing/message.ts';
import { say } from '../languages/catalogue.ts';
import type { LiveGame } from './game.ts';

export const GAME_OVER = refuse(say(({ refusals }) => refusals.over));
export const TRY_AGAIN = refuse(say(({ refusals }) => refusals.tryAgain));
export const OVERLOADED = refuse(say(({ refusals }) => refusals.overloaded));
/** The press was on a board that Discord shows to one person only. */
export const PRIVATE_BOARD = refuse(say(({ notices }) => notices.private));

/** For a game whose board Discord has told the dealer to leave alone for a long while. */
export function silenced({ delivery }: LiveGame): Refusal {
  return refuse(say(({ replies }) => replies.silenced(countdown(delivery.backOffUntil))));
}

/** Changes a loaded game in place, or refuses and leaves it as it was. `byRules` makes one of a game's move. */
export type Change = (game: LiveGame, now: number) => Verdict | Promise<Verdict>;
export type Verdict = Refusal | (Remarks & { is?: undefined }) | undefined;

/** What the answer to a change should add. */
export interface Remarks extends Pick<Effects, 'meanwhile'> {
  /** Told to the caller in private, though the answer itself goes to the board. */
  aside?: Phrase;
}
