import type { Clock } from '../lambda/referee/clock.ts';
import { ApiError, invalid } from './api-error.ts';
import { parseChannelPost } from './message-rules.ts';
import type { Messages } from './messages.ts';
import { RateLimit } from './rate-limit.ts';
import { readSent } from './request-body.ts';
import { asSentToBot, type BotPermission, type Message, type Place } from './shapes.ts';

const ROUTE = /^\/api\/v10\/channels\/(\d+)\/messages$/;
/** Discord says only "a few minutes", so this is the least that those words can mean. */
const NONCE_MS = 2 * 60_000;
const HISTORY = { usual: 50, most: 100 } as const;

/** Discord's routes for a bot's own token: posting in a channel, and reading its history. A refusal is thrown. */
export class Channels {
  /** Change it, as the portal's Reset Token does, and the old one gets 401. */
  botToken = `${'M'.repeat(26)}.abcdef.${'x'.repeat(38)}`;
  /** How many answers were 401, 403 or 429. Discord blocks an address that gets too many. */
  invalidRequests = 0;

  private readonly places = new Map<string, Place>();
  private readonly denied = new Map<string, BotPermission[]>();
  private readonly locked = new Set<string>();
  private readonly nonces = new Map<string, { at: number; message: Message }>();
  private readonly global = new RateLimit(50, 1000, 'global');
  private readonly perChannel = new RateLimit(5, 5000, 'user');

  constructor(
    private readonly clock: Clock,
    private readonly messages: Messages,
    private readonly announce: (payload: unknown) => void,
  ) {}

  /** Makes a channel known. Anything that a person does in one does that too. */
  add(place: Place): void {
    this.places.set(place.channel, place);
  }

  /** The bot has every permission in the channel but these. */
  deny(channel: string, ...permissions: BotPermission[]): void {
    this.denied.set(channel, permissions);
  }

  deniedIn(channel: string): BotPermission[] {
    return this.denied.get(channel) ?? [];
  }

  lockThread(channel: string): void {
    this.locked.add(channel);
  }

  /** `undefined` if the request is for another route. */
  handle(request: Request): Promise<Response> | undefined {
    const channel = ROUTE.exec(new URL(request.url).pathname)?.[1];
    if (!channel) return undefined;
    return this.answer(request, channel).then(
      (response) => this.counted(response),
      (error) => Promise.reject(error instanceof ApiError ? this.counted(error) : error),
    );
  }

  private counted<Answer extends { status: number }>(answer: Answer): Answer {
    if ([401, 403, 429].includes(answer.status)) this.invalidRequests++;
    return answer;
  }

  private async answer(request: Request, channel: string): Promise<Response> {
    if (request.headers.get('authorization') !== `Bot ${this.botToken}`) throw new ApiError('unauthorized');
    const overall = this.global.take('bot', this.clock.now());
    if (overall instanceof Response) return overall;

    const place = this.places.get(channel);
    if (!place) throw new ApiError('unknownChannel');
    this.messages.expectChannel(place);
    if (place.userInstall || this.deniedIn(channel).includes('ViewChannel'))
      throw new ApiError('missingAccess');
    if (request.method === 'GET') return this.history(place, new URL(request.url).searchParams);
    if (request.method !== 'POST') throw new ApiError('wrongMethod');
    return this.post(place, request);
  }

  private async post(place: Place, request: Request): Promise<Response> {
    const { payload, uploads } = await readSent(request);
    this.announce(payload);
    const { nonce, enforce_nonce: isEnforced, ...body } = parseChannelPost(payload);
    if (!body.allowed_mentions) throw invalid('allowed_mentions', 'without it, a post can ping everyone');
    const now = this.clock.now();
    const headers = this.perChannel.take(place.channel, now);
    if (headers instanceof Response) return headers;

    const needed: BotPermission[] = [place.isThread ? 'SendMessagesInThreads' : 'SendMessages'];
    if (body.embeds?.length) needed.push('EmbedLinks');
    if (needed.some((name) => this.deniedIn(place.channel).includes(name)))
      throw new ApiError('missingPermissions');
    if (this.locked.has(place.channel)) throw new ApiError('lockedThread');

    // A nonce belongs to the author, so one that is used in two channels is a repeat too.
    const earlier = isEnforced ? this.nonces.get(String(nonce)) : undefined;
    const isRepeat = earlier !== undefined && now - earlier.at < NONCE_MS;
    const message = isRepeat
      ? earlier.message
      : this.messages.save(this.messages.draft(undefined, place, body, uploads));
    if (!isRepeat && nonce != null) this.nonces.set(String(nonce), { at: now, message });
    return Response.json({ ...asSentToBot(message), nonce }, { headers });
  }

  /** The messages that follow `after`, newest first. Without the permission there are none, and no error. */
  private history({ channel }: Place, query: URLSearchParams): Response {
    const limit = Number(query.get('limit') ?? HISTORY.usual);
    const after = query.get('after') ?? '';
    if (!(limit >= 1 && limit <= HISTORY.most)) throw invalid('limit', `must be from 1 to ${HISTORY.most}`);
    if (!/^\d+$/.test(after)) throw invalid('after', 'must be an id');
    if (this.deniedIn(channel).includes('ReadMessageHistory')) return Response.json([]);
    const later = this.messages
      .inChannel(channel)
      .filter(({ id, privateTo }) => !privateTo && BigInt(id) > BigInt(after));
    return Response.json(later.slice(0, limit).reverse().map(asSentToBot));
  }
}
