// A command, or a button that is no move, gets a visit and returns an answer.
import type { APIEmbedField } from 'discord.js';
import type { Look, Message } from '../drawing/message.ts';
import type { Phrase, Translated } from '../languages/catalogue.ts';
import type { ButtonType } from './buttons.ts';
import { type Act, type Game, type Move, type Next, type Person, type Refusal, refuse } from './moves.ts';
import type { Club, PersonalRecord, Scorebook, ShownList } from './scores.ts';
import type { Replay } from './stored.ts';

export { together } from '../together.ts';

/** Who has come, and what a game may look up for them. Each look-up costs a read or a few. */
export interface Visit<State = unknown, Script = unknown> extends Act {
  /** No other visit has it. A game that this one opens takes it as its own. */
  id: string;
  /** They are in the bot's own DM, where nobody else can join them. */
  isAlone: boolean;
  /** The person's own language. */
  locale: string;
  /** For a message that only the `player` will see, or for one in the `channel`, which has the server's language. */
  look<Lines>(lines: Translated<Lines>, audience: 'player' | 'channel'): Promise<Look<Lines>>;
  club(): Promise<Club>;
  totals<Totals>(book: Scorebook<Totals>): Promise<Totals>;
  record<Totals, Standing>(book: Scorebook<Totals, Standing>): Promise<PersonalRecord<Totals, Standing>>;
  /** A field for each of these lists that has anyone on it. */
  leaders(book: Scorebook, lists: ShownList[]): Promise<APIEmbedField[]>;
  /** The name of whoever had this seat, or `null` if they have asked to be forgotten. */
  nameIn(replay: Replay, seat: number): Promise<string | null>;
  /** The id of the last game that took this slot. */
  holderOf(slot: string): Promise<string | null>;
  find(game: string): Promise<Found<State, Script>>;
  /** Makes a move for a button in a private message. */
  play(game: string, move: Move<State>): Promise<Found<State, Script> & { refusal?: Refusal }>;
}

export interface Found<State, Script> {
  /** `null` once it is over and its replay is stored, or if it is gone. */
  game: Game<State> | null;
  isActive: boolean;
  /** `null` if the game is over. */
  board(): Promise<Message | null>;
  replay(): Promise<Replay<Script> | null>;
}

export type Answer<State = unknown> = Refusal | Screen | Opening<State> | Meeting<State>;

export interface Screen {
  is: 'screen';
  message: Message;
  /** A message for the `player` replaces the one that they pressed, if that is private too. */
  audience: 'player' | 'channel';
  /** Only the first visit with this key gets to show it. Later ones are told `otherwise`. */
  once?: { key: string; otherwise: Phrase };
}

/** Opens a game, and answers with its board. */
export interface Opening<State> {
  is: 'opening';
  begin(start: Start): { people: Person[]; state: State; next: Next };
  slot?: Slot<State> | ChannelSlot<State>;
}

export interface Start {
  seed: string;
  now: number;
  /** The server's choice, if it has made one. */
  pace?: 'fast' | 'normal' | 'relaxed';
}

/** Something that holds one game at a time, such as a pair of rivals. */
export interface Slot<State> {
  /** It is stored. */
  key: string;
  /** Whether a new game may take the slot from the last, which is `null` unless it is active. It may be of any kind. */
  isFree(holder: Pick<Game, 'people' | 'next'> | null): boolean;
  /** A game that is still going is called off when another takes its slot. Otherwise it plays on. */
  endsHolder?: boolean;
  /** `id` is that of the game in the slot. */
  whenTaken(id: string): Answer<State> | Promise<Answer<State>>;
}

/** A channel holds one such game at a time. `/snap shout`, `board` and `stop` reach it. */
export interface ChannelSlot<State> {
  holds: 'channel';
  /** Made for someone who presses a button to open this kind of game, and finds one open. */
  join?(...given: Parameters<Move<State>>): ReturnType<Move<State>>;
}

/** Makes a move in a game that is open already, and brings its board or links to it. */
export interface Meeting<State> {
  is: 'meeting';
  game: string;
  move(...given: Parameters<Move<State>>): ReturnType<Move<State>>;
}

export function open<State>(begin: Opening<State>['begin'], slot?: Opening<State>['slot']): Opening<State> {
  return { is: 'opening', begin, slot };
}

