import type { Item } from '../../../lambda/store/dynamo.ts';
import { stateIn } from '../stored.ts';
import type { Witness } from '../witness.ts';
import type { Credit } from './case.ts';

const COUNTS = ['games', 'wins', 'rankedWins', 'snaps', 'wrongShouts', 'warsWon', 'warsLost', 'warsDrawn'];

/** Each person's stored stats are the sum of what the audit found that they had earned, and no more. */
export function auditStats(
  witness: Witness,
  items: Map<string, Item>,
  scope: string,
  earned: Map<string, Credit[]>,
): void {
  for (const [user, credits] of earned) {
    const row = items.get(`player#${user} stats#${scope}`);
    const stored = row ? stateIn<Credit>(row) : {};
    for (const name of COUNTS) {
      const tally = credits.reduce((sum, credit) => sum + (credit[name] ?? 0), 0);
      witness.expect((stored[name] ?? 0) === tally, `stats hold ${stored[name]} ${name}, not ${tally}`);
    }
  }
}
