import type { Clock } from '../lambda/referee/clock.ts';
import { ApiError } from './api-error.ts';
import type { Channels } from './channels.ts';
import { APPLICATION_ID } from './interaction-payload.ts';
import type { Interaction, Interactions } from './interactions.ts';
import type { Messages } from './messages.ts';
import { RateLimit } from './rate-limit.ts';
import { readSent, type Sent } from './request-body.ts';
import { asSentToBot, EPHEMERAL, LOADING, type Message } from './shapes.ts';

export type SendKind = 'response' | 'edit' | 'followUp' | 'post';

const CALLBACK = /^\/api\/v10\/interactions\/(\d+)\/([^/]+)\/callback$/;
const WEBHOOK = /^\/api\/v10\/webhooks\/(\d+)\/([^/]+)(?:\/messages\/(@original|\d+))?$/;
const USER_AGENT = /^DiscordBot \(\S+, \S+\)/;

interface Parts {
  clock: Clock;
  messages: Messages;
  interactions: Interactions;
  channels: Channels;
  countEditsPerChannel: boolean;
  announce: (kind: SendKind, payload: unknown) => void;
}

/** Discord's routes. Those for the bot's own token are left to `channels`. A refusal is thrown. */
export class Rest {
  private readonly perToken = new RateLimit(5, 2000, 'user');
  private readonly perChannel = new RateLimit(30, 60_000, 'shared');

  constructor(private readonly parts: Parts) {}

  async handle(request: Request): Promise<Response> {
    if (!USER_AGENT.test(request.headers.get('user-agent') ?? '')) throw new ApiError('badUserAgent');
    const inChannel = this.parts.channels.handle(request);
    if (inChannel) return inChannel;
    const url = new URL(request.url);
    const path = url.pathname.replace('%40', '@');
    if (path === '/api/v10/gateway') return Response.json({ url: 'wss://gateway.invalid' });
    const callback = CALLBACK.exec(path);
    const [, id, token, messageName] = callback ?? WEBHOOK.exec(path) ?? [];
    if (!id || !token) throw new ApiError('noRoute');
    const methods = messageName ? ['GET', 'PATCH', 'DELETE'] : ['POST'];
    if (!methods.includes(request.method)) throw new ApiError('wrongMethod');

    if (callback) {
      const sent = await this.read('response', request);
      const interaction = this.parts.interactions.awaitingAnswer(id, token);
      const message = this.parts.interactions.answer(interaction, sent, 'callback');
      const wantsResult = url.searchParams.get('with_response') === 'true';
      return wantsResult
        ? Response.json(callbackResult(interaction, message))
        : new Response(null, { status: 204 });
    }
    if (id !== APPLICATION_ID) throw new ApiError('unknownToken');
    return this.webhook(request, token, messageName);
  }

  private async webhook(request: Request, token: string, messageName: string | undefined): Promise<Response> {
    const { clock, messages, interactions, countEditsPerChannel } = this.parts;
    const isEdit = request.method === 'PATCH';
    const isFollowUp = request.method === 'POST';
    const sent = isEdit || isFollowUp ? await this.read(isEdit ? 'edit' : 'followUp', request) : undefined;
    const interaction = interactions.openedBy(token);

    const headers = this.perToken.take(token, clock.now());
    if (headers instanceof Response) return headers;
    if (isFollowUp || (isEdit && countEditsPerChannel)) {
      const wider = this.perChannel.take(interaction.place.channel, clock.now());
      if (wider instanceof Response) return wider;
    }

    const reply = (message: Message) => Response.json(asSentToBot(message), { headers });
    if (sent && isFollowUp) return reply(interactions.followUp(interaction, sent));
    const message = interactions.reach(interaction, messageName as string);
    if (sent) return reply(interactions.edit(message.id, sent));
    if (request.method === 'GET') return reply(message);
    messages.delete(message.id);
    return new Response(null, { status: 204, headers });
  }

  private async read(kind: SendKind, request: Request): Promise<Sent> {
    const sent = await readSent(request);
    this.parts.announce(kind, sent.payload);
    return sent;
  }
}

function callbackResult({ cause, answer }: Interaction, message: Message | undefined): object {
  const isShown = message && answer?.type !== 5;
  return {
    interaction: {
      id: cause.id,
      type: cause.type,
      response_message_id: message?.id,
      response_message_loading: message && Boolean(message.flags & LOADING),
      response_message_ephemeral: message && Boolean(message.flags & EPHEMERAL),
    },
    resource: isShown ? { type: answer?.type, message: asSentToBot(message) } : undefined,
  };
}
