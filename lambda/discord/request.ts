import type { GameKind, Phrase, Refusal } from '../door/index.ts';
import type { CardEmojis } from '../drawing/card-emojis.ts';
import { type Message, notice } from '../drawing/message.ts';
import { say } from '../languages/catalogue.ts';
import type { Lines } from '../languages/en.ts';
import type { Posts } from '../posts/port.ts';
import type { Ports } from '../referee/ports.ts';
import type { DiscordApi } from './api.ts';
import { FLAG, RESPONSE } from './constants.ts';
import type { Context } from './interaction.ts';

export interface AnswerSettings {
  api: DiscordApi;
  emojis: CardEmojis;
  privacyPolicyUrl?: string;
  /** With any, the bot plays only in these servers. */
  allowedServers?: string[];
  newSeed(): string;
  /** Whether one more game would slow those under way. Only a bot on one machine has such a limit. */
  isOverloaded?(): boolean;
}

/** One interaction, and everything that answering it needs. */
export interface Request extends AnswerSettings, Context {
  kinds: readonly GameKind[];
  ports: Ports;
  /** Without it, this bot has no token to post with. */
  posts?: Posts;
}

/** The first response to an interaction. */
export interface Reply {
  type: (typeof RESPONSE)[keyof typeof RESPONSE];
  data?: Partial<Message> & { choices?: { name: string; value: string }[] };
  files?: { name: string; text: string }[];
  /** The reply to give if AutoMod refuses this one. Finding that out costs a call to Discord. */
  ifBlocked?(): Promise<Reply>;
  /** Makes the message that takes a deferred response's place. Its request has a later deadline. */
  later?(request: Request): Promise<Reply>;
  /** Told in private afterwards. As the first response, it would keep this press's token from editing the board. */
  aside?: Phrase;
}

/**
 * Takes an interaction that is known to come from Discord, and gives its first response, unless that has already
 * been `sent`. `invalid` is anything that Discord would not send to this bot.
 */
export type Answer = (payload: unknown) => Promise<Reply | 'sent' | 'invalid'>;

export const ACKNOWLEDGE: Reply = { type: RESPONSE.acknowledge };

export function post(data: Message): Reply {
  return { type: RESPONSE.post, data };
}

export function whisper(data: Message): Reply {
  return { type: RESPONSE.post, data: { ...data, flags: FLAG.ephemeral } };
}

/** For a private reply that may take longer than Discord waits. It costs a second call to Discord. */
export function whisperLater(later: Reply['later']): Reply {
  return { type: RESPONSE.defer, data: { flags: FLAG.ephemeral }, later };
}

/** Redraws the pressed message. What `data` leaves out stays as it was. */
export function update(data: Partial<Message>): Reply {
  return { type: RESPONSE.update, data };
}

/** Redraws the pressed message if only the caller sees it, and otherwise makes one that is private. */
export function inPrivate({ caller }: Request, data: Message): Reply {
  return caller.pressed?.isPrivate ? update(data) : whisper(data);
}

/** Answers in private, in the caller's own language. */
export async function tell({ locale }: Context, phrase: Phrase): Promise<Reply> {
  return whisper(notice(await phrase(locale)));
}

/** Replaces the pressed message, such as a question in private, with one line. */
export async function replaceWith({ locale }: Request, phrase: Phrase): Promise<Reply> {
  return update(notice(await phrase(locale)));
}

export function refuseWith(request: Context, refusal: keyof Lines['refusals']): Promise<Reply> {
  return tell(
    request,
    say(({ refusals }) => refusals[refusal]),
  );
}

export async function explain(request: Context, { reason }: Refusal): Promise<Reply> {
  return reason ? tell(request, reason) : ACKNOWLEDGE;
}

/** Says so if Discord would show a board here to the caller alone. */
export function refusePrivateBoard(request: Request): Promise<Reply> | undefined {
  const missing = request.missingPermission;
  return (
    missing &&
    tell(
      request,
      say(({ replies, permissions }) => replies.privateBoard(permissions[missing])),
    )
  );
}
