import type { Embed, Row } from './message-rules.ts';

export interface Person {
  id: string;
  name: string;
  bot?: boolean;
  locale?: string;
  /** Without it, what an ordinary member of a server may do. */
  permissions?: bigint;
}

/** A channel of a server, or a DM where there is no `guild`. */
export interface Place {
  channel: string;
  guild?: string;
  /** Only a Community server has one. Every other server says `en-US`. */
  locale?: string;
  isThread?: boolean;
  /** Replies here turn private for a reason that no interaction shows, such as slow mode. */
  forcesPrivate?: boolean;
  /** The app is installed to the person who types the command, and not to this place. */
  userInstall?: boolean;
}

/** What an admin can withhold from the bot in a channel. */
export type BotPermission =
  'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks' | 'ReadMessageHistory';

export interface CommandData {
  name: string;
  subcommand?: string;
  options?: Record<string, string | number | boolean | Person>;
}

type User = ReturnType<typeof userOf>;

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  content_type: string;
  url: string;
  proxy_url: string;
}

/** Discord's message. An edit makes a new one, so a message that was handed out never changes. */
export interface Message {
  id: string;
  type: number;
  channel_id: string;
  author: User;
  application_id?: string;
  webhook_id?: string;
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  flags: number;
  /** Those whom the content now names, if `allowed_mentions` lets it. They see the message highlighted. */
  mentions: User[];
  mention_roles: string[];
  mention_everyone: boolean;
  pinned: boolean;
  tts: boolean;
  timestamp: string;
  edited_timestamp: string | null;
  /** A post that the bot made unasked has none, and no `application_id` or `webhook_id`. */
  interaction_metadata?: {
    id: string;
    type: number;
    user: User;
    authorizing_integration_owners: Record<string, string>;
    name?: string;
    interacted_message_id?: string;
    /** Only a follow-up has this. */
    original_response_message_id?: string;
  };
  /** Who alone sees an ephemeral message. The bot is never sent this field. */
  privateTo?: string;
  /** The ids of those who were notified when it was posted. No edit changes it, and the bot is never sent it. */
  pinged: string[];
}

export const SUPPRESS_EMBEDS = 4;
export const EPHEMERAL = 64;
export const LOADING = 128;
export const NO_PUSH_NOTIFICATION = 4096;
export const COMPONENTS_V2 = 32768;

export function userOf({ id, name, bot }: Person) {
  return {
    id,
    username: bot ? name : `user${id.slice(-6)}`,
    global_name: bot ? null : name,
    discriminator: '0',
    avatar: null,
    public_flags: 0,
    flags: 0,
    primary_guild: null,
    ...(bot && { bot }),
  };
}

/** A button's label as a person reads it, without the Braille blanks that pad it to a wider target. */
export function labelOf(item: Row['components'][number]): string {
  return item.type === 2 ? (item.label ?? '').replaceAll('\u2800', ' ').trim() : '';
}

export function asSentToBot({ privateTo, pinged, ...message }: Message): object {
  return message;
}
