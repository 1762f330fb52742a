import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { onTestFinished } from 'vitest';
import { Card } from '../../../core/cards/card.ts';
import { drawCard } from '../../../local/card-faces/drawing.ts';
import { startBot } from '../../../local/server/bot.ts';
import { readSettings } from '../../../local/settings.ts';
import { doctor } from '../../../local/setup/doctor.ts';
import { setup } from '../../../local/setup/setup.ts';
import { DiscordApplication } from '../../support/discord-application.ts';
import { newFolder, serve } from '../../support/temporary.ts';

/** Someone with a new Discord application, its token and an empty folder. */
export async function newcomer() {
  const discord = new DiscordApplication();
  const folder = newFolder();
  const discordApiUrl = `${await serve((request) => discord.rest(request))}/api/v10`;
  const environment = { DISCORD_API_URL: discordApiUrl, DISCORD_BOT_TOKEN: discord.token };
  const settingsFile = join(folder, '.env');

  async function run(command, flags) {
    const lines = [];
    const surroundings = { environment, settingsFile, cardPicture, print: (line) => lines.push(line) };
    const isHealthy = await command({ emojis: false, ...flags }, surroundings);
    return { isHealthy, output: lines.join('\n'), faults: lines.filter((line) => line.startsWith('FAULT')) };
  }

  return {
    discord,
    environment,
    folder,
    settingsFile,
    saved: () => readSettings({}, settingsFile),
    setup: async (flags = {}) => (await run(setup, flags)).output,
    doctor: (flags = {}) => run(doctor, flags),
    /** Starts the real bot, and returns its endpoint. */
    async startBot(publicKey = discord.details.verify_key) {
      const bot = await startBot({ port: 0, publicKey, discordApiUrl });
      onTestFinished(() => bot.close());
      return bot.url;
    },
  };
}

/** As the build draws it, since these tests do not read dist/. */
export async function cardPicture(code) {
  return new Resvg(drawCard(Card.fromCode(code)), { font: { loadSystemFonts: false } }).render().asPng();
}
