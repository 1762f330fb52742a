import { generateKeyPairSync, sign } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../../../home/database.ts';
import { answerer } from '../../../lambda/answerer.ts';
import { interactionsHandler } from '../../../lambda/discord/endpoint.ts';
import { parseInteraction } from '../../../lambda/discord/interaction.ts';
import { snowflake } from '../../../standin/ids.ts';
import { BOB, openTable, privateText } from '../../support/table.ts';

const keys = generateKeyPairSync('ed25519');
const database = await openDatabase({});
afterAll(database.close);

const failures = [];
const world = {
  database,
  sendMessage: async () => {},
  api: { url: process.env.DISCORD_API_URL, fetch },
  emojis: new Map(),
  // No deadline ever comes, so a busy machine cannot turn an answer into "try again".
  clock: { now: Date.now, after: () => () => {} },
  monitor: { log: (level, _, fields) => level === 'error' && failures.push(fields), measure() {} },
};
const publicKey = keys.publicKey.export({ type: 'spki', format: 'der' }).subarray(-32).toString('hex');
const handler = interactionsHandler(
  answerer(world, { ...world, newSeed: () => 'seed' }),
  publicKey,
  world.clock,
);

function signed(body, { ageSeconds = 0, key = keys.privateKey } = {}) {
  const timestamp = String(Math.floor(Date.now() / 1000) - ageSeconds);
  const signature = sign(null, Buffer.from(timestamp + body), key).toString('hex');
  return { body, headers: { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp } };
}

const PING = '{"type":1,"note":"é♥"}';
const common = {
  id: snowflake(Date.now(), 0),
  application_id: '2',
  token: 't',
  channel_id: '3',
  guild_id: '4',
};
const member = { user: { id: '5', username: 'bob', global_name: 'Bobby' }, nick: 'Bob', permissions: '0' };
const SAMPLES = [
  {
    ...common,
    member,
    type: 2,
    data: { name: 'snap', options: [{ type: 1, name: 'start', options: [{ name: 'players', value: 3 }] }] },
  },
  {
    ...common,
    member,
    type: 2,
    data: {
      name: 'war',
      options: [{ name: 'opponent', value: '6' }],
      resolved: { users: { 6: { id: '6' } } },
    },
  },
  { ...common, member, type: 3, message: { id: '7' }, data: { custom_id: 'snap:8' } },
];

describe('the signature', () => {
  const withHeader = (name, value) => ({ body: PING, headers: { ...signed(PING).headers, [name]: value } });

  test.each([
    ['a ping', 200, () => signed(PING)],
    ['a ping signed 290 s ago', 200, () => signed(PING, { ageSeconds: 290 })],
    ['a ping signed 310 s ago', 401, () => signed(PING, { ageSeconds: 310 })],
    ['a ping from 310 s ahead', 401, () => signed(PING, { ageSeconds: -310 })],
    ['another key', 401, () => signed(PING, { key: generateKeyPairSync('ed25519').privateKey })],
    ['a changed body', 401, () => ({ ...signed(PING), body: `${PING} ` })],
    ['no headers', 401, () => ({ body: PING })],
    ['unsigned nonsense', 401, () => ({ body: '{', headers: {} })],
    ['a signature that is not hex', 401, () => withHeader('x-signature-ed25519', 'z'.repeat(128))],
    ['a timestamp that is not a number', 401, () => withHeader('x-signature-timestamp', 'now')],
    ['a body over 256 KB', 413, () => signed(PING.padEnd(256 * 1024 + 1))],
    ['signed nonsense', 400, () => signed('{')],
    ['a signed null', 400, () => signed('null')],
    ['a command from nobody', 400, () => signed(JSON.stringify({ ...SAMPLES[0], member: undefined }))],
  ])('%s gets %i', async (_, statusCode, event) => {
    expect(await handler(event())).toMatchObject({ statusCode });
  });

  test('a base64 body with mixed-case headers verifies', async () => {
    const { headers } = signed(PING);
    const event = {
      body: Buffer.from(PING).toString('base64'),
      isBase64Encoded: true,
      headers: {
        'X-Signature-Ed25519': headers['x-signature-ed25519'],
        'X-Signature-Timestamp': headers['x-signature-timestamp'],
      },
    };
    expect(await handler(event)).toEqual({
      statusCode: 200,
      headers: { 'content-type': 'application/json' },
      body: '{"type":1}',
    });
  });
});