export function show(audience: Screen['audience'], message: Message, once?: Screen['once']): Screen {
  return { is: 'screen', message, audience, once };
}

type Args<Name extends string> = Record<Name, number>;
type Answering<State> = Answer<State> | Promise<Answer<State>>;

export type GameButton<State = unknown, Script = unknown> = { type: ButtonType<string> } & (
  | {
      on: 'board';
      isOpenToAll: boolean;
      make(...given: Parameters<Move<State, { args: Args<string> }>>): ReturnType<Move>;
    }
  | {
      on: 'replay';
      of?: string;
      press(visit: Visit<State, Script>, replay: Replay<Script>): Answering<State>;
    }
  | {
      on: 'any message';
      press(visit: Visit<State, Script>, id: string, args: Args<string>): Answering<State>;
    }
);

/** A button on the board. Only those with a seat may press it, unless it is for `anyone`. */
export function move<State, Script, Name extends string>(
  type: ButtonType<Name>,
  make: Move<State, { args: Args<Name> }>,
  who: 'players' | 'anyone' = 'players',
): GameButton<State, Script> {
  return { type: type as ButtonType<string>, on: 'board', isOpenToAll: who === 'anyone', make };
}

/** A button on the board with which anyone may ask something. It changes nothing, and is answered in private. */
export function question<State, Script>(
  type: ButtonType,
  answer: (game: Game<State>, seat: number) => Phrase,
): GameButton<State, Script> {
  return move(type, (game, { seat }) => refuse(answer(game, seat)), 'anyone');
}

/** A button that holds the id of a finished game of this kind, or of the kind that `of` names. */
export function onReplay<State, Script>(
  type: ButtonType,
  press: (visit: Visit<State, Script>, replay: Replay<Script>) => Answering<State>,
  of?: string,
): GameButton<State, Script> {
  return { type: type as ButtonType<string>, on: 'replay', of, press };
}

export function onButton<State, Script, Name extends string>(
  type: ButtonType<Name>,
  press: (visit: Visit<State, Script>, id: string, args: Args<Name>) => Answering<State>,
): GameButton<State, Script> {
  return { type: type as ButtonType<string>, on: 'any message', press };
}

export interface Command<Who, Result> {
  /** With its subcommand, as in `snap start`. */
  name: string;
  description: Phrase;
  options: Record<string, Option>;
  /**
   * Kinds share a command by each giving it a mode, which its option `mode` chooses. The default is the first that
   * takes every option that was given, and was given the one that it `needs`.
   */
  mode?: { name: string; description: Phrase; needs?: string };
  run(who: Who, given: Record<string, unknown>): Result | Promise<Result>;
}

export interface Option {
  allowed: { readonly min: number; readonly max: number } | readonly string[] | 'user' | Choices<string>;
  description: Phrase;
  required?: boolean;
}

/** Words that are too many for Discord's list of 25. They are suggested as the person types. */
export interface Choices<Value extends string> {
  /** `null` if the text is none of them. */
  read(typed: string): Value | null;
  /** The likeliest first. A `name` is what the person sees. */
  suggest(typed: string, locale: string): Promise<{ name: string; value: Value }[]>;
  /** Finishes the sentence "This option must be", with an example. */
  expected: Phrase;
}

export interface NamedUser extends Person {
  is: 'person' | 'this bot' | 'another bot';
  /** Discord says that they cannot see this channel. */
  isShutOut: boolean;
}

type ValueOf<Allowed> = Allowed extends 'user'
  ? NamedUser
  : Allowed extends readonly string[]
    ? Allowed[number]
    : Allowed extends Choices<infer Value>
      ? Value
      : number;

type Given<Options extends Record<string, Option>> = {
  -readonly [Name in keyof Options]:
    | ValueOf<Options[Name]['allowed']>
    | (Options[Name]['required'] extends true ? never : undefined);
};

/** One description serves to register a command, to check its options and to run it. */
export function command<const Options extends Record<string, Option>, Who, Result>(
  name: string,
  description: Phrase,
  options: Options,
  run: (who: Who, given: Given<Options>) => NoInfer<Result> | Promise<NoInfer<Result>>,
): Command<Who, Result> {
  return { name, description, options, run };
}
