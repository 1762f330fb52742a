// All that the author of a game has to supply. The referee, the store and the Discord layer know a game only
// through these types. test/lambda/games/toy-game.ts is a whole game in one file.
import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { GenericSchema } from 'valibot';
import type { Reply, Request } from '../discord/request.ts';
import type { Look, Message } from '../drawing/message.ts';
import type { Lines } from '../languages/en.ts';
import type { Caller, Game } from '../referee/game.ts';
import type { Ports, Replay, Stats } from '../referee/ports.ts';

/** `State` is a live game's own data, `Script` all that determines a finished one, and `Own` its lines. */
export interface GameKind<State = unknown, Script = unknown, Own extends Lines = Lines> {
  /** It is stored with the game's items, so it never changes. */
  name: string;
  /** Who sees the board. The dealer never draws one that only its `player` sees, so nothing may be due on it. */
  audience: 'channel' | 'player';
  stored: { state: Codec<State>; script: Codec<Script> };
  /** The first opens a game, with `openGame`. */
  commands: [Command, ...Command[]];
  /** The board's buttons that change the game. Make each with `move`. Kinds may share an action. */
  moves: MoveButton<State>[];
  /** Its other buttons. Make each with `onButton`. No other kind may use their actions. */
  buttons: OtherButton[];
  rematch(request: Request, replay: Replay<Script>): Promise<Reply>;
  /** How many such games one person may have open. Without it, any number. */
  quota?: Quota;

  /** When the dealer must next call `whenDue`. It is not asked once the game has an `ending`. */
  due(game: Game<State>): Due;
  /** Moves the game on, in place. It may be called again on a fresh copy, so its writes must be safe to repeat. */
  whenDue?(game: Game<State>, showing: Showing, ports: Ports): void | Promise<void>;
  /** The users for whom `presses.add` works. Their presses come to `whenDue`, and each new frame clears them. */
  pressers?(game: Game<State>): string[];

  script(game: Game<State>, ports: Ports): Script | Promise<Script>;
  /** The seat that won outright, if any did. With it, a chain of rematches keeps its score. */
  winner?(script: Script): number | null;
  scorebook: Scorebook;
  /** What a finished game adds to each person's stats, in seat order. Make each with `earning`. */
  earnings(replay: Replay<Script>): Earning[];
  /** Removes what the game stored outside its own item. It returns when to be called again, or `null` once done. */
  clearUp?(game: Game<State>, ports: Ports): Promise<number | null>;

  // Wrap each import in `lazy`, so that a press which draws nothing does not pay for it.
  lines: Translated<Own>;
  views(): Promise<{ views: Views<State, Script, Own> }>;
}

/**
 * With `null` or a deadline, the game waits for people, and the answer to each move draws the board. With `null`
 * it also costs no ticks. With `afterMs`, the frame stays that long once it shows, and only the dealer draws.
 * `isTimed` says that presses are timed from the frame's appearance, which must then be known exactly.
 */
export type Due = null | { deadline: number } | { afterMs: number; isTimed?: boolean };

/** When the frame that is due appeared, by Discord's clock. */
export interface Showing {
  shownAt: number;
  /** The frame was found on the board at `shownAt`, and may have appeared well before. */
  isGuess?: boolean;
  /** The dealer comes to it after a fault or long after its time, so presses may have been lost. */
  wasInterrupted?: boolean;
}

/** Make one with `codec`, which checks that `write` gives what `schema` reads. */
export interface Codec<Value> {
  schema: GenericSchema<unknown, Value>;
  write(value: Value): unknown;
}

/** Changes the game in place, or says why not. Setting its `ending` ends it. It is never given an ended game. */
export type Move<State = unknown, Given = unknown> = (
  game: Game<State>,
  act: Act & Given,
) => Refusal | undefined | Promise<Refusal | undefined>;

export interface Act {
  caller: Caller;
  now: number;
  ports: Ports;
}

