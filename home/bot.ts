import { createServer, type IncomingMessage } from 'node:http';
import { type HttpResult, MAX_BODY_BYTES, verifier } from '../lambda/discord/endpoint.ts';
import { ANSWER_LIMIT_MS } from '../lambda/referee/schedule.ts';
import { closeServer, listen, readBody } from '../machine/http.ts';
import { publicKeyFrom, readSettings } from '../machine/settings.ts';
import { runUntilStopped } from '../machine/until-stopped.ts';
import type { ServerFlags } from './flags.ts';
import { type LocalBot, type LocalBotOptions, openBot, optionsFrom, VERSION_LINE } from './local-bot.ts';

const PATH = '/interactions';

export interface BotOptions extends LocalBotOptions {
  port: number;
  /** Without it, loopback. */
  host?: string;
  publicKey: string;
}

interface Route {
  methods: string[];
  respond(request: IncomingMessage): Promise<HttpResult>;
}

/** Puts the bot behind HTTP, and returns the URL for Discord. */
export async function startBot(
  options: BotOptions,
): Promise<{ url: string } & Pick<LocalBot, 'whereData' | 'clock' | 'note' | 'close'>> {
  const bot = await openBot(options);
  const routes = new Map([
    [PATH, interactionsRoute(bot, options.publicKey)],
    ['/health', healthRoute(bot)],
  ]);
  const server = createServer((request, response) => {
    follow(routes, request).then(
      ({ statusCode, headers, body }) => response.writeHead(statusCode, headers).end(body),
      () => response.destroy(),
    );
  });

  async function close(): Promise<void> {
    await closeServer(server, ANSWER_LIMIT_MS);
    await bot.close();
  }

  try {
    return {
      url: `${await listen(server, options.port, options.host)}${PATH}`,
      whereData: bot.whereData,
      clock: bot.clock,
      note: bot.note,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function follow(routes: Map<string, Route>, request: IncomingMessage): Promise<HttpResult> {
  const route = routes.get(request.url?.split('?')[0] ?? '');
  if (!route) return { statusCode: 404, body: `the bot is at POST ${PATH}` };
  if (route.methods.includes(request.method ?? '')) return route.respond(request);
  return { statusCode: 405, headers: { allow: route.methods.join(', ') }, body: `use ${route.methods[0]}` };
}

function interactionsRoute(bot: LocalBot, publicKey: string): Route {
  const handler = bot.handlerFor(publicKey);
  const isSigned = verifier(publicKey);
  return {
    methods: ['POST'],
    async respond(request) {
      const body = await readBody(request, MAX_BODY_BYTES);
      if (!body) return { statusCode: 413, body: 'the body is over 256 KB' };
      const headers = request.headers as Record<string, string>;
      const signedAt = Number(headers['x-signature-timestamp']) * 1000;
      // Checked here at its own time, and then by the handler at the bot's.
      if (isSigned(headers, body, signedAt)) await bot.clock.heard(signedAt);
      return handler({ headers, body: body.toString('base64'), isBase64Encoded: true });
    },
  };
}

function healthRoute(bot: LocalBot): Route {
  const headers = { 'cache-control': 'no-store' };
  return {
    methods: ['GET', 'HEAD'],
    respond: async () =>
      (await bot.isHealthy())
        ? { statusCode: 200, headers, body: 'ok' }
        : { statusCode: 503, headers, body: 'the database takes no writes' },
  };
}

export async function serve(flags: ServerFlags & { host: string }): Promise<void> {
  const settings = readSettings();
  // Loading it would hold up the first answers.
  const commands = settings.DISCORD_BOT_TOKEN ? await import('./registered-commands.ts') : undefined;
  const bot = await runUntilStopped(() =>
    startBot({
      ...flags,
      publicKey: publicKeyFrom(settings),
      ...optionsFrom(settings),
      print: console.log,
    }),
  );
  console.log(`Snapwar is listening at ${bot.url}`);
  console.log(bot.whereData);
  console.log(VERSION_LINE);
  await commands?.compareCommands(bot, settings);
}
