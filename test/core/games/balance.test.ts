import { expect, test } from 'vitest';
import { computerRows, TABLE_SIZES, tempoRows } from '../../../bench/balance/checks.ts';

const seed = 'balance';

function expectMet(rows) {
  for (const { what, figure, target } of rows) {
    expect(figure, what).toBeGreaterThanOrEqual(target.atLeast ?? -Infinity);
    expect(figure, what).toBeLessThanOrEqual(target.atMost ?? Infinity);
  }
}

test.each(TABLE_SIZES)('a race of %d has matches often', (players) => {
  expectMet(tempoRows(players, { games: 300, seed }));
});

test('each level of computer suits its player', () => {
  expectMet(computerRows({ games: 300, seed }));
});
