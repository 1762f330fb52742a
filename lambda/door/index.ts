// The door between a game and the referee. A game imports this module, the kit and the core, and nothing else.
// It says what its rules do, as data. The referee stores that, keeps the time and talks to Discord.
// test/lambda/games/toy-game.ts is a whole game in one file.
import type { Phrase, Translated } from '../languages/catalogue.ts';
import type { Answer, Command, GameButton, Visit } from './commands.ts';
import type { Game, Moment, Over, Progress, Shouting, Stopping } from './moves.ts';
import type { Morning, PostPart } from './posts.ts';
import type { Earning, Scorebook } from './scores.ts';
import type { Codec, Past, Replay } from './stored.ts';
import type { Button, Message, Views } from './views.ts';

export * from './buttons.ts';
export * from './commands.ts';
export * from './moves.ts';
export * from './posts.ts';
export * from './scores.ts';
export * from './stored.ts';
export * from './views.ts';

/** `State` is a live game's own data, `Script` is all that determines a finished one, and `Lines` are its words. */
export interface GameKind<State = unknown, Script = unknown, Lines = unknown> {
  /** It is stored with the game's items, so it never changes. */
  name: string;
  /** Who sees the board. One that only its `player` sees is drawn only by answers, so it can have no deadline. */
  audience: 'channel' | 'player';
  stored: { state: Codec<State>; script: Codec<Script> };
  /** The first opens a game. */
  commands: [Command<Visit<State, Script>, Answer<State>>, ...Command<Visit<State, Script>, Answer<State>>[]];
  /** Make each with `move`, `onReplay` or `onButton`. Only moves may share an action with another kind's. */
  buttons: GameButton<State, Script>[];
  rematch(visit: Visit<State, Script>, replay: Replay<Script>): Answer<State> | Promise<Answer<State>>;
  /** A line for `/snap games`, about something that the visitor can do today. */
  reminder?(visit: Visit<State, Script>): Promise<{ text: string; button?: Button }>;
  /** What someone is told who tries to play without a seat. */
  stranger: Phrase;
  /** How many active games one person may host. Kinds that share the object are counted together. */
  quota?: { most: number; refusal: Phrase };

  /** Moves the game on when a frame has had its time, or a wait its deadline. */
  whenDue?(game: Game<State>, moment: Moment): Progress | Promise<Progress>;
  /** How it ends before its time. Without this, it is cancelled and counts for nothing, and nobody can claim it. */
  stop?(game: Game<State>, stopping: Stopping): Over | Promise<Over>;
  /** For a game in which people race to press. */
  shouts?: Shouting<State>;

  script(game: Game<State>, past: Past): Script;
  /** The seat that won outright, if any did. With it, a chain of rematches keeps its score. */
  winner?(script: Script): number | null;
  scorebook: Scorebook;
  /** What a finished game adds to each person's stats, in seat order. Make each with `earning`. */
  earnings(replay: Replay<Script>): Earning[];

  /** Its part of a server's morning post. */
  morning?(morning: Morning<Lines>): Promise<PostPart>;
  /** The weekly invitation, with a button that opens a game. The first kind that has one is used. */
  invitation?(lines: Lines): Promise<Message>;

  // Wrap each import in `lazy`, so that a press which draws nothing does not pay for loading it.
  lines: Translated<Lines>;
  views(): Promise<{ views: Views<State, Script, Lines> }>;
}
