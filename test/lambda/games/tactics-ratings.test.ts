import { expect, test } from 'vitest';
import { buttonId, gameOf, isGameOver, textOf } from '../../../simulation/screen.ts';
import { AS_MANAGER } from '../../../standin/interaction-payload.ts';
import { BOB, privateText, SUE, ZED } from '../../support/table.ts';
import { openTactics, THINK_MS } from '../../support/tactics.ts';

const MANAGER = { id: '700000000000000004', name: 'Ann', permissions: AS_MANAGER };
const WINNING_POINTS = 28;

async function ratingOf(table, person) {
  const { message } = await table.type(person, 'snap stats');
  return /Rating: \*\*(\d+)/.exec(JSON.stringify(message.embeds))?.[1];
}

/** The names and changes under the final board's heading of ratings. */
const changesOn = (board) => textOf(board).match(/\*\*\w+\*\* \d+ \(.\d+\)/g) ?? [];

/** Bob outbids his opponent in every round, and stops short of the press that will win the game. */
async function bobNearlyBeats(table, opponent) {
  await table.begin(BOB, opponent);
  const board = table.board();
  for (let card = 2, points = 0; ; card++) {
    points += Number(/Prize .*?(\d+)♦/.exec(textOf(table.current(board)))[1]);
    await table.tap(opponent, card, table.current(board));
    if (points >= WINNING_POINTS) return { board, id: buttonId(table.current(board), String(card + 1)) };
    await table.tap(BOB, card + 1, table.current(board));
  }
}

test('two games that end at once both count towards the rating of someone who is in both', async () => {
  const table = await openTactics();
  const games = [await bobNearlyBeats(table, SUE), await bobNearlyBeats(table, ZED)];
  await table.clock.run(THINK_MS);
  await table.clock.finish(Promise.all(games.map(({ board, id }) => table.discord.press(BOB, board.id, id))));
  await table.untilOver();
  expect(games.map(({ board }) => isGameOver(table.current(board)))).toEqual([true, true]);
  expect(await ratingOf(table, BOB)).toBe('1032');
});

async function reset(table, given) {
  await table.press(MANAGER, 'Reset', (await table.type(MANAGER, 'snap reset', given)).message);
}

test.each([
  ['the whole server is reset', (table) => reset(table), []],
  ['one player is reset', (table) => reset(table, { user: BOB }), ['**Sue** 984 (−16)']],
  ['one player is forgotten', (table) => table.forget(BOB), ['**Sue** 984 (−16)']],
])('when %s in mid-game, the game rates only those who were not', async (_, clear, changes) => {
  const table = await openTactics();
  await table.begin();
  await table.round(3, 2);
  await clear(table);
  await table.resign(SUE);
  expect(isGameOver(table.board())).toBe(true);
  expect([changesOn(table.board()), await ratingOf(table, BOB)]).toEqual([changes, undefined]);
});

test('someone who has played only an auto War has no line for tactics in their stats', async () => {
  const table = await openTactics();
  await table.playWar(BOB, SUE);
  const { message } = await table.type(BOB, 'snap stats');
  expect([message.embeds.length, JSON.stringify(message.embeds).includes('tactics')]).toEqual([1, false]);
});

test('no card can be chosen before the challenge is accepted', async () => {
  const table = await openTactics();
  const { message } = await table.challenge(BOB, SUE);
  await table.clock.run(THINK_MS);
  const early = table.discord.press(BOB, message.id, `bid:${gameOf(message)}:1:2:0`);
  expect(privateText(await table.clock.finish(early))).toMatch('no longer works');
  await table.tap(SUE, 'Accept');
  expect(table.text()).not.toMatch('has chosen');
});
