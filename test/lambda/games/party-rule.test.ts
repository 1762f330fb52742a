import { expect, test } from 'vitest';
import { ranksOf } from '../../../simulation/screen.ts';
import { BOB, HERE, openTable, SUE } from '../../support/table.ts';

test('a party with another rule explains it, scores by it, and ranks its win but not its times', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap party', { rule: 'rainbow', rounds: 30 });
  expect(table.text()).toMatch('When you see all four suits among the five cards, press');
  for (let matches = 0; matches < 3; matches++) {
    await table.untilFlip(true);
    expect(new Set(table.text().match(/[♠♣♦♥]/g)).size).toBe(4);
    expect([ranksOf(table.board()).length, table.text().split('\n')[1]]).toEqual([
      5,
      'All four suits? Snap!',
    ]);
    await table.race([
      [SUE, 400],
      [BOB, 900],
    ]);
  }
  await table.untilOver();
  expect(table.text()).toMatch('**Sue** · 300');
  const { standings } = await table.world.stores.records.loadStats(SUE.id, HERE.guild);
  expect(standings.snap.allTime).toMatchObject({ wins: 1, right: 0, totalMs: 0 });
  await table.press(BOB, 'Rematch');
  expect(table.text()).toMatch('all four suits');
});

test.each([
  ['today', 'rainbow'],
  ['pair', undefined],
])('rule:%s on a Friday is stored as %s', async (rule, stored) => {
  const table = await openTable();
  expect(new Date(table.clock.now()).getUTCDay()).toBe(5);
  await table.type(BOB, 'snap party', { rule });
  expect((await table.game()).state.options.rule).toBe(stored);
});