describe('parsing', () => {
  function paths(value) {
    if (typeof value !== 'object') return [];
    return Object.entries(value).flatMap(([key, inner]) => [
      [key],
      ...paths(inner).map((path) => [key, ...path]),
    ]);
  }

  const damaged = fc.constantFrom(...SAMPLES).chain((sample) =>
    fc
      .tuple(fc.constantFrom(...paths(sample)), fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }))
      .map(([path, value]) => {
        const copy = structuredClone(sample);
        path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
        return JSON.stringify(copy);
      }),
  );

  test('a signed interaction with any one field damaged is answered or refused, and nothing fails', async () => {
    const statuses = new Set();
    await fc.assert(
      fc.asyncProperty(fc.oneof(damaged, damaged, fc.json(), fc.string()), async (body) => {
        statuses.add((await handler(signed(body))).statusCode);
      }),
      { numRuns: 600 },
    );
    expect([[...statuses].sort(), failures]).toEqual([[200, 400], []]);
  });

  test.each([
    [{}, 'Bob'],
    [{ nick: null }, 'Bobby'],
    [{ nick: ' \u202e\n', user: { id: '5', username: 'bob', global_name: null } }, 'bob'],
    [{ nick: '\u3164\u2800' }, 'Bobby'],
    [{ nick: '\u0301\u200d' }, 'Bobby'],
    [{ nick: `${'\u2060'.repeat(29)}Sam` }, 'Sam'],
    [{ nick: 'Sam \u3164' }, 'Sam'],
    [{ nick: '🤖 Bleep' }, 'Bleep'],
    [{ nick: 'a\nb\u0007' }, 'a b'],
    [{ nick: '😀'.repeat(40) }, '😀'.repeat(32)],
  ])('a member %j is called %s', (fields, name) => {
    const body = { ...SAMPLES[0], member: { ...member, ...fields } };
    expect(parseInteraction(body).caller.person.name).toBe(name);
  });
});

describe('bad input gets a private hint and changes nothing', () => {
  test.each([
    ['snap start', { players: 1 }, '`players` must be a whole number from 2 to 7'],
    ['snap start', { players: 8 }, 'from 2 to 7'],
    ['snap start', { players: 2.5 }, 'whole number'],
    ['snap start', { players: '4' }, 'whole number'],
    ['snap start', { rounds: 0 }, '`rounds` must be a whole number from 1 to 1000'],
    ['snap start', { rounds: 1001 }, 'from 1 to 1000'],
    ['snap start', { mode: 'chess' }, '`mode` must be one of race, classic, watch'],
    ['snap start', { pace: 'toString' }, 'one of fast, normal, relaxed'],
    ['snap board', {}, 'no such game'],
    ['snap stop', {}, 'no such game'],
    ['snap', {}, '/snap help'],
    ['snap dance', {}, '/snap help'],
    ['constructor', {}, '/snap help'],
  ])('/%s %j', async (line, given, hint) => {
    const table = await openTable();
    expect(privateText(await table.type(BOB, line, given))).toContain(hint);
    expect(table.witness.games.size).toBe(0);
  });

  test.each([
    ['x', 'no longer works'],
    ['constructor:GAME', 'no longer works'],
    ['accept:GAME', 'no longer works'],
    ['replay:GAME', '30 days'],
  ])('a button with the id %s', async (id, hint) => {
    const table = await openTable();
    const opened = await table.type(BOB, 'snap start');
    const pressed = table.discord.press(BOB, opened.message.id, id.replace('GAME', opened.id));
    expect(privateText(await table.clock.finish(pressed))).toContain(hint);
    expect((await table.game()).rev).toBe(0);
  });
});
