import { existsSync, statSync, writeFileSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../machine/http.ts';
import { UsageError } from '../../../machine/usage-error.ts';
import { rateLimited } from '../../support/discord-application.ts';
import { BOB, HERE, household, soon } from './household.ts';

const ENDPOINT = 'https://example.com/interactions';

test('a token alone sets the application up, prints the invite link and answers', async () => {
  const home = await household();
  await home.start();
  expect(home.output()).toContain(`authorize?client_id=${home.discord.details.id}`);
  expect(home.output()).not.toContain(home.discord.token);
  expect(await home.type(BOB, 'snap help')).toMatchObject({ ok: true, type: 4 });
  expect((await home.doctor()).faults).toEqual([]);
  expect(home.warnings).toEqual([]);
});

describe('a token that is typed', () => {
  async function atTheKeyboard(keys) {
    const home = await household();
    delete home.environment.DISCORD_BOT_TOKEN;
    const { input, output } = home.surroundings.keyboard;
    input.isTTY = true;
    input.write(keys.replace('TOKEN', home.discord.token));
    return { ...home, screen: () => String(output.read()) };
  }

  test.each([
    ['TOKEN\r\r', true],
    [' "Bot TOKEN" \r\nYes\r\n', true],
    ['TOKEN\rn\r', false],
    ['TOKEN\rwhat?\r', false],
  ])('as %j stays unseen, and is saved: %s', async (keys, isSaved) => {
    const { discord, saved, screen, settingsFile, start } = await atTheKeyboard(keys);
    await start();
    expect(screen()).toMatch(new RegExp(`^(?!.*${discord.token}).*Save it in`, 's'));
    expect(saved().DISCORD_BOT_TOKEN).toBe(isSaved ? discord.token : undefined);
    if (process.platform !== 'win32') expect(statSync(settingsFile).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['wrong.token.entirely\ry\r', 'refused the bot token'],
    ['TOKEN\r\x03', 'nothing was changed'],
    ['\x03', 'no bot token was given'],
  ])('as %j is not saved', async (keys, cause) => {
    const { launch, settingsFile } = await atTheKeyboard(keys);
    await expect(launch()).rejects.toThrow(cause);
    expect(existsSync(settingsFile)).toBe(false);
  });

  test("is not saved beside another application's key", async () => {
    const { launch, saved, settingsFile } = await atTheKeyboard('TOKEN\ry\r');
    writeFileSync(settingsFile, `DISCORD_PUBLIC_KEY=${'ab'.repeat(32)}`);
    await expect(launch()).rejects.toThrow('not the key of Snapwar');
    expect(saved().DISCORD_BOT_TOKEN).toBeUndefined();
  });
});

describe('an endpoint', () => {
  async function deployed() {
    const home = await household();
    home.discord.details.interactions_endpoint_url = ENDPOINT;
    return home;
  }

  test('is named, and nothing is changed', async () => {
    const { discord, gateway, launch } = await deployed();
    const refused = launch();
    await expect(refused).rejects.toThrow(new RegExp(`${ENDPOINT}.*--take-over`));
    await expect(refused).rejects.toBeInstanceOf(UsageError);
    expect([discord.writes, gateway.counts.sockets]).toEqual([[], 0]);
  });

  test('is cleared by --take-over, which says how to go back', async () => {
    const home = await deployed();
    await home.start({ takeOver: true });
    expect(home.output()).toContain(`setup --endpoint ${ENDPOINT}`);
    expect((await home.type(BOB, 'snap help')).ok).toBe(true);
  });

  test('is left alone until the gateway has answered', async () => {
    const home = await deployed();
    home.gateway.refusesWith = 503;
    await home.launch({ takeOver: true });
    await soon(async () => {
      await home.clock.advance(1000);
      expect(home.output()).toContain('is not connected');
    });
    expect(home.discord.details.interactions_endpoint_url).toBe(ENDPOINT);
  });
});

test('a second copy on the same folder stops before it logs in', async () => {
  const home = await household();
  await home.start({ data: home.folder });
  await expect(home.launch({ data: home.folder })).rejects.toThrow('in use by another copy');
  expect(home.gateway.counts.logins).toBe(1);
});

test('card pictures that Discord holds back are left for the next start, and it plays', async () => {
  const home = await household();
  home.discord.intercept = ({ method }) => method === 'POST' && rateLimited(600);
  await home.start({ emojis: true });
  expect(home.output()).toMatch(/^note +Card pictures.*10 min/m);
});

test('ALLOWED_SERVERS keeps other servers from playing', async () => {
  const home = await household();
  home.environment.ALLOWED_SERVERS = HERE.guild;
  await home.start();
  const elsewhere = { channel: '800000000000000002', guild: '900000000000000002' };
  expect((await home.type(BOB, 'snap start', {}, elsewhere)).message.privateTo).toBeDefined();
  expect((await home.type(BOB, 'snap start')).message.privateTo).toBeUndefined();
});

test('ALLOWED_SERVERS is checked before anything is changed', async () => {
  const { discord, environment, launch } = await household();
  environment.ALLOWED_SERVERS = 'My Server';
  await expect(launch()).rejects.toThrow('ALLOWED_SERVERS must be');
  expect(discord.writes).toEqual([]);
});

describe("another bot's commands", () => {
  const TICKET = { type: 1, name: 'ticket', description: 'Open a ticket' };

  test.each([
    [TICKET, null, /\/ticket.*--take-over/],
    [{ type: 2, name: 'war' }, null, /\/war.*--take-over/],
    [TICKET, ENDPOINT, /example\.com.*\/ticket.*--take-over/],
  ])('are named, and nothing is changed (%#)', async (command, endpoint, refusal) => {
    const { discord, launch, settingsFile } = await household();
    discord.commands.global = [command];
    discord.details.interactions_endpoint_url = endpoint;
    const error = await launch().catch((error) => error);
    expect([error instanceof UsageError, error.message]).toEqual([true, expect.stringMatching(refusal)]);
    expect([discord.writes, existsSync(settingsFile)]).toEqual([[], false]);
  });

  test('are deleted by --take-over', async () => {
    const home = await household();
    home.discord.commands.global = [TICKET];
    await home.start({ takeOver: true });
    expect(home.output()).toContain('remove /ticket');
    expect(home.discord.commands.global.map(({ name }) => name)).not.toContain('ticket');
  });
});

describe('a start before Discord can be reached', () => {
  async function connectsAfterOneLine(home, cause, mend) {
    const launched = home.launch();
    await soon(() => expect(home.output()).toMatch(cause));
    await home.clock.advance(12_000);
    await mend();
    await soon(async () => {
      if (!home.output().includes('Snapwar is connected')) await home.clock.advance(1000);
      expect(home.output()).toContain('Snapwar is connected');
    });
    await launched;
    expect(home.output().match(/^wait +Discord +will be tried/gm)).toHaveLength(1);
  }

  test('waits for the network, and says so', async () => {
    const home = await household();
    const api = new URL(home.environment.DISCORD_API_URL);
    const relay = createServer((socket) =>
      pipeline(socket, createConnection(api.port, api.hostname), socket, () => {}),
    );
    const { port } = new URL(await listen(relay, 0));
    relay.close();
    onTestFinished(() => void relay.close());
    home.environment.DISCORD_API_URL = `http://127.0.0.1:${port}/api/v10`;
    await connectsAfterOneLine(home, /ECONNREFUSED/, () => listen(relay, Number(port)));
  });

  test.each([
    ['a sign-in page', 'GET', () => new Response('<html>'), /sign-in page/],
    ['an outage as it registers', 'PUT', () => new Response('', { status: 503 }), /503/],
  ])('waits out %s', async (_, method, answer, cause) => {
    const home = await household();
    let isDown = true;
    home.discord.intercept = (request) => isDown && request.method === method && answer();
    await connectsAfterOneLine(home, cause, () => {
      isDown = false;
    });
  });
});

test.each([true, false])(
  'the first start shows how far the uploads are (on a terminal: %s)',
  async (isTTY) => {
    const home = await household();
    const screen = Object.assign(home.surroundings.keyboard.output, { isTTY, columns: 80 });
    const shown = [];
    home.discord.intercept = ({ method }) => {
      if (method === 'POST') shown.push(String(screen.read() ?? ''));
    };
    await home.start({ emojis: true });
    expect(shown[0]).toMatch(/uploading 52 card pictures \[-{30}\] 0%/);
    const all = shown.join('') + screen.read();
    expect([/\] 100%/.test(all), all.includes('\x1b')]).toEqual([true, isTTY]);
  },
);
