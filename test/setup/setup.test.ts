import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALL_CARDS } from '../../core/cards/card.ts';
import { emojiName, parseCardEmojis } from '../../lambda/drawing/card-emojis.ts';
import { slashCommands } from '../../lambda/slash-commands.ts';
import { networkFault } from '../../machine/faults.ts';
import { rateLimited } from '../support/discord-application.ts';
import { serve } from '../support/temporary.ts';
import { cardPicture, newcomer } from './newcomer.ts';

const COMMANDS = await slashCommands();

const SERVER = '1200000000000000001';
const OTHER_KEY = 'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a';

test('a token alone saves the key, turns on both installs and registers the commands', async () => {
  const { discord, setup, saved } = await newcomer();
  const output = await setup();

  expect(saved()).toEqual({ DISCORD_PUBLIC_KEY: discord.details.verify_key });
  expect(Object.keys(discord.details.integration_types_config)).toEqual(['0', '1']);
  expect(discord.commands.global.map(({ name }) => name)).toEqual(COMMANDS.map(({ name }) => name));
  expect(output).toContain(`https://discord.com/oauth2/authorize?client_id=${discord.details.id}`);
  expect(output).toContain('Next: "npm run deploy"');
  expect(output).not.toContain(discord.token);
});

test('sets the endpoint, and a second run changes nothing', async () => {
  const { discord, setup, startBot, settingsFile } = await newcomer();
  const flags = { endpoint: await startBot(), emojis: true };
  expect(await setup(flags)).toContain('/snap daily');
  expect(discord.details.interactions_endpoint_url).toBe(flags.endpoint);

  const file = readFileSync(settingsFile);
  discord.writes = [];
  expect(await setup(flags)).not.toMatch(/^done/m);
  expect(discord.writes).toEqual([]);
  expect(readFileSync(settingsFile)).toEqual(file);
});

test('--dry-run names each change and makes none', async () => {
  const { discord, setup, startBot, settingsFile } = await newcomer();
  discord.commands.global = [{ name: 'ping' }];
  const output = await setup({ endpoint: await startBot(), emojis: true, dryRun: true, takeOver: true });

  expect(output.match(/^would/gm)).toHaveLength(5);
  expect(output).toContain('remove /ping');
  expect(discord.writes).toEqual([]);
  expect(existsSync(settingsFile)).toBe(false);
});

test('--server registers in that server alone, once the app is in it', async () => {
  const { discord, setup } = await newcomer();
  await expect(setup({ server: SERVER })).rejects.toThrow(/not in server.*oauth2\/authorize/);

  discord.commands[SERVER] = [];
  await setup({ server: SERVER });
  expect(discord.commands[SERVER]).toHaveLength(COMMANDS.length);
  expect(discord.commands.global).toEqual([]);
  expect(await setup({ server: SERVER })).not.toMatch(/^done/m);
});

describe('no command is listed twice', () => {
  const names = (commands) => commands.map(({ name }) => name);

  test('after setup --server and then setup, even if the bot is no member there', async () => {
    const { discord, setup } = await newcomer();
    discord.commands[SERVER] = [];
    await setup({ server: SERVER });
    expect(await setup()).toContain(`remove the copies in server ${SERVER}`);
    expect([discord.commands[SERVER], names(discord.commands.global)]).toEqual([[], names(COMMANDS)]);
    delete discord.commands[SERVER];
    expect(await setup()).not.toMatch(/^done/m);
  });

  test('after setup and then setup --server', async () => {
    const { discord, setup } = await newcomer();
    discord.commands[SERVER] = [];
    await setup();
    expect(await setup({ server: SERVER })).toContain('are registered globally');
    expect(discord.commands[SERVER]).toEqual([]);
  });

  test.each([
    ['is named', { server: SERVER }, []],
    ['has the bot as a member', {}, [SERVER]],
  ])('doctor finds old copies in a server that %s, and its advice removes them', async (_, flags, joined) => {
    const { discord, doctor, setup } = await newcomer();
    await setup();
    discord.joined = joined;
    discord.commands[SERVER] = [...discord.commands.global, { name: 'ping', description: 'Pong' }];
    expect((await doctor(flags)).faults).toEqual([
      expect.stringContaining(`listed twice in server ${SERVER}`),
    ]);
    await setup(flags);
    expect([(await doctor(flags)).faults, names(discord.commands[SERVER])]).toEqual([[], ['ping']]);
  });
});

