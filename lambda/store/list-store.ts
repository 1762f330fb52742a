import type { Clock } from '../referee/clock.ts';
import { scoreOn } from '../referee/leaderboard.ts';
import type { List, RecordStore, Stats } from '../referee/ports.ts';
import { together } from '../referee/together.ts';
import { BLANK_DAYS, expiry, keyOf, newItem, playerKey, raiseMark, readMark } from './items.ts';
import { TABLE } from './schema.ts';
import { type Attributes, IS_NEW, type Key, type Table } from './table.ts';

/**
 * Every list is one `scope` in one of the two indexes. A person's stats row is their entry among all-time wins,
 * and two rows derived from it hold their entries on the other lists.
 */
export function listStore(
  db: Table,
  clock: Clock,
): Pick<RecordStore, 'saveLists' | 'ranking' | 'season' | 'startSeason'> {
  return {
    async saveLists(stats) {
      const { user, scope, season, rev } = stats;
      const month = stats.month?.name ?? '';
      const rows: [string, Attributes][] = [
        ['speed', entryOn({ scope, season, month: null, by: 'fastest' }, stats)],
        [
          'month',
          {
            ...entryOn({ scope, season, month, by: 'wins' }, stats),
            ...entryOn({ scope, season, month, by: 'fastest' }, stats),
          },
        ],
      ];
      await together(rows, ([name, entry]) =>
        db.put(
          newItem(playerKey(user, `list#${scope}#${name}`), {
            rev,
            ...(entry.scope ? entry : { expires: expiry(clock.now(), BLANK_DAYS) }),
          }),
          // A stats row that expired counts its saves from 0 again.
          { any: [IS_NEW, ['rev', '<', rev], ['expires', '<', expiry(clock.now(), 0)]] },
        ),
      );
    },

    async ranking(list, limit) {
      const ranked = await db.rank(list.by, scopeOfList(list), limit);
      return ranked.map(({ pk, score }) => ({ user: pk.slice('player#'.length), score }));
    },

    season: async (scope) => readMark(await db.get(seasonKey(scope))),

    async startSeason(scope, at) {
      await db.put(...raiseMark(seasonKey(scope), at));
    },
  };
}

/** The attributes that put a row on a list, if the person is on it. */
export function entryOn(list: List, stats: Stats): Attributes {
  const score = scoreOn(list, stats);
  const { partitionKey, sortKey } = TABLE.indexes[list.by];
  return score === null ? {} : { [partitionKey]: scopeOfList(list), [sortKey]: score };
}

/** Format 1 has its wins under the bare scope, where they still count, and its best times, which do not. */
function scopeOfList({ scope, season, month, by }: List): string {
  return [scope, season, month ?? (by === 'fastest' && 'speed')].filter(Boolean).join('#');
}

function seasonKey(scope: string): Key {
  return keyOf(`server#${scope}`, 'season');
}
