import type { Person, Place, Token } from './game.ts';

/** Who typed a command or pressed a button, and where. */
export interface Caller {
  /** The interaction's id, which also says when it was made. */
  id: string;
  token: Token;
  person: Person;
  place: Place;
  mayManageMessages: boolean;
  /** The pressed message, or `null` for a command. */
  message: string | null;
}

/** Why a request changed nothing. Each has its line in the catalogue. */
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
  | 'tryAgain';
