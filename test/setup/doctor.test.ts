import { writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { serveRequests } from '../../standin/server.ts';
import { DiscordApplication, rateLimited } from '../support/discord-application.ts';
import { serve } from '../support/temporary.ts';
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
  expect(output.match(/^ok/gm)).toHaveLength(7);
  expect(output).toContain(`Snapwar ${manifest.version}, on Node`);
  expect(state()).toEqual(before);
});

test('a new application gets every fault at once, and missing pictures are only a note', async () => {
  const { discord, doctor } = await newcomer();
  const { isHealthy, output, faults } = await doctor({ emojis: true });
  expect(isHealthy).toBe(false);
  expect(faults).toEqual(
    ['Public key', 'Installs', 'Commands'].map((subject) =>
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
    /cannot be reached \(ECONNREFUSED.*connect --take-over/,
  ],
  [
    'a missing command',
    ({ discord: { commands } }) =>
      commands.global.splice(
        commands.global.findIndex(({ name }) => name === 'war'),
        1,
      ),
    /out of date globally: \/war/,
  ],
  [
    'an older command',
    ({ discord }) => discord.commands.global[0].options.pop(),
    /out of date globally: \/snap; Discord's are older than Snapwar [\d.]+'s, and lack \/snap \w+; run/,
  ],
  [
    'a command with fewer options',
    ({ discord }) => discord.commands.global[0].options.find(({ name }) => name === 'party').options.shift(),
    /are older .* lack \/snap party rounds; run/,
  ],
  [
    'a newer command',
    ({ discord }) => discord.commands.global[0].options.push({ type: 1, name: 'whist' }),
    /are from another version than Snapwar [\d.]+, which has no \/snap whist; run/,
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

describe('with no endpoint', () => {
  test('a bot is whole if the gateway can be reached, and checking costs no login', async () => {
    const { doctor, gateway, setup } = await newcomer();
    await setup();
    const { isHealthy, output } = await doctor();
    expect(isHealthy).toBe(true);
    expect(output).toMatch(/^ok +Gateway.*1000 of/m);
    expect(output).toMatch(/^note +Endpoint.*snapwar connect.*setup --endpoint/m);
    expect(gateway.counts).toMatchObject({ sockets: 1, logins: 0 });
  });

  test.each([
    [{ refusesWith: 403 }, /ws:.* cannot be reached.*403/],
    [{ loginsLeft: 500 }, /500 of the day's 1000 logins.*keeps restarting/],
  ])('finds a gateway that has %j', async (trouble, fault) => {
    const { doctor, gateway, setup } = await newcomer();
    await setup();
    Object.assign(gateway, trouble);
    expect((await doctor()).faults).toEqual([expect.stringMatching(fault)]);
  });
});

describe('a wrong clock', () => {
  test.each([
    [-6 * 60_000, '6 minutes slow'],
    [40 * 86_400_000, '40 days fast'],
  ])('of %i ms is blamed, and the key is not', async (aheadMs, error) => {
    const { discord, doctor, host } = await installed();
    host.aheadMs = aheadMs;
    // A bot that takes every signature for stale, behind a tunnel that dates its answers.
    discord.details.interactions_endpoint_url = await serve(async () => new Response('', { status: 401 }));
    const { faults, output } = await doctor();
    expect(faults).toEqual([
      expect.stringMatching(`Clock +this machine's clock is ${error}`),
      expect.stringMatching(`Endpoint.*because this machine's clock is ${error}`),
    ]);
    expect(output).not.toContain('wrong public key');
  });

  test('is the only fault of a bot that has gone by Discord’s time', async () => {
    const { doctor, host } = await installed();
    const warning = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => warning.mockRestore());
    host.aheadMs = -6 * 60_000;
    expect((await doctor()).faults).toEqual([expect.stringMatching(/Clock.*6 minutes slow/)]);
    expect(warning.mock.calls).toEqual([[expect.stringMatching(/goes by Discord's time/)]]);
  });

  test.each([-290_000, 290_000])('of %i ms is no fault', async (aheadMs) => {
    const { doctor, host } = await installed();
    host.aheadMs = aheadMs;
    expect((await doctor()).faults).toEqual([]);
  });

  test('on the machine that the bot runs on is blamed from another', async () => {
    const { discord, doctor } = await installed();
    const date = new Date(Date.now() - 2 * 3_600_000).toUTCString();
    discord.details.interactions_endpoint_url = await serve(
      async () => new Response('', { status: 401, headers: { date } }),
    );
    expect((await doctor()).faults).toEqual([expect.stringContaining("its machine's clock is 2 hours slow")]);
  });
});
