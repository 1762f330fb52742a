import { expect, test } from 'vitest';
import { showing } from '../../../core/games/snap.ts';
import { ranksOf, roundOf } from '../../../simulation/screen.ts';
import { BOB, openTable, SUE } from '../../support/table.ts';

const friends = (count) => Array.from({ length: count }, (_, n) => ({ id: `${n + 1}`, name: `P${n + 1}` }));

test.each([
  [1, 4, 'first-out'],
  [4, 5, 'last-standing'],
  [6, 7, 'last-standing'],
])('without players, a lobby that %i join has %i seats, until %s', async (joining, players, until) => {
  const table = await openTable();
  await table.type(BOB, 'snap start');
  for (const friend of friends(joining)) await table.press(friend, 'Join');
  expect(table.title()).toMatch(players === 7 ? 'Get ready' : 'who’s in');
  await table.until('Round');
  expect((await table.game()).state.play.options).toMatchObject({ players, until, rules: 2 });
});

test('a lobby shrinks again when people leave, and a rematch leaves unset what was unset', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap start', { rounds: 2, pace: 'fast' });
  for (const friend of friends(5)) await table.press(friend, 'Join');
  await table.press(friends(1)[0], 'Leave');
  expect(table.text().match(/^`\d`/gm)).toHaveLength(5);
  await table.untilOver();
  await table.press(BOB, 'Rematch');
  expect((await table.game()).state.chosen).toEqual({ rounds: 2, pace: 'fast' });
  expect(table.text()).toMatch(/`4` \*open seat\*\n\n2 rounds\n.*until:first-out[\s\S]*Up to 7 can join/);
});

test('at seven seats four flip, and one of the rest can win the match', async () => {
  const table = await openTable();
  const people = [BOB, ...friends(6)];
  await table.startSnap(people, { players: 7 });
  await table.untilFlip(true);
  const { tops } = showing((await table.game()).state.play);
  const waiting = people.filter((_, seat) => tops[seat] === null);
  expect([waiting.length, ranksOf(table.board()).length]).toEqual([3, 5]);
  await table.race([[waiting[0], 500]]);
  expect(table.title()).toBe(`${waiting[0].name} snaps!`);
});

test('a duel has 200 rounds and shows few of them, and its replay has every one', async () => {
  const table = await openTable();
  const shown = [];
  table.discord.onChange((board) => !board.privateTo && roundOf(board) && shown.push(roundOf(board)));
  await table.type(BOB, 'snap start', { players: 2 });
  await table.press(SUE, 'Join');
  await table.untilOver();
  expect(table.text()).toMatch('ran out after 200');
  expect(shown.length).toBeLessThan(60);
  let { message } = await table.press(BOB, 'Replay');
  for (let round = 1; round <= 12; round++) {
    expect(message.embeds[0].footer.text).toMatch(`Round ${round}/200`);
    expect(message.embeds[0].description.includes('skipped')).toBe(!shown.includes(round));
    ({ message } = await table.press(BOB, '▶', message));
  }
});
