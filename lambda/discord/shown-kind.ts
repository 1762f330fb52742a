import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { AnyGame, Game } from '../referee/game.ts';
import type { Replay, Stats } from '../referee/ports.ts';
import type { Rules } from '../referee/rules.ts';
import type { CommandSpec } from './command-spec.ts';
import type { Lines } from './languages/en.ts';
import type { OnButton, Request } from './request.ts';
import type { Reply } from './responses.ts';
import type { Button, Look } from './views/message.ts';

/** A button on a board. `action` names the move that it makes. */
export interface Action {
  action: string;
  label: string;
  style?: Button['style'];
}

export interface ReplayPage {
  embed(): APIEmbed;
  caption: string;
  /** One that the last button jumps to. */
  isHighlight: boolean;
}

/** What the Discord layer needs to know of a kind of game. */
export interface ShownKind<Live extends AnyGame = Game, Script = unknown> extends Rules<Live, Script> {
  /** The first opens a game. */
  commands: [CommandSpec, ...CommandSpec[]];
  rematch(request: Request, replay: Replay<Script>): Promise<Reply>;
  /** Its buttons that are not moves, by action. */
  buttons: Record<string, OnButton>;
  views: {
    /** Any frame but a paused, closed or final one. Two in a row must differ in their titles. */
    board(look: Look, game: Live): APIEmbed;
    actions(lines: Lines, game: Live): Action[];
    /** Beyond those that every final frame has. */
    finalActions(lines: Lines): Action[];
    /** Whether it began with a lobby or a challenge, which showed the fingerprint. */
    hadLobby(game: Live): boolean;
    /** The lines of the final frame. */
    ending(look: Look, script: Script): string[];
    pages(look: Look, script: Script): ReplayPage[];
    /** Whom a page or the transcript names, since each name costs a read. Past the last page comes the ending. */
    namedSeats(replay: Replay<Script>, page: number | 'transcript'): number[];
    nextHighlight(lines: Lines): string;
    /** The game as English text, and the record with which its deal can be checked. */
    transcript(look: Look, script: Script): { text: string; record: object };
    stats(lines: Lines, stats: Stats): APIEmbedField[];
    /** Paragraphs. */
    help(lines: Lines): string[];
  };
}
