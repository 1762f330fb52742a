import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serveRequests } from '../../../local/standin/server.ts';
import { DiscordApplication, rateLimited } from '../../support/discord-application.ts';
import { serve } from '../../support/temporary.ts';
import { newcomer } from './newcomer.ts';

const OTHER_KEY = new DiscordApplication().details.verify_key;

async function installed(flags = {}) {
  const person = await newcomer();
  await person.setup({ endpoint: await person.startBot(), ...flags });
  return person;
}

test('a whole installation has no faults, even through a 429, and is left as it was', async () => {
  const { discord, doctor } = await installed({ emojis: true });
  const state = () => structuredClone([discord.details, discord.commands, discord.emojis]);
  const before = state();
  const refusals = [rateLimited(0.05)];
  discord.intercept = () => refusals.pop();

  const { isHealthy, output } = await doctor({ emojis: true });
  expect(isHealthy).toBe(true);
  expect(output.match(/^ok/gm)).toHaveLength(6);
  expect(state()).toEqual(before);
});

test('a new application gets every fault at once, and missing pictures are only a note', async () => {
  const { discord, doctor } = await newcomer();
  const { isHealthy, output, faults } = await doctor({ emojis: true });
  expect(isHealthy).toBe(false);
  expect(faults).toEqual(
    ['Public key', 'Installs', 'Commands', 'Endpoint'].map((subject) =>
      expect.stringMatching(`${subject}.*run "npx snapwar setup`),
    ),
  );
  expect(output).toMatch(/^note +Card pictures/m);
  expect(discord.writes).toEqual([]);
});

test('a wrong token says where to get a new one', async () => {
  const { environment, doctor } = await newcomer();
  environment.DISCORD_BOT_TOKEN = 'wrong.token.entirely';
  await expect(doctor()).rejects.toThrow(/refused the bot token.*Reset Token/);
});

test.each([
  [
    'a wrong key in .env',
    ({ settingsFile }) => writeFileSync(settingsFile, `DISCORD_PUBLIC_KEY=${OTHER_KEY}`),
    /not the key of Snapwar/,
  ],
  [
    'a wrong key in the running bot',
    async ({ discord, startBot }) => {
      discord.details.interactions_endpoint_url = await startBot(OTHER_KEY);
    },
    /wrong public key/,
  ],
  [
    'a wrong path',
    ({ discord }) => {
      discord.details.interactions_endpoint_url += '/api';
    },
    /path is wrong.*\/interactions$/,
  ],
  [
    'a bot that has stopped',
    async ({ discord }) => {
      const server = await serveRequests(async () => new Response(), 0);
      await server.close();
      discord.details.interactions_endpoint_url = server.url;
    },
    /cannot be reached \(ECONNREFUSED\)/,
  ],
  ['a missing command', ({ discord }) => discord.commands.global.pop(), /out of date globally: \/war/],
  [
    'an older command',
    ({ discord }) => discord.commands.global[0].options.pop(),
    /out of date globally: \/snap/,
  ],
  [
    'a foreign command',
    ({ discord }) => discord.commands.global.push({ name: 'ping' }),
    /not Snapwar's: \/ping/,
  ],
  [
    'ids of deleted pictures',
    ({ environment }) => {
      environment.CARD_EMOJIS = Array(52).fill(1).join();
    },
    /52 of 52 are not uploaded/,
  ],
])('finds %s, and nothing else', async (_, spoil, fault) => {
  const person = await installed();
  await spoil(person);
  expect((await person.doctor({ emojis: true })).faults).toEqual([expect.stringMatching(fault)]);
});

test.each([
  [200, 'accepted a bad signature'],
  [308, 'redirects'],
  [401, 'Discord does not use it; run "npx snapwar setup --endpoint'],
  [403, 'not public'],
  [404, 'check that it leads to "snapwar serve"'],
  [429, 'concurrency limit'],
  [502, "read the bot's logs"],
])('an --endpoint that answers %i: %s', async (status, advice) => {
  const { doctor } = await newcomer();
  const endpoint = `${await serve(async () => new Response('', { status }))}/interactions`;
  expect((await doctor({ endpoint })).faults.at(-1)).toContain(advice);
});
