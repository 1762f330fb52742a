import { EventEmitter } from 'node:events';
import { seededRandom } from '../core/cards/random.ts';
import type { DynamoDatabase } from '../home/storage/open-dynamo.ts';
import { newStore } from '../home/storage/sqlite/store.ts';
import type { Store } from '../home/storage/store.ts';
import { answerer } from '../lambda/answerer.ts';
import { dealerHandler } from '../lambda/dealer-handler.ts';
import type { DiscordApi } from '../lambda/discord/api.ts';
import { type HttpResult, interactionsHandler } from '../lambda/discord/endpoint.ts';
import type { GameKind } from '../lambda/door/index.ts';
import type { CardEmojis } from '../lambda/drawing/card-emojis.ts';
import type { Message as View } from '../lambda/drawing/message.ts';
import { loadEverything } from '../lambda/lazy.ts';
import type { FirstPost } from '../lambda/posts/port.ts';
import type { Monitor, Ports } from '../lambda/referee/ports.ts';
import { type Outside, servicesIn } from '../lambda/services.ts';
import { dynamoTable } from '../lambda/store/dynamo.ts';
import { throughSdk } from '../lambda/store/dynamo-sdk.ts';
import { TICK_QUEUE } from '../lambda/store/schema.ts';
import type { Attributes, Key, Table } from '../lambda/store/table.ts';
import { type Deliver, StandIn } from '../standin/discord.ts';
import { serveDynalite } from './dynalite-server.ts';
import { Invocation } from './invocation.ts';
import { memoryTable } from './memory-table.ts';
import { VirtualClock } from './virtual-clock.ts';
import { calm, type Weather } from './weather.ts';

const START = Date.UTC(2027, 0, 1);
const INTERACTIONS_TIMEOUT_MS = 10_000;

/** A call that reached the database. */
export interface StorageCall {
  by: Invocation;
  method: keyof Table;
  /** A call that reads many items has none. */
  key?: Key;
  /** The item of a `put`, or what an `update` sets. */
  written?: Attributes;
  /** It is a write, and its condition held. */
  isStored?: boolean;
  /** What DynamoDB would bill, unless the call was refused. */
  units?: number;
}

/** A call that reached Discord. `message` is the id that it answered with, on success. */
export interface BoardCall {
  method: string;
  /** The interaction's. It is empty for a call with the bot's own. */
  token: string;
  sentAt: number;
  status: number;
  view?: View;
  message?: string;
  /** Discord confirmed the edit, and never showed it. */
  isUnseen?: boolean;
  /** Those of the message, after the call. */
  flags?: number;
}

interface Events {
  storage: [StorageCall];
  discord: [BoardCall];
  /** The bot has had Discord's answer to this call. */
  answered: [BoardCall];
  /** The call failed, or its edit was not shown. */
  hindered: [BoardCall];
  /** Someone has typed a command or pressed a button. */
  sent: [body: string];
  replied: [interaction: string, body: string];
  queued: [body: string];
  invoked: [Invocation];
  log: [line: string];
}

/** Only DynamoDB has a client, and only over HTTP an endpoint. */
type WorldDatabase = Store & Partial<DynamoDatabase> & { endpoint?: string };

export interface WorldOptions {
  seed?: string;
  emojis?: CardEmojis;
  kinds?: GameKind[];
  allowedServers?: string[];
  editedTimestamps?: boolean;
  countEditsPerChannel?: boolean;
  /** How far Discord's clock is ahead of the bot's. */
  skewMs?: number;
  /** Calls dynalite directly, which is far quicker than through the SDK and HTTP. */
  inProcess?: boolean;
  /** A home machine's database, in memory, in place of DynamoDB. */
  sqlite?: boolean;
}

/** The real handlers and stores over a real database, with Lambda, SQS and the network on a virtual clock. */
export class World extends EventEmitter<Events> {
  readonly clock = new VirtualClock(START);
  readonly discord: StandIn;
  /** What went wrong that only the platform can see. */
  readonly faults: string[] = [];
  weather: Weather = calm();
  newSeed: () => string;
  readonly database: WorldDatabase;
  /** How long a write takes to reach the indexes, in a world that is `inProcess`. */
  indexLagMs = 0;
  /** Set by `Sweeps`. Without it, the bot has no token. */
  onFirstPost?: (first: FirstPost) => unknown;

