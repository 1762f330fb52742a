import nacl from 'tweetnacl';
import { describe, expect, test } from 'vitest';
import { asSentToBot } from '../../standin/shapes.ts';
import { hasOpenApi, schemaErrors, watchPayloads } from '../support/openapi.ts';
import { BOB, inline, PLACE, refused, START, SUE, say, scriptedBot } from './scripted-bot.ts';

describe('what the bot is sent', () => {
  test('is signed, and stamped with the time', async () => {
    const { discord, bot, start } = scriptedBot();
    const { id } = await start();
    const [{ headers, body }] = bot.requests;
    const signed = Buffer.from(headers['x-signature-timestamp'] + body);
    const [signature, key] = [headers['x-signature-ed25519'], discord.publicKey].map((hex) =>
      Buffer.from(hex, 'hex'),
    );
    expect(nacl.sign.detached.verify(signed, signature, key)).toBe(true);
    expect(Number(BigInt(id) >> 22n) + 1420070400000).toBe(START);
    expect(Buffer.from(bot.last.token, 'base64url').toString()).toMatch(
      new RegExp(`^interaction:${id}:[a-zA-Z0-9]{128}$`),
    );
  });

  test('is the same in every run', async () => {
    const [first, second] = [scriptedBot(), scriptedBot()];
    expect(await first.start()).toEqual(await second.start());
    expect(first.bot.last).toEqual(second.bot.last);
  });

  test.each([
    [
      PLACE,
      { context: 0, guild_locale: 'en-US', member: { user: { global_name: 'Sue' } } },
      { 0: PLACE.guild },
    ],
    [{ ...PLACE, userInstall: true, locale: 'de' }, { context: 0, guild_locale: 'de' }, { 1: SUE.id }],
    [{ channel: '5' }, { context: 1, user: { id: SUE.id } }, { 0: '0' }],
    [{ channel: '5', userInstall: true }, { context: 2, user: { id: SUE.id } }, { 1: SUE.id }],
  ])('says who acted in %j', async (place, fields, owners) => {
    const { discord, bot } = scriptedBot();
    await discord.command(SUE, place, { name: 'war', options: { opponent: BOB, players: 99 } });
    expect(bot.last).toMatchObject({ ...fields, locale: 'fr', channel_id: place.channel });
    expect(bot.last.authorizing_integration_owners).toEqual(owners);
    expect(bot.last.data.options).toEqual([
      { name: 'opponent', type: 6, value: BOB.id },
      { name: 'players', type: 4, value: 99 },
    ]);
    expect(bot.last.data.resolved.users[BOB.id].global_name).toBe('Bob');
    expect('members' in bot.last.data.resolved).toBe('guild' in place);
  });

  test('carries the pressed message, even for a button that has gone', async () => {
    const { discord, bot, start } = scriptedBot();
    const { message } = await start();
    expect(bot.last.data.options).toEqual([{ type: 1, name: 'start' }]);
    bot.reply = () => inline(6);
    expect(await discord.press(SUE, message.id, 'gone')).toMatchObject({
      ok: true,
      type: 6,
      message: undefined,
    });
    expect(bot.last).toMatchObject({
      type: 3,
      message: asSentToBot(message),
      data: { custom_id: 'gone', component_type: 2 },
    });
    discord.deleteMessage(message.id);
    expect((await discord.press(SUE, message.id, 'go')).ok).toBe(false);
  });
});

