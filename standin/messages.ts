import type { Clock } from '../lambda/referee/clock.ts';
import { ApiError, invalid } from './api-error.ts';
import { APPLICATION_ID } from './interaction-payload.ts';
import type { MessageBody, Row } from './message-rules.ts';
import type { Upload } from './request-body.ts';
import {
  COMPONENTS_V2,
  EPHEMERAL,
  LOADING,
  type Message,
  NO_PUSH_NOTIFICATION,
  type Person,
  type Place,
  SUPPRESS_EMBEDS,
  userOf,
} from './shapes.ts';

export const BOT: Person = { id: APPLICATION_ID, name: 'Snapwar', bot: true };

export interface Posted {
  message: Message;
  place: Place;
  /** The attachments' contents in base64, by id. */
  files: Record<string, string>;
}

export type ChangeListener = (message: Message, isDeleted: boolean) => void;

export type PingListener = (personId: string, message: Message) => void;

interface Settings {
  clock: Clock;
  newId: () => string;
  editedTimestamps: boolean;
  keepMessages: number;
}

/** The messages of every channel. `draft` and `edited` may refuse, and change nothing until `save`. */
export class Messages {
  readonly listeners: ChangeListener[] = [];
  readonly pingListeners: PingListener[] = [];
  /** In the order of their last change, so that a live board is the last to be dropped. */
  readonly byId = new Map<string, Posted>();
  private readonly deletedChannels = new Set<string>();

  constructor(private readonly settings: Settings) {}

  draft(cause: Message['interaction_metadata'], place: Place, body: MessageBody, uploads: Upload[]): Posted {
    this.expectChannel(place);
    const flags = body.flags ?? 0;
    const message: Message = {
      id: this.settings.newId(),
      type: cause ? (cause.name ? 20 : 19) : 0,
      channel_id: place.channel,
      author: userOf(BOT),
      ...(cause && { application_id: APPLICATION_ID, webhook_id: APPLICATION_ID }),
      content: '',
      embeds: [],
      components: [],
      attachments: [],
      flags,
      mentions: [],
      pinged: [],
      mention_roles: [],
      mention_everyone: false,
      pinned: false,
      tts: false,
      timestamp: this.timestamp(),
      edited_timestamp: null,
      interaction_metadata: cause,
      ...(flags & EPHEMERAL ? { privateTo: cause?.user.id } : {}),
    };
    const blank = { message, place, files: {} };
    if (flags & LOADING) return blank;
    const posted = this.filled(blank, body, uploads);
    posted.message.pinged = notifiedBy(posted.message);
    return posted;
  }

  edited(id: string | undefined, body: MessageBody, uploads: Upload[]): Posted {
    const posted = this.filled(this.find(id), body, uploads);
    posted.message.edited_timestamp = this.settings.editedTimestamps ? this.timestamp() : null;
    return posted;
  }

  find(id: string | undefined): Posted {
    const posted = this.byId.get(id ?? '');
    if (!posted) throw new ApiError('unknownMessage');
    return posted;
  }