  private constructor(
    served: WorldDatabase | undefined,
    readonly options: WorldOptions,
  ) {
    super();
    this.database =
      served ??
      memoryTable((write) => (this.indexLagMs ? this.clock.after(this.indexLagMs, write) : write()));
    const random = seededRandom(`deals ${options.seed}`);
    this.newSeed = () => Buffer.from(Array.from({ length: 16 }, () => random() * 256)).toString('hex');
    const clock = {
      now: () => this.clock.now() + (options.skewMs ?? 0),
      after: this.clock.after.bind(this.clock),
    };
    this.discord = new StandIn({ ...options, clock, deliver: (request) => this.deliver(request) });
  }

  static async open(options: WorldOptions = {}): Promise<World> {
    // Virtual time would run on while a file was being read.
    await loadEverything();
    if (options.sqlite) return new World(newStore(), options);
    return new World(options.inProcess ? undefined : await serveDynalite(), options);
  }

  /** The stores, out of the weather, for looking at what is saved. */
  get stores(): Ports {
    const outside = { ...this.outside(new Invocation(this.clock, 'dealer')), database: this.database };
    return servicesIn(outside, this.options.kinds).connect(new AbortController().signal);
  }

  async answer({ headers, body }: Parameters<Deliver>[0]): Promise<HttpResult | null> {
    const invocation = new Invocation(this.clock, 'interactions', /"id":"(\d+)"/.exec(body)?.[1]);
    const outside = this.outside(invocation);
    const settings = {
      ...outside,
      newSeed: this.newSeed,
      allowedServers: this.options.allowedServers,
    };
    const handler = interactionsHandler(
      answerer(outside, settings, this.options.kinds),
      this.discord.publicKey,
      this.clock,
    );
    const result = await this.invoke(invocation, INTERACTIONS_TIMEOUT_MS, () =>
      handler({ headers, body, isBase64Encoded: false }),
    );
    if (result && invocation.interaction) this.emit('replied', invocation.interaction, result.body);
    return result;
  }

  private async deliver(request: Parameters<Deliver>[0]): ReturnType<Deliver> {
    this.emit('sent', request.body);
    const [delayMs = 0, ...repeats] = this.weather.deliveries('interaction');
    for (const repeatMs of repeats) this.clock.after(repeatMs, () => this.answer(request));
    await this.clock.sleep(delayMs);
    const result = await this.answer(request);
    return result ? { status: result.statusCode, body: result.body } : { status: 502, body: '' };
  }

  /** Hands the dealer a tick, and again while it fails. */
  async receive(body: string, receives = 1): Promise<void> {
    const invocation = new Invocation(this.clock, 'dealer');
    const handler = dealerHandler(servicesIn(this.outside(invocation), this.options.kinds));
    const timeoutMs = TICK_QUEUE.dealerTimeoutSeconds * 1000;
    const result = await this.invoke(invocation, timeoutMs, () =>
      handler({ Records: [{ messageId: 'tick', body }] }),
    );
    if (result?.batchItemFailures.length === 0) return;
    if (receives === TICK_QUEUE.maxReceives) return void this.faults.push(`a dead letter: ${body}`);
    const visibleAt = invocation.startedAt + TICK_QUEUE.visibilitySeconds * 1000;
    this.clock.after(visibleAt - this.clock.now(), () => this.receive(body, receives + 1));
  }

  async invoke<T>(invocation: Invocation, timeoutMs: number, handler: () => Promise<T>): Promise<T | null> {
    const result = await invocation.run(timeoutMs, handler);
    if (result && invocation.unfinishedCalls > 0)
      this.faults.push(`${invocation.name} returned with work left running`);
    this.emit('invoked', invocation);
    return result;
  }

