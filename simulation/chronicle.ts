import type { Message } from '../standin/discord.ts';
import { interactionIdOf, timeOf } from '../standin/ids.ts';
import { SUPPRESS_EMBEDS } from '../standin/shapes.ts';
import { gameOf, looksAlive, type Screen } from './screen.ts';
import type { World } from './world.ts';

/** A command or a press that someone really made. */
export interface Act {
  id: string;
  at: number;
  user: string;
  channel: string;
  /** A button's action, such as `snap`, or a command, such as `/snap shout`. */
  did: string;
  /** The game of the button. */
  game?: string;
  /** When the bot took it in silence, as it does a shout. */
  acknowledgedAt?: number;
}

/** A public message of a game, as it now stands. */
export interface Board {
  game: string;
  message: Message;
  drawnAt: number;
  isDeleted: boolean;
}

export interface Story {
  id: string;
  channel: string;
  boards: Board[];
  /** Every frame that was shown, or that Discord said was, in order. */
  frames: Screen[];
}

/** What people did and what they saw, with nothing taken from inside the bot. */
export class Chronicle {
  readonly acts = new Map<string, Act>();
  /** The games that had a public board. */
  readonly stories = new Map<string, Story>();
  readonly boards = new Map<string, Board>();
  /** The boards that Discord made private, for as long as they look like boards. */
  readonly hiddenBoards = new Map<string, Message>();
  /** By channel, when Discord last refused, lost or hid one of the bot's edits or looks. */
  readonly hinderedAt = new Map<string, number>();

  constructor(private readonly world: World) {
    world.on('sent', (body) => this.onAct(JSON.parse(body)));
    world.on('replied', (id, body) => {
      const act = this.acts.get(id);
      if (act && body === '{"type":6}') act.acknowledgedAt ??= world.clock.now();
    });
    world.on('hindered', ({ token }) => {
      const act = this.acts.get(interactionIdOf(token) ?? '');
      if (act) this.hinderedAt.set(act.channel, world.clock.now());
    });
    world.on('discord', ({ isUnseen, view, message = '' }) => {
      if (isUnseen && view) this.stories.get(this.boards.get(message)?.game ?? '')?.frames.push(view);
    });
    world.discord.onChange((message, isDeleted) => this.onScreen(message, isDeleted));
  }

  /** What was done in a game's channel once it had opened, but for presses on other games that open none. */
  actsIn({ id, channel }: Story): Act[] {
    const openedAt = timeOf(id);
    return [...this.acts.values()].filter(({ game, ...act }) =>
      game && act.did !== 'rematch'
        ? game === id
        : act.channel === channel && act.at >= openedAt && act.id !== id,
    );
  }

  private onAct({ id, channel_id: channel, member, data }: Payload): void {
    const [action, game] = data.custom_id?.split(':') ?? [];
    const subcommand = data.options?.find(({ type }) => type === 1)?.name ?? '';
    const did = action ?? `/${data.name} ${subcommand}`.trim();
    this.acts.set(id, { id, at: timeOf(id), user: member.user.id, channel, did, game });
  }

  private onScreen(message: Message, isDeleted: boolean): void {
    if (message.privateTo && looksAlive(message)) this.hiddenBoards.set(message.id, message);
    else this.hiddenBoards.delete(message.id);
    const known = this.boards.get(message.id);
    const game = known?.game ?? gameOf(message);
    if (!game || message.privateTo) return;
    const story = this.stories.get(game) ?? { id: game, channel: message.channel_id, boards: [], frames: [] };
    const drawnAt = known && message.flags & SUPPRESS_EMBEDS ? known.drawnAt : this.world.clock.now();
    const board = Object.assign(known ?? { game }, { message, drawnAt, isDeleted });
    this.stories.set(game, story);
    this.boards.set(message.id, board);
    if (!known) story.boards.push(board);
    if (!isDeleted) story.frames.push(message);
  }
}

interface Payload {
  id: string;
  channel_id: string;
  member: { user: { id: string } };
  data: { custom_id?: string; name?: string; options?: { type: number; name: string }[] };
}
