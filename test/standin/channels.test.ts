import { expect, test } from 'vitest';
import { snowflake } from '../../standin/ids.ts';
import { schemaErrors, watchPayloads } from '../support/openapi.ts';
import { BOB, button, PLACE, row, START, say, scriptedBot } from './scripted-bot.ts';

const THREAD = { ...PLACE, channel: '200000000000000002', isThread: true };
const POST = say('', { embeds: [{ title: 'Good morning' }], components: [row(button('play'))] });

function withToken() {
  const scripted = scriptedBot();
  const { discord, call } = scripted;
  const authorization = `Bot ${discord.channels.botToken}`;
  for (const place of [PLACE, THREAD]) discord.channels.add(place);
  return {
    ...scripted,
    post: (body = POST, { channel } = PLACE) =>
      call('POST', `/channels/${channel}/messages`, body, { authorization }),
    history: async (query) =>
      (await call('GET', `/channels/${PLACE.channel}/messages?${query}`, undefined, { authorization })).body,
  };
}

test('a post belongs to no interaction, and a press on it arrives like any other', async () => {
  const { discord, bot, post } = withToken();
  const errors = watchPayloads(discord);
  const { status, body } = await post({ ...POST, nonce: 'a', enforce_nonce: true });
  expect({ status, type: body.type, cause: body.interaction_metadata }).toEqual({ status: 200, type: 0 });
  expect([...errors, ...schemaErrors('MessageResponse', body)]).toEqual([]);

  expect((await discord.press(BOB, body.id, 'play')).ok).toBe(true);
  expect(bot.last.authorizing_integration_owners).toEqual({ 0: PLACE.guild });
});

test('an enforced nonce drops a repeat for two minutes, and one that is not enforced drops none', async () => {
  const { discord, clock, post } = withToken();
  const once = { ...POST, nonce: 'a', enforce_nonce: true };
  const first = await post(once);
  await clock.advance(119_000);
  expect((await post(once)).body.id).toBe(first.body.id);
  expect(discord.messages(PLACE.channel)).toHaveLength(1);
  await clock.advance(1000);
  await post(once);
  await post({ ...POST, nonce: 'a' });
  expect(discord.messages(PLACE.channel)).toHaveLength(3);
});

test.each([
  ['a reset token', ({ channels }) => Object.assign(channels, { botToken: 'new' }), PLACE, 401, 0],
  ['a deleted channel', (discord) => discord.deleteChannel(PLACE.channel), PLACE, 404, 10003],
  ['a channel that never was', () => {}, { channel: '5' }, 404, 10003],
  ['a user install', ({ channels }) => channels.add({ ...PLACE, userInstall: true }), PLACE, 403, 50001],
  ['a hidden channel', ({ channels }) => channels.deny(PLACE.channel, 'ViewChannel'), PLACE, 403, 50001],
  ['no sending', ({ channels }) => channels.deny(PLACE.channel, 'SendMessages'), PLACE, 403, 50013],
  ['no embeds', ({ channels }) => channels.deny(PLACE.channel, 'EmbedLinks'), PLACE, 403, 50013],
  [
    'no threads',
    ({ channels }) => channels.deny(THREAD.channel, 'SendMessagesInThreads'),
    THREAD,
    403,
    50013,
  ],
  ['a locked thread', ({ channels }) => channels.lockThread(THREAD.channel), THREAD, 403, 160005],
])('%s is refused, through no fault of the bot', async (_, spoil, place, status, code) => {
  const { discord, post } = withToken();
  spoil(discord);
  expect(await post(POST, place)).toMatchObject({ status, body: { code } });
  expect([...discord.messages(place.channel), ...discord.violations]).toEqual([]);
  expect(discord.channels.invalidRequests).toBe(status === 404 ? 0 : 1);
});

test.each([{ nonce: 'n'.repeat(26) }, { allowed_mentions: undefined }])(
  '%j breaks a rule',
  async (fields) => {
    const { discord, post } = withToken();
    expect((await post({ ...POST, ...fields })).body.code).toBe(50035);
    expect(discord.violations).toHaveLength(1);
  },
);

test('an interaction says what the bot may not do in its channel', async () => {
  const { discord, bot, start } = withToken();
  await start();
  const usual = BigInt(bot.last.app_permissions);
  discord.channels.deny(PLACE.channel, 'SendMessages');
  await start();
  expect(usual - BigInt(bot.last.app_permissions)).toBe(1n << 11n);
});

test('the 51st call in a second meets the global limit', async () => {
  const { discord, clock, post } = withToken();
  const places = Array.from({ length: 51 }, (_, index) => ({ ...PLACE, channel: String(index + 1) }));
  const answers = [];
  for (const place of places) {
    discord.channels.add(place);
    answers.push(await post(POST, place));
  }
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(50);
  expect(answers[50]).toMatchObject({ status: 429, body: { global: true, retry_after: 1 } });
  await clock.advance(1000);
  expect((await post()).status).toBe(200);
});

test('history gives what follows an id, newest first, and nothing without the permission', async () => {
  const { discord, clock, post, history } = withToken();
  for (const content of ['one', 'two', 'three', 'four']) {
    await post(say(content));
    await clock.advance(2000);
  }
  const query = `after=${snowflake(START + 1000, 0)}&limit=2`;
  expect((await history(query)).map(({ content }) => content)).toEqual(['three', 'two']);
  discord.channels.deny(PLACE.channel, 'ReadMessageHistory');
  expect(await history(query)).toEqual([]);
});
