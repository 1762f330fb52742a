import { expect, test } from 'vitest';
import { expire } from '../../../home/upkeep.ts';
import { isGameOver } from '../../../simulation/screen.ts';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, HERE, MINUTE, privateText, SUE, ZED } from '../../support/table.ts';
import { begunTactics, DAY, HOUR } from '../../support/tactics.ts';

const hoursUntil = (table, text, label = '') =>
  Math.round((new RegExp(`${label}.*<t:(\\d+):R>`).exec(text)[1] * 1000 - table.clock.now()) / HOUR);

/** Both have played a card, Bob has chosen another, and Sue has had her notice. */
async function waitingForSue() {
  const table = await begunTactics();
  await table.round(2, 3);
  await table.tap(BOB, 4);
  await table.untilQuiet();
  table.pings.length = 0;
  return table;
}

async function afterLastCall() {
  const table = await waitingForSue();
  await table.clock.run(12 * HOUR);
  await table.tap(BOB, 'Claim');
  await table.clock.run(MINUTE);
  return table;
}

test('Claim sends a last call after twelve hours, even through a mute, and wins twelve hours later', async () => {
  const table = await waitingForSue();
  await table.world.stores.lists.setMuted(SUE.id, true);
  expect(table.text()).toMatch('Waiting for **Sue**');
  expect([hoursUntil(table, table.text(), 'Last call'), hoursUntil(table, table.text(), 'Lapses')]).toEqual([
    12,
    14 * 24,
  ]);
  expect(privateText(await table.tap(SUE, 'Claim'))).toMatch('It is your move');
  expect(privateText(await table.tap(ZED, 'Claim'))).toMatch('two players');
  await table.clock.run(11 * HOUR);
  expect(hoursUntil(table, privateText(await table.tap(BOB, 'Claim')))).toBe(1);

  await table.clock.run(HOUR);
  await table.tap(BOB, 'Claim');
  expect(privateText(await table.tap(BOB, 'Claim'))).toMatch('on its way');
  await table.clock.run(12 * HOUR - MINUTE);
  expect([table.pings, hoursUntil(table, table.text(), 'Claim')]).toEqual([['Sue'], 0]);
  expect(table.notices().at(-1).content).toMatch('Last call');
  expect(privateText(await table.tap(BOB, 'Claim'))).toMatch('have had a last call');

  await table.clock.run(3 * DAY);
  expect([table.title(), table.clock.isIdle]).toEqual(['Round 2/9', true]);
  await table.tap(BOB, 'Claim');
  expect(table.text()).toMatch(/Bob wins!.*Sue did not choose.*1016/s);
});

test('a move after the last call starts the clock afresh', async () => {
  const table = await afterLastCall();
  await table.clock.run(13 * HOUR);
  await table.tap(SUE, 5);
  await table.tap(BOB, 6);
  expect(hoursUntil(table, privateText(await table.tap(BOB, 'Claim')))).toBe(12);
});

test.each([
  ['refuses', (table) => (table.world.weather.interfere = () => discordError(403, 50013))],
  [
    'may have lost',
    (table) =>
      (table.world.weather.interfere = ({ method }) =>
        method === 'POST' ? discordError(500, 0) : undefined),
  ],
  ['makes private', (table) => (table.place.forcesPrivate = true)],
])('a last call that Discord %s wins nothing', async (_, hinder) => {
  const table = await begunTactics({ place: { ...HERE } });
  await table.tap(BOB, 2);
  await table.clock.run(12 * HOUR);
  hinder(table);
  await table.tap(BOB, 'Claim');
  await table.clock.run(HOUR);
  table.world.weather.interfere = () => undefined;
  table.place.forcesPrivate = false;
  await table.clock.run(DAY);
  await table.tap(BOB, 'Claim');
  await table.clock.run(MINUTE);
  expect([table.title(), hoursUntil(table, table.text(), 'Claim')]).toEqual(['Round 1/9', 12]);
});

test('hours in which Discord could not be reached do not count', async () => {
  const table = await afterLastCall();
  table.world.weather.interfere = () => discordError(503, 0);
  await table.clock.run(5 * HOUR);
  table.world.weather.interfere = () => undefined;
  await table.clock.run(8 * HOUR);
  await table.tap(BOB, 'Claim');
  expect(hoursUntil(table, table.text(), 'Claim')).toBe(4);
  await table.clock.run(4 * HOUR + MINUTE);
  await table.tap(BOB, 'Claim');
  expect(table.title()).toBe('Game over');
});

test('hours in which the bot was off do not count', async () => {
  const table = await afterLastCall();
  await table.clock.run(2 * HOUR);
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
  await table.clock.run(2 * DAY);
  table.world.weather.deliveries = () => [0];
  await table.tap(BOB, 'Claim');
  const told = table.discord.messages(HERE.channel).at(-1);
  expect([told.privateTo, hoursUntil(table, told.content)]).toEqual([BOB.id, 10]);
  await table.clock.run(10 * HOUR);
  await table.tap(BOB, 'Claim');
  expect(table.title()).toBe('Game over');
});

test('taking the board to another channel starts the hours again for someone who has not been to it', async () => {
  const table = await afterLastCall();
  await table.clock.run(13 * HOUR);
  const { message } = await table.challenge(BOB, SUE, {}, { ...HERE, channel: '6' });
  expect(hoursUntil(table, privateText(await table.tap(BOB, 'Claim', message)))).toBe(12);
});

test('a game lasts while people move, and can be found and called back all along', async () => {
  const table = await begunTactics();
  for (let card = 2; !isGameOver(table.board()); card++) {
    for (const [person, own] of [
      [BOB, card],
      [SUE, 12 - card],
    ]) {
      await table.clock.run(13 * DAY);
      await expire(table.world.database, table.clock.now());
      expect(await table.gamesOf(person)).toMatch(/^\*\*Your move/);
      expect((await table.challenge(BOB, SUE)).message.embeds[0].title).toBe(`Round ${card - 1}/9`);
      await table.tap(person, own);
    }
  }
  expect(table.text()).toMatch(/1016/);
});

test('a game lapses after fourteen days with no move, and counts for nothing', async () => {
  const table = await waitingForSue();
  await table.clock.run(14 * DAY);
  expect(await table.gamesOf(BOB)).toMatch('no games');
  await table.tap(BOB, 'Claim');
  expect([table.title(), table.text()]).toEqual([
    'Game lapsed',
    expect.stringMatching('`/war mode:tactics`'),
  ]);
  expect(await table.world.stores.records.loadStats(BOB.id, HERE.guild)).toBeNull();
});