test('an Entry Point command is kept as it is', async () => {
  const { discord, doctor, setup } = await newcomer();
  const launch = { id: discord.newId(), type: 4, name: 'launch', description: '', handler: 2 };
  discord.commands.global = [launch, { name: 'ping' }];
  await expect(setup()).rejects.toThrow(/\(\/ping\).*--take-over/);
  expect(await setup({ dryRun: true })).toMatch(/^would +Stop.*--take-over/m);
  expect((await doctor()).faults).toContainEqual(expect.stringMatching(/\/ping.*setup --take-over/));
  expect(discord.writes).toEqual([]);
  expect(await setup({ takeOver: true })).toMatch(/and remove \/ping$/m);
  expect(discord.commands.global).toMatchObject([...COMMANDS.map(({ name }) => ({ name })), launch]);
  expect((await doctor()).faults).toEqual([]);
});

test("the portal's install link gains the bot scope, and keeps the rest", async () => {
  const { discord, doctor, setup } = await newcomer();
  const link = (...scopes) => ({
    oauth2_install_params: { scopes: ['applications.commands', ...scopes], permissions: '2048' },
  });
  discord.details.integration_types_config = { 0: link(), 1: link() };
  expect((await doctor()).faults).toContainEqual(expect.stringContaining('lacks the bot scope'));
  await setup();
  expect(discord.details.integration_types_config).toEqual({ 0: link('bot'), 1: link() });
  expect(await setup()).not.toMatch(/^done/m);
});

test('a private application gets both installs too', async () => {
  const { discord, setup } = await newcomer();
  discord.details.bot_public = false;
  await setup();
  expect(discord.details.integration_types_config).toEqual({ 0: {}, 1: {} });
});

describe('the token', () => {
  test.each([
    ['wrong.token.entirely', 'refused the bot token'],
    [OTHER_KEY, 'that is the public key'],
    ['1300000000000000052', 'that is the application id'],
    ['half a token', 'stray character'],
  ])('%s is refused without being shown', async (token, cause) => {
    const { environment, setup, settingsFile } = await newcomer();
    environment.DISCORD_BOT_TOKEN = token;
    await expect(setup()).rejects.toThrow(new RegExp(`^(?!.*${token}).*${cause}.*Reset Token`));
    expect(existsSync(settingsFile)).toBe(false);
  });

  test('may be in .env, quoted and prefixed', async () => {
    const { discord, environment, setup, settingsFile } = await newcomer();
    delete environment.DISCORD_BOT_TOKEN;
    const line = `DISCORD_BOT_TOKEN = "Bot ${discord.token}"\r\n`;
    writeFileSync(settingsFile, `${line}DISCORD_PUBLIC_KEY=${discord.details.id}\r\n`);
    await setup();
    expect(readFileSync(settingsFile, 'utf8')).toBe(
      `${line}DISCORD_PUBLIC_KEY=${discord.details.verify_key}\r\n`,
    );
  });

  test.each(['.env', 'environment'])('of another bot than the key in %s changes nothing', async (place) => {
    const { discord, environment, setup, settingsFile } = await newcomer();
    if (place === '.env') writeFileSync(settingsFile, `DISCORD_PUBLIC_KEY=${OTHER_KEY}`);
    else environment.DISCORD_PUBLIC_KEY = OTHER_KEY;
    await expect(setup()).rejects.toThrow(`${place} is not the key of Snapwar`);
    expect(discord.writes).toEqual([]);
  });
});

