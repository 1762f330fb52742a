import { expect, test } from 'vitest';
import { playWar } from '../../../core/games/play.ts';
import { BOB, labelsOf, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

test('a challenge pings its opponent alone, and only they accept it', async () => {
  const table = await openTable();
  const { message } = await table.type(BOB, 'war', { opponent: SUE });
  expect([message.mentions.map(({ id }) => id), labelsOf(message)]).toEqual([
    [SUE.id],
    ['Accept', 'Decline'],
  ]);
  expect(privateText(await table.press(BOB, 'Accept'))).toMatch('challenged player');
  expect(privateText(await table.press(ZED, 'Decline'))).toMatch('two players');
  await table.press(SUE, 'Accept');
  expect([table.title(), table.board().content]).toEqual(['Get ready', '']);
  expect(privateText(await table.press(SUE, 'Decline', message))).toMatch('no longer works');
});

test.each(['a', 'b', 'c', 'd'])(
  'War %s is told in about a minute, with its biggest wars and its finish',
  async (seed) => {
    const table = await openTable();
    table.world.newSeed = () => `the seed ${seed}`;
    const events = [...playWar({ seed: `the seed ${seed}` })];
    const end = events.at(-1);
    const titles = [];
    table.discord.onChange(({ embeds }) => titles.push(embeds[0].title));
    await table.type(BOB, 'war', { opponent: SUE });
    await table.press(SUE, 'Accept');
    await table.until('Game over', 1.2 * MINUTE);

    const wars = events.filter(({ wars }) => wars?.length).sort((one, other) => other.taken - one.taken);
    const expected = wars
      .slice(0, 3)
      .map(({ battle }) => `${battle === end.battles ? 'Last battle:' : 'War! Battle'} ${battle}`);
    expect(titles).toEqual(expect.arrayContaining(expected));
    expect(titles.at(-2)).toBe(`Last battle: ${end.battles}`);
    expect(titles.length).toBeLessThanOrEqual(21);
    expect(table.text()).toMatch(`${['Bob', 'Sue'][end.winner]} wins!`);
    expect(table.text()).toMatch(`${end.battles} battles and ${end.wars} wars`);
  },
);

test('naming the bot plays at once, and either player may skip to the same end', async () => {
  const table = await openTable();
  await table.type(BOB, 'war', { opponent: table.discord.bot });
  const end = [...playWar(await table.game())].at(-1);
  await table.until('Battle');
  expect(privateText(await table.press(ZED, 'Skip to end'))).toMatch('two players');
  await table.press(BOB, 'Skip to end');
  await table.until('Game over', 4000);
  expect(table.text()).toMatch(`${end.battles} battles`);
});

test.each([
  [SUE, 'Challenge declined'],
  [BOB, 'Game cancelled'],
  [null, 'Challenge lapsed'],
])('declined by %j: %s', async (person, title) => {
  const table = await openTable();
  await table.type(BOB, 'war', { opponent: SUE });
  await table.clock.run(2 * MINUTE - 1000);
  expect(table.title()).toMatch('a challenge');
  if (person) await table.press(person, 'Decline');
  await table.until(title, 3000);
  expect(table.text()).toMatch('**Bob** – **Sue**');
  await table.untilQuiet();
});

test.each([
  [{ opponent: BOB }, 'challenge yourself'],
  [{ opponent: { ...ZED, bot: true } }, 'Other bots'],
  [{ opponent: 'Sue' }, '`opponent` must be a person'],
])('/war %j is refused', async (given, hint) => {
  const table = await openTable();
  expect(privateText(await table.type(BOB, 'war', given))).toMatch(hint);
});

test('two Wars and a Snap share a channel whose edits are rate limited', async () => {
  const table = await openTable({ countEditsPerChannel: true });
  const boards = [await table.startSnap([BOB, SUE], { rounds: 20 })];
  for (const person of [BOB, SUE])
    boards.push((await table.type(person, 'war', { opponent: table.discord.bot })).message);
  const statuses = new Set();
  table.world.on('discord', ({ status }) => statuses.add(status));
  await table.untilQuiet();
  expect(statuses).toContain(429);
  expect(boards.map((board) => table.current(board).embeds[0].title)).toEqual(Array(3).fill('Game over'));
});

test('a challenge whose tick was lost still cannot be accepted late', async () => {
  const table = await openTable();
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
  await table.type(BOB, 'war', { opponent: SUE });
  await table.clock.run(2 * MINUTE + 1000);
  await table.press(SUE, 'Accept');
  expect(table.title()).toBe('Challenge lapsed');
});

test.each(['challenge', 'War'])('/snap board moves a %s for its players alone', async (stage) => {
  const table = await openTable();
  const { message: old } = await table.type(BOB, 'war', { opponent: SUE });
  if (stage === 'War') await table.press(SUE, 'Accept');
  await table.clock.run(5000);
  expect(privateText(await table.type(ZED, 'snap board'))).toMatch('no such game');
  const { message: moved } = await table.type(BOB, 'snap board');
  await table.clock.run(8000);
  if (stage === 'challenge') await table.press(SUE, 'Accept');
  await table.until('Game over');
  expect([table.board().id, table.current(old).content]).toEqual([moved.id, expect.stringMatching('moved')]);
});
