import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { Resvg } from '@resvg/resvg-js';
import { onTestFinished } from 'vitest';
import { Card } from '../../core/cards/card.ts';
import { startBot } from '../../home/bot.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { readSettings } from '../../machine/settings.ts';
import { drawCard } from '../../setup/card-pictures.ts';
import { doctor } from '../../setup/doctor.ts';
import { setup } from '../../setup/setup.ts';
import { StandIn } from '../../standin/discord.ts';
import { Gateway } from '../../standin/gateway.ts';
import { withDiscordTime } from '../../standin/server.ts';
import { DiscordApplication } from '../support/discord-application.ts';
import { newFolder, serve } from '../support/temporary.ts';

/**
 * Someone with a new Discord application, its token and an empty folder. `discord` is the application, and
 * `chat` is where people type and press. `host.aheadMs` puts the clock of their machine wrong.
 */
export async function newcomer(clock = systemClock) {
  const discord = new DiscordApplication();
  const gateway = await Gateway.open(clock, discord);
  onTestFinished(() => gateway.close());
  discord.gateway = gateway;
  const chat = new StandIn({
    clock,
    deliver: (request) =>
      discord.details.interactions_endpoint_url
        ? Promise.reject(new Error('sent to the endpoint'))
        : gateway.deliver(request),
  });

  async function rest(request) {
    const [, family, id] = /^\/api\/v10\/(\w+)\/?(\d*)/.exec(new URL(request.url).pathname) ?? [];
    if (!['interactions', 'webhooks', 'channels'].includes(family)) return discord.rest(request);
    const response = discord.intercept(request) || (await chat.rest(request));
    if (family === 'interactions' && response.ok) gateway.answered(id);
    return response;
  }

  const folder = newFolder();
  const discordApiUrl = `${await serve(withDiscordTime(clock, rest))}/api/v10`;
  const environment = { DISCORD_API_URL: discordApiUrl, DISCORD_BOT_TOKEN: discord.token };
  const settingsFile = join(folder, '.env');
  const host = {
    aheadMs: 0,
    now: () => clock.now() + host.aheadMs,
    after: (ms, action) => clock.after(ms, action),
  };
  const keyboard = { input: new PassThrough(), output: new PassThrough() };
  const surroundings = { environment, settingsFile, cardPicture, clock: host, keyboard };

  async function run(command, flags) {
    const lines = [];
    const isHealthy = await command(
      { emojis: false, ...flags },
      { ...surroundings, print: (line) => lines.push(line) },
    );
    return { isHealthy, output: lines.join('\n'), faults: lines.filter((line) => line.startsWith('FAULT')) };
  }

  return {
    discord,
    gateway,
    chat,
    host,
    environment,
    folder,
    settingsFile,
    surroundings,
    saved: () => readSettings({}, settingsFile),
    setup: async (flags = {}) => (await run(setup, flags)).output,
    doctor: (flags = {}) => run(doctor, flags),
    /** Starts the real bot, and returns its endpoint. */
    async startBot(publicKey = discord.details.verify_key) {
      const bot = await startBot({ port: 0, publicKey, discordApiUrl, clock: host });
      onTestFinished(() => bot.close());
      return bot.url;
    },
  };
}

/** As the build draws it, since these tests do not read dist/. */
export async function cardPicture(code) {
  return new Resvg(drawCard(Card.fromCode(code)), { font: { loadSystemFonts: false } }).render().asPng();
}