  outside(by: Invocation): Outside {
    const monitor: Monitor = { log: (...entry) => this.emit('log', JSON.stringify(entry)), measure() {} };
    return {
      clock: this.clock,
      monitor,
      emojis: this.options.emojis ?? new Map(),
      database: { within: (deadline) => this.tableFor(by, deadline) },
      api: { url: 'http://127.0.0.1/api/v10', fetch: (url, init) => this.callDiscord(by, url, init) },
      askPoster:
        this.onFirstPost &&
        ((first, signal) =>
          by.call(this.weather.fate('queue'), signal, async () => void this.onFirstPost?.(first))),
      sendMessage: (body, delaySeconds, signal) =>
        by.call(this.weather.fate('queue'), signal, async () => {
          this.emit('queued', body);
          for (const lateMs of this.weather.deliveries('tick')) {
            this.clock.after(delaySeconds * 1000 + lateMs, () => this.receive(body));
          }
        }),
    };
  }

  /** The table as one invocation meets it, through the weather. */
  private tableFor(by: Invocation, deadline: AbortSignal): Table {
    const reach = <Result>(
      asked: Omit<StorageCall, 'by'>,
      work: (table: Table) => Promise<Result>,
    ): Promise<Result> =>
      by.call(this.weather.fate('storage'), deadline, async () => {
        const call: StorageCall = { by, ...asked };
        try {
          const result = await work(this.metered(call));
          call.isStored = Boolean(call.written && result);
          return result;
        } finally {
          this.emit('storage', call);
        }
      });
    return {
      get: (key) => reach({ method: 'get', key }, (table) => table.get(key)),
      put: (item, condition) =>
        reach({ method: 'put', key: item, written: item }, (table) => table.put(item, condition)),
      update: (key, change, condition) =>
        reach({ method: 'update', key, written: change.set ?? {} }, (table) =>
          table.update(key, change, condition),
        ),
      query: (...range) => reach({ method: 'query' }, (table) => table.query(...range)),
      rank: (...list) => reach({ method: 'rank' }, (table) => table.rank(...list)),
    };
  }

  /** The table, which notes in `call` what DynamoDB would bill. */
  private metered(call: StorageCall): Table {
    const { client, tableName } = this.database;
    if (!client || !tableName) return this.database;
    const send = throughSdk(client);
    return dynamoTable(async (action, input) => {
      const output = await send(action, { ...input, ReturnConsumedCapacity: 'TOTAL' });
      call.units = Object(output).ConsumedCapacity?.CapacityUnits;
      return output;
    }, tableName);
  }

  private async callDiscord(
    by: Invocation,
    ...[url, init]: Parameters<DiscordApi['fetch']>
  ): Promise<Response> {
    const { method = 'GET', headers, body, signal } = init;
    const token = /\/(?:webhooks|interactions)\/\d+\/([^/?]+)/.exec(url)?.[1] ?? '';
    const view = typeof body === 'string' ? JSON.parse(body) : undefined;
    const call: BoardCall = { method, token, view, sentAt: this.clock.now(), status: 0 };
    try {
      const response = await by.call(this.weather.fate('discord'), signal, () =>
        this.reachDiscord(call, url, { method, headers, body }),
      );
      if (!response.ok || call.isUnseen) this.emit('hindered', call);
      this.emit('answered', call);
      return response;
    } catch (error) {
      this.emit('hindered', call);
      throw error;
    }
  }

  private async reachDiscord(call: BoardCall, url: string, init: RequestInit): Promise<Response> {
    const interference = this.weather.interfere(call);
    const isUnseen = interference === 'unseen' && call.method === 'PATCH';
    const request = new Request(url, isUnseen ? { headers: init.headers } : init);
    const answer = interference instanceof Response ? interference : await this.discord.rest(request);
    const found = answer.status === 200 ? await answer.json() : undefined;
    const message = found && isUnseen ? { ...found, ...call.view, edited_timestamp: null } : found;
    this.emit(
      'discord',
      Object.assign(call, { status: answer.status, message: message?.id, isUnseen, flags: message?.flags }),
    );
    // Its body has been read, and a new response is slow to make.
    return message ? Object.assign(answer, { json: async () => message }) : answer;
  }
}