describe('the first response', () => {
  test('is too late after 3 s, and the token dies', async () => {
    const { discord, bot, clock, call, start } = scriptedBot();
    bot.reply = () => new Promise((resolve) => clock.after(3001, () => resolve(inline(4, say('late')))));
    const started = start();
    await clock.advance(3000);
    const { ok, tookMs, original, id } = await started;
    await clock.advance(1);
    expect([ok, tookMs]).toEqual([false, 3000]);
    expect(await call('GET', original)).toMatchObject(refused(404, 10015));
    const callback = await call('POST', `/interactions/${id}/${bot.last.token}/callback`, { type: 5 });
    expect(callback).toMatchObject(refused(404, 10062));
    expect(discord.messages(PLACE.channel)).toEqual([]);
    expect(discord.violations).toEqual(['no first response within 3000 ms']);
  });

  test.each([
    ['type 6 to a command', () => inline(6), /cannot answer a slash command/],
    ['a placeholder with other flags', () => inline(5, { flags: 4096 }), /only 64/],
    ['broken JSON', () => ({ status: 200, body: '{' }), /50109/],
    ['202 alone', () => ({ status: 202, body: '' }), /no callback/],
    ['an error', () => ({ status: 500, body: '' }), /^$/],
    ['a crash', () => Promise.reject(new Error('down')), /^$/],
  ])('fails on %s', async (_, reply, violation) => {
    const { discord, bot, start } = scriptedBot();
    bot.reply = reply;
    expect((await start()).ok).toBe(false);
    expect(discord.violations.join()).toMatch(violation);
  });

  test('may come by callback with files, once, and opens the token', async () => {
    const { discord, bot, call, webhook, start } = scriptedBot();
    const errors = watchPayloads(discord);
    const calls = [];
    bot.reply = async ({ id, token }) => {
      const form = new FormData();
      const data = say('', { flags: 64, attachments: [{ id: 0, filename: 'game.txt' }] });
      form.set('payload_json', JSON.stringify({ type: 4, data }));
      form.set('files[0]', new Blob(['10♥']), 'upload');
      const path = `/interactions/${id}/${token}/callback?with_response=true`;
      calls.push(await call('GET', `${webhook()}/messages/@original`));
      calls.push(await call('POST', path, form), await call('POST', path, form));
      return { status: 202, body: '' };
    };
    const { message } = await start();
    expect(calls).toMatchObject([refused(404, 10015), { status: 200 }, refused(400, 40060)]);
    expect(calls[1].body.resource.message).not.toHaveProperty('privateTo');
    expect(message).toMatchObject({ privateTo: BOB.id, attachments: [{ filename: 'game.txt', size: 5 }] });
    expect(discord.attachment(message.attachments[0].id).toString()).toBe('10♥');
    expect(schemaErrors('InteractionCallbackResponse', calls[1].body)).toEqual([]);
    expect([...discord.violations, ...errors]).toEqual([]);
  });
});

