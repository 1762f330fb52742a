import type { Person, Token } from './game.ts';

/** Who typed a command or pressed a button, and where. */
export interface Caller {
  /** The interaction's id, which also says when it was made. */
  id: string;
  application: string;
  token: Token;
  person: Person;
  channel: string;
  guild: string | null;
  /** The language of a board opened here. */
  boardLocale: string;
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
