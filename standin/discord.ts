import { generateKeyPairSync, sign } from 'node:crypto';
import type { Clock } from '../lambda/referee/clock.ts';
import { ApiError } from './api-error.ts';
import { AutoMod } from './automod.ts';
import { Channels } from './channels.ts';
import { snowflake, timeOf, tokenFor } from './ids.ts';
import {
  APPLICATION_ID,
  commandPayload,
  installationOwners,
  mayReplyInPublic,
  setting,
} from './interaction-payload.ts';
import { AUTOCOMPLETE, FIRST_RESPONSE_MS, type Interaction, Interactions } from './interactions.ts';
import type { Choice } from './message-rules.ts';
import { BOT, type ChangeListener, Messages, type PingListener, type Posted } from './messages.ts';
import { fromJson } from './request-body.ts';
import { Rest, type SendKind } from './rest.ts';
import { asSentToBot, type CommandData, type Message, type Person, type Place, userOf } from './shapes.ts';

export type { CommandData, Message, Person, Place };

/** Takes a signed interaction to the bot, and brings back its answer. */
export type Deliver = (request: {
  headers: Record<string, string>;
  body: string;
}) => Promise<{ status: number; body: string }>;

export interface Outcome {
  id: string;
  /** False where Discord would show "This interaction failed". */
  ok: boolean;
  type?: number;
  /** The message that the first response made or changed, as it is now. */
  message?: Message;
  /** What the bot offered, in answer to `autocomplete`. */
  choices?: Choice[];
  tookMs: number;
}

export interface Snapshot {
  idsMade: number;
  messages: Posted[];
  interactions: Interaction[];
}

interface Options {
  clock: Clock;
  deliver: Deliver;
  /** Reports differ on whether Discord stamps an edit made with a token. */
  editedTimestamps?: boolean;
  /** Reports differ on whether edits count towards a channel's 30 messages a minute. */
  countEditsPerChannel?: boolean;
  /** Past this many, the message that has gone longest unchanged is deleted. Without it, all are kept. */
  keepMessages?: number;
}

/** A strict Discord, with no sockets and no time but its clock's. */
export class StandIn {
  private readonly keys = generateKeyPairSync('ed25519');
  readonly publicKey = this.keys.publicKey
    .export({ type: 'spki', format: 'der' })
    .subarray(-32)
    .toString('hex');
  readonly applicationId = APPLICATION_ID;
  readonly bot = BOT;
  /** Each rule that the bot has broken. */
  readonly violations: string[] = [];
  readonly autoMod = new AutoMod();
  readonly channels: Channels;

  private readonly clock: Clock;
  private readonly deliver: Deliver;
  private readonly store: Messages;
  private readonly interactions: Interactions;
  private readonly routes: Rest;
  private readonly sendListeners: ((kind: SendKind, payload: unknown) => void)[] = [];
  private idsMade = 0;

  constructor(options: Options) {
    const { clock, editedTimestamps = true, countEditsPerChannel = false, keepMessages = Infinity } = options;
    this.clock = clock;
    this.deliver = options.deliver;
    this.store = new Messages({ clock, editedTimestamps, keepMessages, newId: () => this.newId() });
    this.interactions = new Interactions(clock, this.store, this.autoMod, this.violations);
    this.channels = new Channels(clock, this.store, (payload) => this.announce('post', payload));
    this.routes = new Rest({
      clock,
      channels: this.channels,
      messages: this.store,
      interactions: this.interactions,
      countEditsPerChannel,
      announce: (kind, payload) => this.announce(kind, payload),
    });
  }

  /** Sends `data` as it is, so that a test can send what Discord's own form would refuse. */
  command(person: Person, place: Place, data: CommandData): Promise<Outcome> {
    const cause = {
      type: 2,
      name: [data.name, data.subcommand].join(' ').trim(),
      authorizing_integration_owners: installationOwners(person, place),
    };
    return this.interact(person, place, cause, { data: commandPayload(data, place) });
  }

  /** Asks what the bot offers for the option named `focused`, whose value in `data` is what has been typed so far. */
  autocomplete(person: Person, place: Place, data: CommandData, focused: string): Promise<Outcome> {
    const cause = { type: AUTOCOMPLETE, authorizing_integration_owners: installationOwners(person, place) };
    return this.interact(person, place, cause, { data: commandPayload(data, place, focused) });
  }

  /** Sends `customId` even if it has left the message, as a screen that lags behind would. */
  async press(person: Person, messageId: string, customId: string): Promise<Outcome> {
    const posted = this.store.byId.get(messageId);
    if (!posted) return { id: this.newId(), ok: false, tookMs: 0 };
    const authorizing_integration_owners =
      posted.message.interaction_metadata?.authorizing_integration_owners ??
      installationOwners(person, posted.place);
    const cause = { type: 3, interacted_message_id: messageId, authorizing_integration_owners };
    const fields = { data: { custom_id: customId, component_type: 2 }, message: asSentToBot(posted.message) };
    return this.interact(person, posted.place, cause, fields);
  }