describe('a token', () => {
  test.each([true, false])('edits only the fields that it names (stamped: %s)', async (editedTimestamps) => {
    const { call, clock, start } = scriptedBot({ editedTimestamps });
    const { original, message } = await start();
    await clock.advance(1234);
    const { body } = await call('PATCH', original.replace('@', '%40'), say(' new ', { flags: 64 }));
    expect(body).toMatchObject({ content: 'new', components: message.components, flags: 0 });
    expect(body.edited_timestamp && Date.parse(body.edited_timestamp)).toBe(
      editedTimestamps ? START + 1234 : null,
    );
    expect(schemaErrors('MessageResponse', body)).toEqual([]);
    expect((await call('PATCH', original, say('new', { components: [] }))).body.components).toEqual([]);
    expect((await call('DELETE', original)).status).toBe(204);
    expect(await call('GET', original)).toMatchObject(refused(404, 10008));
  });

  test('lasts 15 minutes', async () => {
    const { discord, call, clock, start } = scriptedBot();
    const { original } = await start();
    await clock.advance(15 * 60_000 - 1);
    expect((await call('GET', original)).status).toBe(200);
    await clock.advance(1);
    await start();
    expect(await call('GET', original)).toMatchObject(refused(401, 50027));
    expect(discord.violations).toHaveLength(1);
    expect(discord.snapshot().interactions).toHaveLength(1);
  });

  test.each([
    [6, 0, 200],
    [7, 0, 200],
    [4, 0, 404],
    [4, 64, 200],
  ])('of a press answered with type %i, on a message with flags %i, gets %i', async (type, flags, status) => {
    const { discord, bot, call, webhook, start } = scriptedBot();
    bot.reply = () => inline(4, say('board', { flags }));
    const { message } = await start();
    bot.reply = () => inline(type, type === 4 ? say('reply') : {});
    await discord.press(BOB, message.id, 'go');
    expect((await call('PATCH', `${webhook()}/messages/${message.id}`, say('edited'))).status).toBe(status);
    const other = await start();
    expect((await call('GET', `${other.hook}/messages/${message.id}`)).status).toBe(404);
  });

  test('fills its placeholder, and then gets five follow-ups where the app is a guest', async () => {
    const { discord, bot, call, clock, start } = scriptedBot();
    bot.reply = () => inline(5);
    const { hook } = await start({ ...PLACE, userInstall: true });
    for (const word of 'abcdef') await call('POST', hook, say(word)).then(() => clock.advance(1000));
    expect(await call('POST', hook, say('g'))).toMatchObject(refused(400, 40094));
    expect(discord.messages(PLACE.channel).map(({ content }) => content)).toEqual([...'abcdef']);
  });

  test('gets five calls in 2 s', async () => {
    const { call, clock, start } = scriptedBot();
    const { original } = await start();
    for (const left of '43210')
      expect((await call('GET', original)).headers['x-ratelimit-remaining']).toBe(left);
    await clock.advance(500);
    expect(await call('PATCH', original, say('x'))).toMatchObject({
      status: 429,
      headers: { 'retry-after': '2', 'x-ratelimit-scope': 'user', 'x-ratelimit-reset-after': '1.500' },
      body: { retry_after: 1.5, global: false },
    });
    await clock.advance(1500);
    expect((await call('GET', original)).body.content).toBe('board');
  });

  test.each([
    ['POST', false, 429],
    ['PATCH', false, 200],
    ['PATCH', true, 429],
  ])(
    "shares a channel's 30 a minute: the 31st %s, counting edits %s, gets %i",
    async (method, countEditsPerChannel, last) => {
      const { call, start } = scriptedBot({ countEditsPerChannel });
      const statuses = [];
      while (statuses.length < 31) {
        const { hook, original } = await start();
        statuses.push((await call(method, method === 'POST' ? hook : original, say('x'))).status);
      }
      expect(statuses).toEqual([...Array(30).fill(200), last]);
    },
  );

  test.each([
    [{ 'user-agent': 'node' }, say('x'), refused(403, 40333)],
    [{ 'content-type': 'text/plain' }, say('x'), refused(400, 50035)],
    [{}, '{', refused(400, 50109)],
    [{}, say(null, { components: null }), refused(400, 50006)],
    [{}, { content: 'x' }, { status: 200 }],
  ])('used with headers %j and body %j is a violation', async (headers, body, expected) => {
    const { discord, call, start } = scriptedBot();
    expect(await call('PATCH', (await start()).original, body, headers)).toMatchObject(expected);
    expect(discord.violations).toHaveLength(1);
  });

  test('pings only those allowed', async () => {
    const { call, start } = scriptedBot();
    const body = say(`<@${BOB.id}> <@${SUE.id}>`, { allowed_mentions: { users: [SUE.id] } });
    expect((await call('PATCH', (await start()).original, body)).body.mentions).toMatchObject([
      { id: SUE.id },
    ]);
  });
});

test('a snapshot taken at a change carries the message and its token over', async () => {
  const [before, after] = [scriptedBot(), scriptedBot()];
  before.discord.onChange(() => after.discord.restore(JSON.parse(JSON.stringify(before.discord.snapshot()))));
  const { original, message } = await before.start();
  expect(after.discord.messages(PLACE.channel)).toEqual([message]);
  expect((await after.call('PATCH', original, say('on'))).status).toBe(200);
});

test('past its limit, it drops the message that has gone longest unchanged', async () => {
  const { discord, call, start } = scriptedBot({ keepMessages: 2 });
  const board = await start();
  await start();
  await call('PATCH', board.original, say('live'));
  const newest = await start();
  expect(discord.messages(PLACE.channel).map(({ id }) => id)).toEqual([board.message.id, newest.message.id]);
});

test.skipIf(!hasOpenApi)("the watcher reports a payload that fails Discord's schema", async () => {
  const { discord, bot, start } = scriptedBot();
  const errors = watchPayloads(discord);
  bot.reply = () => inline(4, say('x'.repeat(2001)));
  await start();
  expect(errors.join()).toContain('/data/content must NOT have more than 2000 characters');
});