/** A line to tell the caller in private, or a reason that the referee knows. `ignored` is answered in silence. */
export type Refusal = Phrase | 'ignored' | 'over' | 'staleButton' | 'privateBoard' | 'silenced' | 'tryAgain';

/** A line that is put into words once its reader's locale is known. `phrasesOf` makes them. */
export type Phrase = (locale: string) => Promise<string>;
export type Translated<Own> = Record<'en' | 'de' | 'es' | 'fr' | 'pt', () => Promise<{ lines: Own }>>;

export interface MoveButton<State> {
  action: string;
  make(game: Game<State>, act: Act, args: number[]): ReturnType<Move>;
}

export interface OtherButton {
  action: string;
  press(request: Request, game: string, args: number[]): Promise<Reply>;
}

/** Make one with `command`, which types its options. */
export interface Command {
  /** With its subcommand, as in `snap start`. */
  name: string;
  description: Phrase;
  options: Record<string, Option>;
  /** Kinds share a command by each giving it a mode, which its option `mode` chooses. The first is the default. */
  mode?: { name: string; description: Phrase };
  run(request: Request, given: Record<string, unknown>): Promise<Reply>;
}

export interface Option {
  allowed: { readonly min: number; readonly max: number } | readonly string[] | 'user';
  description: Phrase;
  required?: boolean;
}

/** Kinds that share one of these are counted together. */
export interface Quota {
  most: number;
  counts(game: Game, now: number): boolean;
  refusal: Phrase;
}

export interface Views<State, Script, Own extends Lines> {
  /** A game that has no `ending`. The dealer tells frames apart by their embed's title and description. */
  board(look: Look<Own>, game: Game<State>): Message;
  /** `finalFrame` gives it the usual title, seed and buttons. */
  final(look: Look<Own>, replay: Replay<Script>): Message;
  pages(look: Look<Own>, script: Script): ReplayPage[];
  /** The label of the replay's button that jumps to the next highlight. */
  nextHighlight(lines: Own): string;
  /** Whom a page or the transcript names, if not everyone. Each name costs a read. Past the last page is the end. */
  namedSeats?(script: Script, page: number | 'transcript'): number[];
  /** The game as English text, and the record with which its deal can be checked. */
  transcript(names: string[], script: Script): Promise<{ text: string; record: object }>;
  help(lines: Own): Help;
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

export interface ReplayPage {
  embed(): APIEmbed;
  caption: string;
  isHighlight: boolean;
}

/**
 * What a game keeps of each person in each server. Kinds may share one. `Totals` are the person's own, and a
 * `Standing` is what the lists rank, which `/snap reset` clears. Each schema must read `{}` as a newcomer's.
 */
export interface Scorebook<Totals = unknown, Standing = unknown> {
  /** It is stored, and is the `game` of `/snap leaderboard` unless `listedAs` gives another. */
  name: string;
  listedAs?: string;
  totals: GenericSchema<unknown, Totals>;
  standing: GenericSchema<unknown, Standing>;
  /** A person's entries on the lists, by the name of the row that holds each. Always give the same rows. */
  entries(standing: Standing): Record<string, ListEntry>;
  /** Its part of `/snap stats`. */
  fields(request: Request, stats: Stats): Promise<APIEmbedField[]>;
  leaderboard?(request: Request, period: 'month' | 'all' | undefined): Promise<Reply>;
}

/** A list can be ranked by who has the `most` and by who took the `least`. A score above 0 puts someone on it. */
export interface ListEntry {
  list: string;
  most?: number | null;
  least?: number | null;
}

export interface Earning<Totals = unknown, Standing = unknown> {
  book: Scorebook<Totals, Standing>;
  totals?(before: Totals): Totals;
  /** It is left out for someone who joined the game, at `joinedAt`, before a reset, or who is barred. */
  standing?(before: Standing, joinedAt: number): Standing;
}
