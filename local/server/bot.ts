import { createServer, type IncomingMessage } from 'node:http';
import { newSeed as randomSeed } from '../../core/cards/random.ts';
import { dealerHandler } from '../../lambda/dealer-handler.ts';
import type { CardEmojis } from '../../lambda/discord/card-emojis.ts';
import {
  type HttpResult,
  type InteractionsHandler,
  interactionsHandler,
  MAX_BODY_BYTES,
} from '../../lambda/discord/endpoint.ts';
import { type Clock, systemClock } from '../../lambda/referee/clock.ts';
import type { Monitor } from '../../lambda/referee/ports.ts';
import { servicesIn } from '../../lambda/services.ts';
import { openDatabase } from './database.ts';
import { closeServer, listen, readBody } from './http.ts';
import { recover } from './recover.ts';
import { timerQueue } from './timer-queue.ts';

const PATH = '/interactions';

export interface BotOptions {
  port: number;
  /** Without it, nothing outlives the process. */
  data?: string;
  publicKey: string;
  discordApiUrl: string;
  dynamodbEndpoint?: string;
  cardEmojis?: CardEmojis;
  privacyPolicyUrl?: string;
  clock?: Clock;
  newSeed?: () => string;
}

/** A laptop has no dashboard, and a quiet terminal means that all is well. */
const terminalMonitor: Monitor = {
  log(level, message, fields) {
    if (level !== 'info') console.error(JSON.stringify({ level, message, ...fields }));
  },
  measure() {},
};

/** Runs both production handlers in this process, behind one HTTP route. */
export async function startBot(options: BotOptions): Promise<{ url: string; close(): Promise<void> }> {
  const {
    publicKey,
    privacyPolicyUrl,
    clock = systemClock,
    newSeed = randomSeed,
    cardEmojis: emojis = new Map(),
  } = options;
  const database = await openDatabase({ data: options.data, endpoint: options.dynamodbEndpoint });
  const api = { url: options.discordApiUrl, fetch };
  const queue = timerQueue(clock, (event) => dealerHandler(services)(event));
  const services = servicesIn({
    database,
    sendMessage: queue.send,
    api,
    emojis,
    clock,
    monitor: terminalMonitor,
  });
  const handler = interactionsHandler(services, { publicKey, api, emojis, privacyPolicyUrl, newSeed });
  const server = createServer((request, response) => {
    route(request, handler).then(
      ({ statusCode, headers, body }) => response.writeHead(statusCode, headers).end(body),
      () => response.destroy(),
    );
  });

  async function close(): Promise<void> {
    await closeServer(server);
    await queue.close();
    await database.close();
  }

  try {
    const url = await listen(server, options.port);
    await recover(database, services.connect(new AbortController().signal));
    return { url: `${url}${PATH}`, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function route(request: IncomingMessage, handler: InteractionsHandler): Promise<HttpResult> {
  if (request.url?.split('?')[0] !== PATH) return { statusCode: 404, body: `the bot is at POST ${PATH}` };
  if (request.method !== 'POST') return { statusCode: 405, headers: { allow: 'POST' }, body: 'use POST' };
  const body = await readBody(request, MAX_BODY_BYTES);
  if (!body) return { statusCode: 413, body: 'the body is over 256 KB' };
  const headers = request.headers as Record<string, string>;
  return handler({ headers, body: body.toString('base64'), isBase64Encoded: true });
}
