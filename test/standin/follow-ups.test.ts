import { expect, test } from 'vitest';
import { schemaErrors } from '../support/openapi.ts';
import { BOB, inline, PLACE, refused, row, SUE, say, scriptedBot } from './scripted-bot.ts';

const BOTH = `<@${BOB.id}> <@${SUE.id}>`;
const ALLOW_BOTH = { allowed_mentions: { users: [BOB.id, SUE.id] } };

function listening() {
  const scripted = scriptedBot();
  const pings = [];
  scripted.discord.onPing((id) => pings.push(id));
  return { ...scripted, pings };
}

test.each([
  ['named and allowed', say(BOTH, ALLOW_BOTH), PLACE, [BOB.id, SUE.id]],
  ['named, and one allowed', say(BOTH, { allowed_mentions: { users: [SUE.id] } }), PLACE, [SUE.id]],
  ['named only in an embed', say('', { embeds: [{ description: BOTH }], ...ALLOW_BOTH }), PLACE, []],
  ['named with no push', say(BOTH, { flags: 4096, ...ALLOW_BOTH }), PLACE, []],
  ['named in private', say(BOTH, { flags: 64, ...ALLOW_BOTH }), PLACE, [BOB.id]],
  ['named where it is forced private', say(BOTH, ALLOW_BOTH), { ...PLACE, forcesPrivate: true }, [BOB.id]],
])('a follow-up pings the right people when two are %s', async (_, body, place, pinged) => {
  const { discord, call, start, pings } = listening();
  const answer = await call('POST', (await start(place)).hook, body);
  expect([discord.messages(PLACE.channel)[1].pinged, pings]).toEqual([pinged, pinged]);
  expect(answer.body).not.toHaveProperty('pinged');
  expect(schemaErrors('MessageResponse', answer.body)).toEqual([]);
});

test('no edit pings, even one that fills a placeholder', async () => {
  const { discord, bot, call, start, pings } = listening();
  bot.reply = () => inline(4, say(`<@${BOB.id}>`, ALLOW_BOTH));
  await call('PATCH', (await start()).original, say(BOTH, ALLOW_BOTH));
  bot.reply = () => inline(5);
  await call('POST', (await start()).hook, say(BOTH, ALLOW_BOTH));
  const shown = discord.messages(PLACE.channel).map(({ mentions, pinged }) => [mentions.length, pinged]);
  expect(shown).toEqual([
    [2, [BOB.id]],
    [2, []],
  ]);
  expect(pings).toEqual([BOB.id]);
});

test('a follow-up that overtakes the first response is refused', async () => {
  const { discord, bot, call, webhook, start } = scriptedBot();
  let early = null;
  bot.reply = async () => {
    early = await call('POST', webhook(), say('early'));
    return inline(4, say('board'));
  };
  await start();
  expect([early, discord.messages(PLACE.channel).length]).toMatchObject([refused(404, 10015), 1]);
});

test('only its own token edits and deletes a follow-up', async () => {
  const { discord, call, start } = scriptedBot();
  const [own, other] = [await start(), await start()];
  const path = `/messages/${(await call('POST', own.hook, say('your move'))).body.id}`;
  expect(await call('DELETE', other.hook + path)).toMatchObject(refused(404, 10008));
  expect((await call('PATCH', own.hook + path, say('answered'))).body.content).toBe('answered');
  expect((await call('DELETE', own.hook + path)).status).toBe(204);
  expect(discord.messages(PLACE.channel)).toEqual([own.message, other.message]);
});

test.each([false, true])('a callback says whether its reply was made private (%s)', async (forcesPrivate) => {
  const { bot, call, start } = scriptedBot();
  let result = null;
  bot.reply = async ({ id, token }) => {
    const path = `/interactions/${id}/${token}/callback?with_response=true`;
    result = (await call('POST', path, { type: 4, data: say('board') })).body;
    return { status: 202, body: '' };
  };
  const { message } = await start({ ...PLACE, forcesPrivate });
  expect(result).toMatchObject({
    interaction: { response_message_id: message.id, response_message_ephemeral: forcesPrivate },
    resource: { message: { id: message.id, content: 'board' } },
  });
});

test('a follow-up can carry a link button', async () => {
  const { call, start } = scriptedBot();
  const link = { type: 2, style: 5, label: 'Board', url: 'https://discord.com/channels/1/2/3' };
  const { body } = await call('POST', (await start()).hook, say('go', { components: [row(link)] }));
  expect(body.components[0].components).toMatchObject([link]);
});

test('a deleted channel takes its messages, and every call there is refused with no blame', async () => {
  const { discord, call, start } = scriptedBot();
  const [gone, kept] = [await start(), await start({ ...PLACE, channel: '5' })];
  discord.deleteChannel(PLACE.channel);
  expect([discord.messages(PLACE.channel), discord.messages('5')]).toEqual([[], [kept.message]]);
  expect(await call('PATCH', gone.original, say('next'))).toMatchObject(refused(404, 10003));
  expect(await call('POST', gone.hook, say('your move'))).toMatchObject(refused(404, 10003));
  expect([(await discord.press(BOB, gone.message.id, 'go')).ok, (await start()).ok]).toEqual([false, false]);
  expect(discord.violations).toEqual([]);
});