describe('a rejected endpoint is explained', () => {
  test('a wrong key', async () => {
    const { discord, setup, startBot } = await newcomer();
    const refused = setup({ endpoint: await startBot(OTHER_KEY) });
    await expect(refused).rejects.toThrow(new RegExp(`wrong public key.*=${discord.details.verify_key}`));
    expect(discord.details.interactions_endpoint_url).toBeNull();
  });

  test.each([false, true])('a wrong path, with dryRun %s', async (dryRun) => {
    const { setup, startBot } = await newcomer();
    const endpoint = await startBot();
    const refused = setup({ endpoint: new URL('/', endpoint).href, dryRun });
    await expect(refused).rejects.toThrow(`the path is wrong: "snapwar serve" answers at ${endpoint}`);
  });

  test('plain HTTP, which the real Discord does not take', async () => {
    const { environment, setup } = await newcomer();
    environment.DISCORD_API_URL = 'https://127.0.0.1:1/api/v10';
    await expect(setup({ endpoint: 'http://127.0.0.1:3001/interactions' })).rejects.toThrow('tunnel');
  });
});

describe('when Discord', () => {
  test.each([
    ['names a time', () => rateLimited(0.05), 1],
    ['names no time', () => new Response('<h1>Slow down</h1>', { status: 429 }), 2],
  ])('answers 429 and %s, setup waits and goes on', async (_, refusal, seconds) => {
    const { discord, setup } = await newcomer();
    const refusals = [refusal()];
    discord.intercept = ({ method }) => method === 'PUT' && refusals.pop();
    expect(await setup()).toContain(`asks for a pause of ${seconds} s`);
    expect(discord.commands.global).toHaveLength(COMMANDS.length);
  });

  test.each([
    ['answers 429 for ever', () => rateLimited(0.01), 'limiting requests'],
    [
      'is down',
      () => new Response('', { status: 502 }),
      'answered 502 to GET /applications/@me: see https://discordstatus.com',
    ],
    ['is behind a firewall', () => new Response('<h1>Blocked</h1>', { status: 403 }), /403.*firewall/],
    [
      'is at another path',
      () => Response.json({ code: 0, message: '404' }, { status: 404 }),
      /404.*check DISCORD_API_URL/,
    ],
    ['is some web page', () => new Response('<h1>Hello</h1>'), 'check DISCORD_API_URL'],
  ])('%s, setup stops and says so', async (_, answer, cause) => {
    const { discord, setup } = await newcomer();
    discord.intercept = answer;
    await expect(setup()).rejects.toThrow(cause);
  });
});

describe('when Discord refuses the commands', () => {
  const field = { _errors: [{ code: 'BASE_TYPE_BAD_LENGTH', message: 'Too long.' }] };

  test.each([
    [
      {
        code: 50035,
        message: 'Invalid Form Body',
        errors: { 0: { options: { 2: { name: field } }, description: field } },
      },
      /^Discord refused PUT .*400, code 50035.*0\.options\[2\]\.name\[BASE_TYPE_BAD_LENGTH\]: Too long.; 0\.description.*report it/,
    ],
    [{ code: 30034, message: 'Max number of daily creates' }, /30034: Max number.*again tomorrow/],
  ])('setup says what came back, and what to do (%#)', async (body, line) => {
    const { discord, setup } = await newcomer();
    discord.intercept = ({ method }) => method === 'PUT' && Response.json(body, { status: 400 });
    await expect(setup()).rejects.toThrow(line);
  });
});