  /** Oldest first, private ones included. */
  inChannel(channel: string): Message[] {
    return Array.from(this.byId.values(), ({ message }) => message)
      .filter((message) => message.channel_id === channel)
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  save(posted: Posted): Message {
    const { message } = posted;
    const wasPosted = this.byId.delete(message.id);
    this.byId.set(message.id, posted);
    for (const listener of this.listeners) listener(message, false);
    for (const personId of wasPosted ? [] : message.pinged) {
      for (const listener of this.pingListeners) listener(personId, message);
    }
    for (const stalest of this.byId.keys()) {
      if (this.byId.size <= this.settings.keepMessages) break;
      this.delete(stalest);
    }
    return message;
  }

  removeEmbeds(id: string): void {
    const posted = this.byId.get(id);
    if (!posted) return;
    const { message } = posted;
    this.save({ ...posted, message: { ...message, embeds: [], flags: message.flags | SUPPRESS_EMBEDS } });
  }

  delete(id: string): void {
    const posted = this.byId.get(id);
    if (!posted) return;
    this.byId.delete(id);
    for (const listener of this.listeners) listener(posted.message, true);
  }

  deleteChannel(channel: string): void {
    this.deletedChannels.add(channel);
    for (const [id, { place }] of this.byId) if (place.channel === channel) this.delete(id);
  }

  expectChannel({ channel }: Place): void {
    if (this.deletedChannels.has(channel)) throw new ApiError('unknownChannel');
  }

  /** A field that is left out stays as it was, and `null` clears it. */
  private filled(old: Posted, body: MessageBody, uploads: Upload[]): Posted {
    const { content = old.message.content, embeds = old.message.embeds } = body;
    const { components = old.message.components } = body;
    const { attachments, files } = this.attach(old, body, uploads);
    const suppressed = (body.flags ?? old.message.flags) & SUPPRESS_EMBEDS;
    const message: Message = {
      ...old.message,
      content: content ?? '',
      embeds: embeds ?? [],
      components: numbered(components ?? []),
      attachments,
      flags:
        (old.message.flags & ~(LOADING | SUPPRESS_EMBEDS)) | suppressed | ((body.flags ?? 0) & COMPONENTS_V2),
      mentions: mentioned(content ?? '', body).map((id) => userOf({ id, name: id })),
    };
    const hasText = message.content !== '' || message.embeds.length > 0;
    if (!hasText && message.components.length + attachments.length === 0) throw new ApiError('emptyMessage');
    if (hasText && message.flags & COMPONENTS_V2)
      throw invalid('flags', '32768 rules out content and embeds');
    if (suppressed) message.embeds = [];
    return { message, place: old.place, files };
  }

  private attach(old: Posted, { attachments: listed }: MessageBody, uploads: Upload[]) {
    const isListed = (id: string) => listed === undefined || listed?.some((item) => item.id === id);
    const stray = listed?.find(({ id }) => !(id in old.files) && !uploads.some(({ index }) => index === id));
    if (stray) throw invalid('attachments', `no file has the id ${stray.id}`);

    const attachments = old.message.attachments.filter(({ id }) => isListed(id));
    const files = Object.fromEntries(Object.entries(old.files).filter(([id]) => isListed(id)));
    for (const { index, filename: uploadedAs, type, content } of uploads) {
      const id = this.settings.newId();
      const filename = listed?.find((item) => item.id === index)?.filename ?? uploadedAs;
      const url = `https://cdn.invalid/attachments/${id}/${encodeURIComponent(filename)}`;
      attachments.push({ id, filename, size: content.length, content_type: type, url, proxy_url: url });
      files[id] = content.toString('base64');
    }
    return { attachments, files };
  }

  private timestamp(): string {
    return new Date(this.settings.clock.now()).toISOString().replace('Z', '000+00:00');
  }
}

/** Discord gives every component an id of its own. */
function numbered(rows: Row[]): Row[] {
  let next = 1;
  return rows.map((row) => ({
    ...row,
    id: next++,
    components: row.components.map((item) => ({ ...item, id: next++ })),
  }));
}

/** Whom a new message notifies. A mention in a private one reaches nobody but its reader. */
function notifiedBy({ mentions, flags, privateTo }: Message): string[] {
  if (flags & NO_PUSH_NOTIFICATION) return [];
  return mentions.map(({ id }) => id).filter((id) => !privateTo || id === privateTo);
}

function mentioned(content: string, { allowed_mentions: allowed }: MessageBody): string[] {
  const named = new Set(Array.from(content.matchAll(/(?<!\\)<@!?(\d+)>/g), (match) => match[1] as string));
  return [...named].filter(
    (id) => !allowed || allowed.parse?.includes('users') || allowed.users?.includes(id),
  );
}
