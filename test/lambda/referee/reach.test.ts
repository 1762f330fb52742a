import { expect, test } from 'vitest';
import { buttonId, looksAlive, titleOf } from '../../../simulation/screen.ts';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, HERE, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

test('a board left behind is cleared by a press, though AutoMod has since come to refuse a name', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE], { players: 4, rounds: 5 });
  await table.until('Round 1/');
  table.world.weather.interfere = ({ view }) =>
    view?.content?.includes('moved') ? discordError(500, 0) : undefined;
  await table.type(BOB, 'snap board');
  await table.untilQuiet();
  expect(looksAlive(table.current(old))).toBe(true);
  table.discord.autoMod.words.add('Sue');
  await table.press(ZED, 'Snap!', table.current(old));
  expect(table.current(old).embeds[0]).toMatchObject({
    title: 'Game over',
    description: expect.stringMatching('Player 2'),
  });
});

test('no frame is drawn over the "try again" that answered a saved Accept', async () => {
  const table = await openTable();
  await table.type(BOB, 'war', { opponent: SUE });
  await table.clock.run(MINUTE);
  let calls = 0;
  table.world.weather.fate = (service) => ({
    thereMs: 5,
    backMs: service === 'storage' && calls++ === 1 ? 2500 : 5,
  });
  const told = await table.press(SUE, 'Accept');
  expect(privateText(told)).toMatch('try again');
  await table.untilQuiet();
  expect([table.title(), table.current(told.message).embeds]).toEqual(['Game over', []]);
});

test.each([
  ['snap start', {}, 'Join', { channel: '2', guild: '3' }],
  ['snap start', {}, 'Join', { ...HERE, channel: '2' }],
  ['war', { opponent: SUE }, 'Accept', { channel: '2', guild: '3' }],
])('/%s %j does not hear %s from %j', async (line, given, label, elsewhere) => {
  const table = await openTable();
  const { message } = await table.type(BOB, line, given);
  const before = (await table.game()).rev;
  const { message: other } = await table.type(ZED, 'war', { opponent: BOB }, elsewhere);
  const pressed = await table.clock.finish(table.discord.press(SUE, other.id, buttonId(message, label)));
  expect([privateText(pressed), (await table.game()).rev]).toEqual([
    expect.stringMatching('no longer works'),
    before,
  ]);
});

test.each([
  ['a race', (table) => table.startSnap([BOB, SUE], { players: 4, rounds: 30 })],
  ['a party', (table) => table.type(BOB, 'snap party', { rounds: 30 })],
])('%s does not hear a shout from the running party of another server', async (_, begin) => {
  const table = await openTable();
  await begin(table);
  const { message: other } = await table.type(
    ZED,
    'snap party',
    { rounds: 100 },
    { channel: '2', guild: '3' },
  );
  await table.untilFlip(true);
  await table.clock.run(500);
  await table.clock.finish(table.discord.press(SUE, other.id, buttonId(table.board(), 'Snap!')));
  await table.nextFrame();
  expect(table.title()).not.toMatch('Sue');
  expect((await table.game()).shouts.log).toEqual([]);
});

test('deleting the old board does not end a game that is moving', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE], { players: 4 });
  await table.until('Round 1/');
  const tokens = (await table.game()).delivery.tokens.map(({ value }) => value);
  let misses = 0;
  table.world.weather.interfere = ({ token }) =>
    !tokens.includes(token) && misses++ === 0 ? discordError(404, 10015) : undefined;
  const { message } = await table.type(BOB, 'snap board');
  table.discord.deleteMessage(old.id);
  await table.clock.run(15_000);
  expect(titleOf(table.current(message))).not.toMatch('moving');
  expect(await table.game()).toMatchObject({ ending: null, delivery: { message: message.id } });
});

test('a Transcript that meets a short rate limit is waited for and sent', async () => {
  const table = await openTable();
  await table.playWar(BOB, SUE);
  let calls = 0;
  table.world.weather.interfere = () => calls++ === 0 && Response.json({ retry_after: 0.2 }, { status: 429 });
  expect([(await table.press(BOB, 'Transcript')).message.attachments.length, calls]).toEqual([2, 2]);
});
