import type { Clock } from '../referee/clock.ts';
import { scoreOn } from '../referee/leaderboard.ts';
import type { List, RecordStore, Stats } from '../referee/ports.ts';
import { together } from '../referee/together.ts';
import type { Dynamo, Item, Key } from './dynamo.ts';
import { BLANK_DAYS, expiry, keyOf, newItem, number, playerKey, raiseMark, readMark } from './items.ts';
import { TABLE } from './schema.ts';

/**
 * Every list is one `scope` in one of the two indexes. A person's stats row is their entry among all-time wins,
 * and two rows derived from it hold their entries on the other lists.
 */
export function listStore(
  db: Dynamo,
  clock: Clock,
): Pick<RecordStore, 'saveLists' | 'ranking' | 'season' | 'startSeason'> {
  return {
    async saveLists(stats) {
      const { user, scope, season, rev } = stats;
      const month = stats.month?.name ?? '';
      const rows: [string, Item][] = [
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
        db.put({
          Item: newItem(playerKey(user, `list#${scope}#${name}`), {
            rev: number(rev),
            ...(entry.scope ? entry : { expires: expiry(clock.now(), BLANK_DAYS) }),
          }),
          // A stats row that expired counts its saves from 0 again.
          ConditionExpression: 'attribute_not_exists(pk) OR rev < :rev OR expires < :now',
          ExpressionAttributeValues: { ':rev': number(rev), ':now': expiry(clock.now(), 0) },
        }),
      );
    },

    async ranking(list, limit) {
      const { partitionKey, sortKey } = TABLE.indexes[list.by];
      const items = await db.query({
        IndexName: list.by,
        // Format 1 lists people with no wins.
        KeyConditionExpression: '#scope = :scope AND #score > :zero',
        ExpressionAttributeNames: { '#scope': partitionKey, '#score': sortKey },
        ExpressionAttributeValues: { ':scope': { S: scopeOfList(list) }, ':zero': number(0) },
        ScanIndexForward: list.by === 'fastest',
        Limit: limit,
      });
      return items.map((item) => ({
        user: String(item.pk?.S).slice('player#'.length),
        score: Number(item[sortKey]?.N),
      }));
    },

    season: async (scope) => readMark(await db.get(seasonKey(scope))),

    async startSeason(scope, at) {
      await db.put(raiseMark(seasonKey(scope), at));
    },
  };
}

/** The attributes that put a row on a list, if the person is on it. */
export function entryOn(list: List, stats: Stats): Item {
  const score = scoreOn(list, stats);
  const { partitionKey, sortKey } = TABLE.indexes[list.by];
  return score === null ? {} : { [partitionKey]: { S: scopeOfList(list) }, [sortKey]: number(score) };
}

/** Format 1 has its wins under the bare scope, where they still count, and its best times, which do not. */
function scopeOfList({ scope, season, month, by }: List): string {
  return [scope, season, month ?? (by === 'fastest' && 'speed')].filter(Boolean).join('#');
}

function seasonKey(scope: string): Key {
  return keyOf(`server#${scope}`, 'season');
}
