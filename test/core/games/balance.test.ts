import { expect, test } from 'vitest';
import { MATCHUPS, winShare } from '../../../bench/balance.ts';

test.each(MATCHUPS)('$name: wins $target', (matchup) => {
  const share = winShare(matchup, 1000);
  expect(share).toBeGreaterThan(matchup.target.above ?? -1);
  expect(share).toBeLessThan(matchup.target.below ?? 1);
});