  /** Answers a call from the bot to a path under `/api/v10`. */
  rest(request: Request): Promise<Response> {
    return this.routes.handle(request).catch((error) => this.note(request.method, error).toResponse());
  }

  /** Oldest first, private ones included. */
  messages(channel: string): Message[] {
    return this.store.inChannel(channel);
  }

  attachment(id: string): Buffer | undefined {
    const owner = [...this.store.byId.values()].find(({ files }) => Object.hasOwn(files, id));
    return owner && Buffer.from(owner.files[id] as string, 'base64');
  }

  deleteMessage(id: string): void {
    this.store.delete(id);
  }

  /** Deletes a channel or a thread, with its messages. The bot is not told, and its calls there get 10003. */
  deleteChannel(channel: string): void {
    this.store.deleteChannel(channel);
  }

  /** A moderator's Remove Embeds. The message has none until an edit sends `flags` without 4. */
  removeEmbeds(id: string): void {
    this.store.removeEmbeds(id);
  }

  /** Hears of each message that is made, edited or deleted. */
  onChange(listener: ChangeListener): void {
    this.store.listeners.push(listener);
  }

  /** Hears of each person whom a new message notifies. */
  onPing(listener: PingListener): void {
    this.store.pingListeners.push(listener);
  }

  /** Hears of each payload that the bot sends, before it is checked. */
  onSend(listener: (kind: SendKind, payload: unknown) => void): void {
    this.sendListeners.push(listener);
  }

  /** Plain JSON. The signing key is left out, since a bot is told the public key whenever it starts. */
  snapshot(): Snapshot {
    const interactions = [...this.interactions.byId.values()].filter(({ answer }) => answer?.originalId);
    return { idsMade: this.idsMade, messages: [...this.store.byId.values()], interactions };
  }

  restore({ idsMade, messages, interactions }: Snapshot): void {
    this.idsMade = idsMade;
    for (const posted of messages) this.store.byId.set(posted.message.id, posted);
    for (const { place } of messages) this.channels.add(place);
    for (const interaction of interactions) this.interactions.add(interaction);
  }

  private async interact(
    person: Person,
    place: Place,
    cause: Omit<Interaction['cause'], 'id' | 'user'>,
    fields: object,
  ): Promise<Outcome> {
    const id = this.newId();
    const interaction: Interaction = {
      cause: { ...cause, id, user: userOf(person) },
      place,
      mayReplyInPublic: mayReplyInPublic(person, place),
      followUpIds: [],
    };
    this.interactions.add(interaction);
    this.channels.add(place);
    const { type, authorizing_integration_owners } = cause;
    const head = { id, type, token: tokenFor(id), authorizing_integration_owners };
    const where = setting(person, place, this.channels.deniedIn(place.channel));
    await this.exchange(interaction, JSON.stringify({ ...head, ...where, ...fields }));

    const { answer } = interaction;
    if (!answer) return { id, ok: false, tookMs: this.clock.now() - timeOf(id) };
    const message = answer.type === 6 ? undefined : this.store.byId.get(answer.originalId ?? '')?.message;
    return {
      id,
      ok: true,
      type: answer.type,
      message,
      choices: answer.choices,
      tookMs: answer.at - timeOf(id),
    };
  }

  /** Ends when the bot has replied, has proved unreachable, or has run out of time. */
  private exchange(interaction: Interaction, body: string): Promise<void> {
    const isOpen = () => !interaction.answer && !interaction.hasFailed;
    return new Promise((resolve, reject) => {
      const close = () => {
        if (isOpen()) interaction.hasFailed = true;
        cancelDeadline();
        resolve();
      };
      const cancelDeadline = this.clock.after(FIRST_RESPONSE_MS, () => {
        if (isOpen()) this.violations.push(`no first response within ${FIRST_RESPONSE_MS} ms`);
        close();
      });
      this.deliver({ headers: this.signedHeaders(body), body })
        .then((reply) => {
          if (isOpen()) this.takeReply(interaction, reply);
          close();
        }, close)
        .catch(reject);
    });
  }

  private takeReply(interaction: Interaction, { status, body }: Awaited<ReturnType<Deliver>>): void {
    if (status === 202) this.violations.push('202 was answered with no callback made');
    if (status !== 200) return;
    try {
      const sent = fromJson(body);
      this.announce('response', sent.payload);
      this.interactions.answer(interaction, sent);
    } catch (error) {
      this.note('first response', error);
    }
  }

  private signedHeaders(body: string): Record<string, string> {
    const timestamp = String(Math.floor(this.clock.now() / 1000));
    return {
      'content-type': 'application/json',
      'x-signature-ed25519': sign(null, Buffer.from(timestamp + body), this.keys.privateKey).toString('hex'),
      'x-signature-timestamp': timestamp,
    };
  }

  private note(call: string, error: unknown): ApiError {
    if (!(error instanceof ApiError)) throw error;
    if (error.isViolation) this.violations.push(`${call}: ${error.message}`);
    return error;
  }

  private announce(kind: SendKind, payload: unknown): void {
    for (const listener of this.sendListeners) listener(kind, payload);
  }

  private newId(): string {
    return snowflake(this.clock.now(), this.idsMade++);
  }
}