describe('on the way to Discord', () => {
  test.each(['HTTPS_PROXY', 'https_proxy'])(
    '%s is said to be unused, and its value is not shown',
    async (name) => {
      const { environment, setup, doctor } = await newcomer();
      environment[name] = 'http://me:secret@127.0.0.1:1';
      for (const output of [await setup(), (await doctor()).output]) {
        expect(output).toMatch(new RegExp(`^note +Proxy +${name} is set, but Snapwar does not use`, 'm'));
        expect(output).not.toContain('secret');
      }
    },
  );

  test('a closed port is named', async () => {
    const { environment, setup } = await newcomer();
    environment.DISCORD_API_URL = 'http://127.0.0.1:1/api/v10';
    await expect(setup()).rejects.toThrow(/no answer from Discord at http:.*ECONNREFUSED: check/);
  });

  test.each([
    ['CERT_NOT_YET_VALID', "this machine's clock"],
    ['CERT_HAS_EXPIRED', "this machine's clock"],
    ['SELF_SIGNED_CERT_IN_CHAIN', 'NODE_EXTRA_CA_CERTS'],
  ])('%s points to %s', (code, cause) => {
    expect(networkFault(Object.assign(new Error(), { code }))).toContain(cause);
  });

  test('a wrong clock is named, and blamed for an endpoint that refuses Discord', async () => {
    const { host, setup } = await newcomer();
    const endpoint = await serve(async () => new Response('', { status: 401 }));
    host.aheadMs = -6 * 60_000;
    expect(await setup()).toMatch(/^note +Clock.*6 minutes slow/m);
    await expect(setup({ endpoint })).rejects.toThrow(/could not be verified.*clock is 6 minutes slow/);
  });
});

describe('card pictures', () => {
  test('an upload that is cut short carries on, and each card gets its own picture', async () => {
    const { discord, setup, saved } = await newcomer();
    discord.intercept = ({ method }) => method === 'POST' && discord.emojis.length === 20 && rateLimited(600);
    await expect(setup({ emojis: true })).rejects.toThrow('run this again in 10 min');
    expect(saved().CARD_EMOJIS).toBeUndefined();

    discord.intercept = () => undefined;
    expect(await setup({ emojis: true })).toContain('upload 32 of 52');
    const ids = parseCardEmojis(saved().CARD_EMOJIS);
    expect([ids.size, discord.emojis.length]).toEqual([52, 52]);
    for (const [code, id] of ids) {
      const png = (await cardPicture(code)).toString('base64');
      expect(discord.emojis).toContainEqual({ id, name: emojiName(code), png });
    }
  });

  test("an earlier release's are renamed in words and keep their ids, even if that is cut short", async () => {
    const { discord, environment, setup, doctor, saved, startBot } = await newcomer();
    const flags = { endpoint: await startBot(), emojis: true };
    await setup({ ...flags, emojis: false });
    discord.emojis = ALL_CARDS.map(({ code }) => ({ id: discord.newId(), name: `card${code}` }));
    const ids = () => discord.emojis.map(({ id }) => id).join();
    environment.CARD_EMOJIS = ids();
    expect(await doctor(flags)).toMatchObject({
      isHealthy: true,
      output: expect.stringMatching(/^note.*52 of 52 are not named in words/m),
    });

    discord.writes = [];
    discord.intercept = () => discord.writes.length === 20 && rateLimited(600);
    await expect(setup(flags)).rejects.toThrow('run this again');
    discord.intercept = () => undefined;
    const output = await setup(flags);
    expect(output).toMatch(/^done +Card pictures +rename 32 in words$/m);
    expect(output).not.toContain('Cards are text');
    expect(discord.writes).toEqual(Array(52).fill('PATCH emojis'));
    expect([ids(), saved().CARD_EMOJIS]).toEqual([environment.CARD_EMOJIS, undefined]);
    expect(discord.emojis.map(({ name }) => name)).toEqual(
      ALL_CARDS.map((card) => String(card).replaceAll('-', '_')),
    );
  });

  test('stale ids in the environment, which would hide the saved ones, are named', async () => {
    const { environment, setup } = await newcomer();
    environment.CARD_EMOJIS = '1,2';
    await expect(setup({ emojis: true })).rejects.toThrow('CARD_EMOJIS in the environment');
  });
});
