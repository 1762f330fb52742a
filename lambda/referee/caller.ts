import type { Person, Place, Token } from './game.ts';
import { timeOf } from './snowflake.ts';

/** Who typed a command or pressed a button, and where. */
export interface Caller {
  /** The interaction's id, which also says when it was made. */
  id: string;
  token: Token;
  person: Person;
  place: Place;
  mayManageMessages: boolean;
  mayManageServer: boolean;
  /** The pressed message, or `null` for a command. */
  message: string | null;
  /** The pressed button: what it does, and the game whose id it holds. */
  button: { action: string; game: string } | null;
  /** When the pressed message was last edited, if Discord says. */
  editedAt: number | null;
  /** When the pressed frame was drawn, if it is one in play of a game that is open to all. */
  stampedAt: number | null;
}

/** Why a request changed nothing. */
export type Refusal =
  | 'noGame'
  | 'over'
  | 'staleButton'
  | 'notSeated'
  | 'alreadySeated'
  | 'started'
  | 'alreadyMoving'
  | 'notHost'
  | 'mayNotStop'
  | 'notChallenged'
  | 'notAtWar'
  | 'notInParty'
  /** It is going on already. */
  | 'running'
  /** Discord has told the dealer to wait. */
  | 'silenced'
  /** The board's tokens have expired, and only a press can bring another. */
  | 'unreachable'
  | 'tryAgain';

/** A press this soon after a button appeared was aimed at the button that was there before. */
const UNAIMED_MS = 1500;

/** Whether a press is the second half of a double click, or a late tap on what was there before. */
export function isUnaimed({ id }: Caller, appearedAt: number): boolean {
  return timeOf(id) - appearedAt < UNAIMED_MS;
}

/** The caller, as someone who takes a seat in this game now. */
export function joining({ id, person }: Caller, game: { id: string }): Person {
  return { ...person, joinedAfterMs: Math.max(0, timeOf(id) - timeOf(game.id)) };
}
