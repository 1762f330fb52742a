// A game's part in the posts that a server can have the bot make on a schedule. Nobody has asked for these, so
// there is no visitor, and their buttons must work on a public message that is no board.
import type { Button } from '../drawing/message.ts';
import type { Reader } from './scores.ts';

/** One server, at the time of its morning post. */
export interface Morning<Lines> extends Reader {
  /** In the server's language. */
  lines: Lines;
  /** The server's own day. */
  day: number;
}

/** All the games' parts share one phone screen, so each has a few short lines. */
export interface PostPart {
  paragraphs: string[];
  buttons: Button[];
}
