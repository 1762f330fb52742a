import type { Clock } from '../lambda/referee/clock.ts';
import { ApiError, invalid } from './api-error.ts';
import type { AutoMod } from './automod.ts';
import { interactionIdOf, timeOf } from './ids.ts';
import {
  type Choice,
  type MessageBody,
  parseChoices,
  parseFirstResponse,
  parseMessageBody,
} from './message-rules.ts';
import type { Messages, Posted } from './messages.ts';
import type { Sent } from './request-body.ts';
import {
  COMPONENTS_V2,
  EPHEMERAL,
  LOADING,
  type Message,
  NO_PUSH_NOTIFICATION,
  type Place,
  SUPPRESS_EMBEDS,
} from './shapes.ts';

export const FIRST_RESPONSE_MS = 3000;
/** The type of the interaction that is sent while someone types in an option. */
export const AUTOCOMPLETE = 4;
const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const SETTABLE_FLAGS = SUPPRESS_EMBEDS | EPHEMERAL | NO_PUSH_NOTIFICATION | COMPONENTS_V2;

export interface Interaction {
  cause: NonNullable<Message['interaction_metadata']>;
  place: Place;
  mayReplyInPublic: boolean;
  /** The first response. Until there is one, the token opens nothing. */
  answer?: { type: number; at: number; originalId?: string; choices?: Choice[] };
  hasFailed?: boolean;
  followUpIds: string[];
}

/** The interactions of the last 15 minutes, and what the bot may do with each one's token. */
export class Interactions {
  readonly byId = new Map<string, Interaction>();

  constructor(
    private readonly clock: Clock,
    private readonly messages: Messages,
    private readonly autoMod: AutoMod,
    private readonly violations: string[],
  ) {}

  add(interaction: Interaction): void {
    for (const oldest of this.byId.keys()) {
      if (!this.isExpired(oldest)) break;
      this.byId.delete(oldest);
    }
    this.byId.set(interaction.cause.id, interaction);
  }

  awaitingAnswer(id: string, token: string): Interaction {
    const interaction = interactionIdOf(token) === id ? this.byId.get(id) : undefined;
    if (interaction?.answer) throw new ApiError('answeredAlready');
    if (!interaction || interaction.hasFailed) throw new ApiError('unknownInteraction');
    return interaction;
  }

  openedBy(token: string): Interaction {
    const id = interactionIdOf(token);
    if (id && this.isExpired(id)) throw new ApiError('expiredToken');
    const interaction = this.byId.get(id ?? '');
    if (!interaction?.answer?.originalId) throw new ApiError('unknownToken');
    this.messages.expectChannel(interaction.place);
    return interaction;
  }

  /** Applies the first response, and returns the message that it made or changed. */
  answer(
    interaction: Interaction,
    { payload, uploads }: Sent,
    route: 'inline' | 'callback' = 'inline',
  ): Message | undefined {
    this.messages.expectChannel(interaction.place);
    if (interaction.cause.type === AUTOCOMPLETE) {
      interaction.answer = { type: 8, at: this.clock.now(), choices: parseChoices(payload) };
      return undefined;
    }
    const { type, data } = parseFirstResponse(payload);
    const pressedId = interaction.cause.interacted_message_id;
    const hasData = Object.keys(data).length > 0;
    if (type >= 6 && !pressedId) throw invalid('type', `${type} cannot answer a slash command`);
    if (type === 5 && (data.flags ?? 0) & ~EPHEMERAL) throw invalid('data.flags', 'type 5 allows only 64');

    let posted: Posted | undefined;
    if (type === 4) posted = this.draft(interaction, data, uploads);
    if (type === 5) posted = this.draft(interaction, data, [], LOADING);
    if (type === 7 && hasData) {
      const edited = this.edited(pressedId, data, uploads);
      // An inline reply gets no error back, so the message just stays as it was.
      if (!this.isBlocked(edited, data)) posted = edited;
      else if (route === 'callback') throw new ApiError('blockedByAutoMod');
    }
    // Set before the save, so that a snapshot taken by a listener holds the token along with its message.
    interaction.answer = {
      type,
      at: this.clock.now(),
      originalId: posted?.message.id ?? pressedId,
    };
    return posted && this.messages.save(posted);
  }

  /** The message that `name`, an id or `@original`, stands for, if this token reaches it. */
  reach(interaction: Interaction, name: string): Message {
    const { answer, followUpIds, cause } = interaction;
    const { message } = this.messages.find(name === '@original' ? answer?.originalId : name);
    const isOwn = message.id === answer?.originalId || followUpIds.includes(message.id);
    const isPressedInPrivate = message.privateTo && message.id === cause.interacted_message_id;
    if (!isOwn && !isPressedInPrivate) throw new ApiError('unknownMessage');
    return message;
  }

  edit(messageId: string, { payload, uploads }: Sent): Message {
    const body = parseMessageBody(payload);
    const edited = this.edited(messageId, body, uploads);
    if (this.isBlocked(edited, body)) throw new ApiError('blockedByAutoMod');
    return this.messages.save(edited);
  }

  followUp(interaction: Interaction, sent: Sent): Message {
    const original = this.messages.byId.get(interaction.answer?.originalId ?? '')?.message;
    if (interaction.answer?.type === 5 && !original) throw new ApiError('unknownMessage');
    if (original && original.flags & LOADING) return this.edit(original.id, sent);
    if (interaction.place.userInstall && interaction.followUpIds.length >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError('tooManyFollowUps');
    }
    const cause = { ...interaction.cause, original_response_message_id: interaction.answer?.originalId };
    const posted = this.draft({ ...interaction, cause }, parseMessageBody(sent.payload), sent.uploads);
    interaction.followUpIds.push(posted.message.id);
    return this.messages.save(posted);
  }

  private draft(interaction: Interaction, body: MessageBody, uploads: Sent['uploads'], loading = 0): Posted {
    const asked = body.flags ?? 0;
    if (asked & ~SETTABLE_FLAGS) throw invalid('flags', `${asked} holds a flag that a bot cannot set`);
    if (!loading) this.expectAllowedMentions(body);
    const mayBePublic = interaction.mayReplyInPublic && !this.autoMod.blocks(interaction.place, body);
    const flags = asked | loading | (mayBePublic ? 0 : EPHEMERAL);
    return this.messages.draft(interaction.cause, interaction.place, { ...body, flags }, uploads);
  }

  private edited(messageId: string | undefined, body: MessageBody, uploads: Sent['uploads']): Posted {
    this.expectAllowedMentions(body);
    return this.messages.edited(messageId, body, uploads);
  }

  private isBlocked({ message, place }: Posted, body: MessageBody): boolean {
    return !message.privateTo && this.autoMod.blocks(place, body);
  }

  /** Discord takes such a message, and pings whoever it happens to name. */
  private expectAllowedMentions(body: MessageBody): void {
    if (!body.allowed_mentions) this.violations.push('a message was sent without allowed_mentions');
  }

  private isExpired(id: string): boolean {
    return this.clock.now() - timeOf(id) >= TOKEN_LIFE_MS;
  }
}
