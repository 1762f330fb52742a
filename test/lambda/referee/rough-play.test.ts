// Games of turns among sore losers, crowds of challengers and restarts.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { itemFromJson } from '../../../home/storage/item-json.ts';
import { recover } from '../../../home/stored-games.ts';
import { expire } from '../../../home/upkeep.ts';
import { buttonId } from '../../../simulation/screen.ts';
import { AS_MODERATOR } from '../../../standin/interaction-payload.ts';
import { BOB, HERE, MINUTE, SUE, ZED } from '../../support/table.ts';
import { begunTactics, DAY, HOUR, openTactics } from '../../support/tactics.ts';

const ELSEWHERE = { ...HERE, channel: '800000000000000002' };
const MODERATOR = { ...ZED, permissions: AS_MODERATOR };
const member = (index) => ({ id: `71${index + 100}`.padEnd(18, '1'), name: `Member${index}` });
const textOf = ({ message }) => message.embeds[0]?.description ?? message.content;

async function waitingForSue() {
  const table = await begunTactics();
  await table.round(2, 3);
  await table.tap(BOB, 4);
  await table.untilQuiet();
  return table;
}

test('a loser cannot undo a last call by taking the board to a thread and deleting it', async () => {
  const table = await waitingForSue();
  for (let day = 0; day < 3 && table.title() !== 'Game over'; day++) {
    await table.clock.run(12 * HOUR);
    await table.tap(BOB, 'Claim');
    await table.clock.run(11 * HOUR);
    const thread = { ...HERE, channel: `5${day}`, isThread: true };
    await table.challenge(SUE, BOB, {}, thread);
    await table.clock.run(MINUTE);
    table.discord.deleteChannel(thread.channel);
    await table.clock.run(2 * HOUR);
    await table.challenge(BOB, SUE);
    await table.clock.run(MINUTE);
    await table.tap(BOB, 'Claim');
  }
  expect(table.title()).toBe('Game over');
});

test('a claim long after /snap forget writes no stats for the forgotten', async () => {
  const table = await waitingForSue();
  const board = table.board();
  await table.forget(SUE);
  await table.clock.run(12 * DAY);
  await expire(table.world.database, table.clock.now());
  await table.tap(BOB, 'Claim', board);
  await table.clock.run(13 * HOUR);
  await table.tap(BOB, 'Claim');
  await table.untilOver();
  expect(table.title()).toBe('Game over');
  expect(await table.world.stores.records.loadStats(SUE.id, HERE.guild)).toBeNull();
});

test('a fourth game is unrated, though it begins just after the third was stopped', async () => {
  const table = await openTactics();
  for (let game = 0; game < 2; game++) {
    await table.begin();
    await table.round(2, 3);
    await table.resign(SUE);
  }
  await table.begin();
  await table.round(2, 3);
  const { message: open } = await table.type(BOB, 'war');
  await table.clock.run(MINUTE);
  const { message: which } = await table.type(SUE, 'snap stop');
  await table.press(SUE, 'Stop 1', which);
  await table.clock.run(2000);
  await table.press(SUE, 'Accept', open);
  await table.untilQuiet();
  await table.round(2, 3);
  await table.resign(SUE);
  const { standings } = await table.world.stores.records.loadStats(BOB.id, HERE.guild);
  expect(JSON.stringify(standings.tactics)).toMatch('"games":3');
});

test('challenges that lapsed do not hide a game from /snap games and /snap stop', async () => {
  const table = await waitingForSue();
  for (let day = 0; day < 4; day++) {
    for (let index = 0; index < 10; index++) await table.challenge(member(index), SUE);
    await table.clock.run(DAY + HOUR);
  }
  expect.soft(await table.gamesOf(SUE)).toMatch('Bob');
  expect.soft(textOf(await table.type(MODERATOR, 'snap stop'))).toMatch('Bob');
});

test('withdrawn open challenges do not hide one that stands', async () => {
  const table = await openTactics();
  await table.type(BOB, 'war');
  for (let index = 0; index < 40; index++) {
    await table.type(ZED, 'war');
    await table.tap(ZED, 'Withdraw');
  }
  await table.untilQuiet();
  expect(await table.gamesOf(SUE)).toMatch('Bob');
});

test('a moderator can reach the oldest of thirteen games in a channel', async () => {
  const table = await waitingForSue();
  for (let index = 0; index < 12; index++) await table.type(member(index), 'war');
  expect(textOf(await table.type(MODERATOR, 'snap stop'))).toMatch(/Bob|more/);
});

test('a challenge typed again, after Discord made the first private, pings', async () => {
  const table = await openTactics();
  await table.challenge(BOB, SUE, {}, { ...ELSEWHERE, forcesPrivate: true });
  await table.clock.run(30_000);
  await table.challenge(BOB, SUE);
  await table.clock.run(HOUR);
  expect(table.pings).toEqual(['Sue']);
});

