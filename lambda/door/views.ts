// How a game is drawn. A view turns data into a message, and reads nothing.
import type { APIEmbed } from 'discord.js';
import type { Button, Look, Message } from '../drawing/message.ts';
import type { Game } from './moves.ts';
import type { Replay } from './stored.ts';

export { fingerprintFooter, firstFrame } from '../drawing/fingerprint.ts';
export {
  BLANK,
  type Button,
  button,
  COLOUR,
  cardFace,
  code,
  column,
  countdown,
  inRows,
  type Look,
  type Message,
  message,
  notice,
  STYLE,
  small,
} from '../drawing/message.ts';
export { fitLine, fitName, toldApartById, withComputers } from '../drawing/names.ts';
export { linesIn, type Phrase, phrasesOf, type Translated } from '../languages/catalogue.ts';
export { type Numbers, numbersIn } from '../languages/numbers.ts';
export { lazy } from '../lazy.ts';

export interface Views<State, Script, Lines> {
  /** A game that is not over. The dealer tells frames apart by their embed's title and description. */
  board(look: Look<Lines>, game: Game<State>): Message;
  /** The rows of the final frame, which gets the usual title, seed and buttons. A whole message is left as it is. */
  final(look: Look<Lines>, replay: Replay<Script>): { rows: string[]; buttons?: Button[] } | Message;
  pages(look: Look<Lines>, script: Script): ReplayPage[];
  /** The label of the replay's button that jumps to the next highlight. */
  nextHighlight(lines: Lines): string;
  /** Whom a page or the transcript names, if not everyone. Each name costs a read. Past the last page is the end. */
  namedSeats?(script: Script, page: number | 'transcript'): number[];
  /** The game as English text, and the record with which its deal can be checked. */
  transcript(names: string[], script: Script): Promise<{ text: string; record: object }>;
  /** What only this seat may know, such as a card that they have chosen, for `/snap games`. */
  note?(lines: Lines, game: Game<State>, seat: number): string | undefined;
  help(lines: Lines): Help;
}

export interface ReplayPage {
  embed(): APIEmbed;
  caption: string;
  isHighlight: boolean;
}

/** A game's part of `/snap help`. */
export interface Help {
  /** A word or two, which also label the button to its page. */
  title: string;
  /** What to type, as in `/snap start`. */
  command: string;
  /** One short sentence for the first page. */
  pitch: string;
  /** The paragraphs of its page: how to start, how to play, and how it is won. */
  rules: string[];
}
