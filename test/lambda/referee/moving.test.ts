import { expect, test } from 'vitest';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, EVERY_ROUND, labelsOf, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const STUCK = 'Press if it’s stuck';

test.each(['who’s in', 'Round 3/', 'Paused'])('/snap board moves the game at "%s"', async (title) => {
  const table = await openTable();
  const { message: old } = await table.type(BOB, 'snap start', { ...EVERY_ROUND, players: 2, rounds: 1000 });
  if (title !== 'who’s in') await table.press(SUE, 'Join');
  await table.until(title);
  expect(privateText(await table.type(ZED, 'snap board'))).toMatch('no seat');
  const { message: moved } = await table.type(BOB, 'snap board');
  await table.clock.run(12_000);
  expect(table.current(old)).toMatchObject({
    content: expect.stringMatching('moved'),
    embeds: [],
    components: [],
  });
  if (title === 'Paused') await table.press(BOB, 'Resume');
  await table.winMatch(BOB, 300);
  expect([table.board().id, table.title()]).toEqual([moved.id, 'Bob snaps!']);
});

test('the new message has no cards and no Snap! until the dealer has it, and a second move waits', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE]);
  await table.untilFlip(true);
  await table.clock.run(500);
  const { message } = await table.type(BOB, 'snap board');
  expect(message.embeds).toEqual([expect.not.objectContaining({ description: expect.anything() })]);
  expect(labelsOf(message)).toEqual([STUCK]);
  expect(privateText(await table.type(SUE, 'snap board'))).toMatch('already on its way');
  await table.press(SUE, 'Snap!', table.current(old));
  await table.nextFrame();
  expect([table.board().id, table.title()]).toEqual([message.id, 'Sue snaps!']);
});

test('while the new token is unknown, the game goes on where it was', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE], EVERY_ROUND);
  await table.until('Round 1/');
  const oldTokens = (await table.game()).delivery.tokens.map(({ value }) => value);
  const knownAt = table.clock.now() + 8000;
  table.world.weather.interfere = ({ token }) =>
    !oldTokens.includes(token) && table.clock.now() < knownAt ? discordError(404, 10015) : undefined;
  await table.type(BOB, 'snap board');
  await table.clock.run(7900);
  expect([table.current(old).embeds[0].title, table.title()]).toEqual([
    'Round 3/1000',
    'The board is moving here…',
  ]);
  await table.nextFrame();
  expect(table.current(old).content).toMatch('moved');
});

test('a board left behind, too old to edit, points to the new one when it is pressed', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE]);
  await table.clock.run(30 * MINUTE);
  await table.type(BOB, 'snap board');
  await table.untilQuiet();
  const moved = table.board();
  await table.press(BOB, 'Resume', table.current(old));
  await table.clock.run(8000);
  expect([table.current(old).content, table.title()]).toEqual([expect.stringContaining(moved.id), 'Paused']);
});

test('after a relocation has expired in a long sleep, a press on the old message revives the game', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE]);
  await table.until('Round');
  table.world.weather.interfere = () => Response.json({ retry_after: 3600 }, { status: 429 });
  await table.type(BOB, 'snap board');
  await table.clock.run(61 * MINUTE);
  table.world.weather.interfere = () => undefined;
  const statuses = new Set();
  table.world.on('discord', ({ status }) => statuses.add(status));
  await table.press(BOB, 'Snap!', table.current(old));
  await table.clock.run(20_000);
  expect([...statuses]).toEqual([200]);
});

test('a party on its way down has no Snap! either', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap party');
  await table.untilFlip(true);
  expect(labelsOf((await table.type(BOB, 'snap board')).message)).toEqual([STUCK]);
  await table.nextFrame();
  expect(table.title()).not.toMatch('moving');
  expect(table.board().components).not.toEqual([]);
});

test('a press on the new message wakes a game that fell asleep before it could be drawn there', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], EVERY_ROUND);
  await table.until('Round 1/');
  table.world.weather.interfere = ({ method }) =>
    method === 'PATCH' ? Response.json({ retry_after: 3600 }, { status: 429 }) : undefined;
  const { message } = await table.type(BOB, 'snap board');
  await table.clock.run(61 * MINUTE);
  table.world.weather.interfere = () => undefined;
  expect((await table.game()).delivery.message).toBe(message.id);
  await table.press(SUE, STUCK);
  await table.until('Round', MINUTE);
  expect(table.board().id).toBe(message.id);
});

test('a press on the new message brings the board, if the first token never worked', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE], EVERY_ROUND);
  await table.until('Round 1/');
  const oldTokens = (await table.game()).delivery.tokens.map(({ value }) => value);
  table.world.weather.interfere = ({ token }) =>
    oldTokens.includes(token) ? undefined : discordError(404, 10015);
  await table.type(BOB, 'snap board');
  await table.clock.run(MINUTE);
  table.world.weather.interfere = () => undefined;
  expect(table.title()).toMatch('moving');
  await table.press(SUE, STUCK);
  await table.until('Round', MINUTE);
  await table.clock.run(5000);
  expect(table.current(old).content).toMatch('moved');
});