test('an Accept by Rematch in another channel tells the challenger, and leaves no Decline', async () => {
  const table = await begunTactics();
  await table.resign(SUE);
  const ended = table.board();
  const { message: challenge } = await table.challenge(BOB, SUE, {}, ELSEWHERE);
  await table.clock.run(9 * HOUR);
  table.pings.length = 0;
  const { message } = await table.tap(SUE, 'Rematch', ended);
  await table.clock.run(HOUR);
  expect((await table.game(challenge)).state.frame.kind).toBe('choosing');
  expect.soft(table.pings).toEqual(['Bob']);
  expect
    .soft([message.content, buttonId(table.current(challenge), 'Decline')])
    .not.toEqual([expect.stringContaining(challenge.id), expect.any(String)]);
});

test('your own open challenge is not listed as a game against the computer', async () => {
  const table = await openTactics();
  await table.type(BOB, 'war');
  expect(await table.gamesOf(BOB)).not.toMatch('🤖');
});

test('a last call on the fourteenth day can be followed by its claim', async () => {
  const table = await waitingForSue();
  await table.clock.run(13 * DAY + 18 * HOUR);
  await table.tap(BOB, 'Claim');
  await table.clock.run(12 * HOUR + MINUTE);
  expect(table.notices().at(-1).content).toMatch('can claim the win');
  await table.tap(BOB, 'Claim');
  expect(table.title()).toBe('Game over');
});

test('a game with no move for fourteen days lapses, wherever its board has been', async () => {
  const table = await waitingForSue();
  await table.clock.run(13 * DAY);
  await table.challenge(BOB, SUE, {}, ELSEWHERE);
  await table.clock.run(13 * DAY);
  expect(await table.gamesOf(SUE)).toMatch('no games');
});

test('the bot’s own DM offers the computer, and no challenge that nobody can accept', async () => {
  const table = await openTactics({ place: { channel: '5' } });
  expect(textOf(await table.type(BOB, 'war'))).not.toMatch('challenges anyone');
});

test.each([
  ['a DM between two people', { channel: '5', userInstall: true }],
  ['a server that has not installed the bot', { ...HERE, userInstall: true }],
])('a game in %s has notices, a list and a claim', async (_, place) => {
  const table = await begunTactics({ place });
  await table.round(2, 3);
  await table.tap(BOB, 4);
  await table.clock.run(12 * HOUR);
  expect(await table.gamesOf(SUE)).toMatch('Your move');
  await table.tap(BOB, 'Claim');
  await table.clock.run(13 * HOUR);
  await table.tap(BOB, 'Claim');
  expect([table.title(), table.pings]).toEqual(['Game over', ['Sue', 'Sue']]);
});

test('two people who call the board back together leave one board with buttons', async () => {
  const table = await begunTactics();
  await table.clock.run(MINUTE);
  await table.challenge(SUE, BOB);
  await table.clock.run(1000);
  await table.challenge(BOB, SUE);
  await table.untilQuiet();
  expect(table.discord.messages(HERE.channel).filter((message) => buttonId(message, 'Resign'))).toHaveLength(
    1,
  );
});

async function leftByRelease() {
  const fixture = JSON.parse(
    readFileSync(new URL('../store/fixtures/format-3.json', import.meta.url), 'utf8'),
  );
  const table = await openTactics({ place: { channel: '9', guild: '9' } });
  await table.clock.run(fixture.now - table.clock.now());
  table.discord.restore(structuredClone(fixture.discord));
  for (const item of fixture.items) await table.world.database.put(itemFromJson(JSON.stringify(item)));
  return { table, board: table.board(), people: fixture.people };
}

test('/snap forget reaches a game of tactics that the release left', async () => {
  const { table, board, people } = await leftByRelease();
  const [bob, sue] = people;
  await table.forget(sue);
  await table.tap(bob, 2, board);
  expect.soft(textOf(await table.type(bob, 'snap games'))).not.toMatch('Sue');
  expect.soft(table.current(board).embeds[0].description).not.toMatch('Sue');
});

/** What a start at home does. The ticks that were waiting have been lost with the process. */
async function start({ world, clock }) {
  world.weather.deliveries = () => [0];
  await clock.finish(recover(world.database, world.stores));
}

test('a restart at home keeps a notice that is owed', async () => {
  const table = await begunTactics();
  await table.clock.run(HOUR);
  table.pings.length = 0;
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
  await table.tap(BOB, 2);
  await start(table);
  await table.clock.run(HOUR);
  expect(table.pings).toEqual(['Sue']);
});

test('a restart at home goes on counting the hours after a last call', async () => {
  const table = await waitingForSue();
  await table.clock.run(12 * HOUR);
  await table.tap(BOB, 'Claim');
  await table.clock.run(MINUTE);
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
  await table.clock.run(15 * MINUTE);
  await start(table);
  await table.clock.run(DAY);
  await table.tap(BOB, 'Claim');
  expect(table.title()).toBe('Game over');
});

test('a start at home keeps a game that the release left past its old week', async () => {
  const { table, board } = await leftByRelease();
  await start(table);
  await table.clock.run(8 * DAY);
  await expire(table.world.database, table.clock.now());
  expect(await table.game(board)).not.toBeNull();
});
