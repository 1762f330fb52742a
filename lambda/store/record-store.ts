import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import type { RecordStore, Replay, Stats } from '../referee/ports.ts';
import { kindNamed } from '../referee/rules.ts';
import { hasPlayed } from '../referee/stats.ts';
import type { StoredKind } from './codecs.ts';
import type { Dynamo, Item, Key } from './dynamo.ts';
import { count, expiry, keyOf, newItem, number, pack, read, readCount, unpack } from './items.ts';
import { TABLE } from './schema.ts';

const REPLAY_DAYS = 30;
/** Longer than any game begun before it, and that game's replay, can last. */
const FORGOTTEN_MARK_DAYS = 40;

const text = v.string();
const replayHeader = v.object({
  id: text,
  game: text,
  scope: text,
  users: v.array(text),
  joined: v.optional(v.array(count), []),
  seed: text,
  board: v.optional(v.object({ locale: text, hidesNames: v.boolean(), shownAt: v.number() })),
});

/** Every other key is one of the totals. */
const statsState: v.GenericSchema<unknown, Omit<Stats, 'rev'>> = v.pipe(
  v.objectWithRest(
    {
      user: text,
      scope: text,
      name: v.nullable(text),
      forgottenAt: count,
      recent: v.array(text),
      bestMs: v.nullable(count),
    },
    count,
  ),
  v.transform(({ user, scope, name, forgottenAt, recent, bestMs, ...totals }) => ({
    ...{ user, scope, name, forgottenAt, recent, bestMs },
    totals,
  })),
);

/** Throws an `UnreadableItem` for a replay or a player's item that could not be loaded. */
export function checkRecord(kinds: readonly StoredKind[], item: Item): void {
  const sk = item.sk?.S ?? '';
  if (sk === 'replay') readReplay(kinds, item);
  else if (sk.startsWith('stats#')) readStats(item);
  else read(item, ({ at, rev }) => readCount(at ?? rev));
}

function readReplay(kinds: readonly StoredKind[], item: Item): Replay {
  return read(item, () => {
    const state = unpack(v.unknown(), item);
    const header = v.parse(replayHeader, state);
    return { ...header, script: v.parse(kindNamed(kinds, header.game).stored.script.read, state) };
  });
}

function readStats(item: Item): Stats {
  return read(item, () => ({ ...unpack(statsState, item), rev: readCount(item.rev) }));
}

export function recordStore(db: Dynamo, clock: Clock, kinds: readonly StoredKind[]): RecordStore {
  /** Only a row with a finished game has the attributes that put it in the indexes. */
  function statsAttributes(stats: Stats): Item {
    const { name, scope, totals, bestMs, forgottenAt } = stats;
    if (name === null) return { expires: expiry(forgottenAt, FORGOTTEN_MARK_DAYS) };
    if (!hasPlayed(stats)) return {};
    const ranked = { scope: { S: scope }, name: { S: name }, rankedWins: number(totals.rankedWins ?? 0) };
    return bestMs === null ? ranked : { ...ranked, bestMs: number(bestMs) };
  }

  return {
    async saveReplay({ script, ...replay }) {
      const state = pack({ ...replay, ...kindNamed(kinds, replay.game).stored.script.write(script) });
      await db.put({
        Item: newItem(replayKey(replay.id), { state, expires: expiry(clock.now(), REPLAY_DAYS) }),
      });
    },

    async loadReplay(id) {
      const item = await db.get(replayKey(id));
      return db.isLive(item) ? readReplay(kinds, item) : null;
    },

    async loadStats(user, scope) {
      const item = await db.get(playerKey(user, `stats#${scope}`));
      return item && readStats(item);
    },

    async listScopes(user) {
      const { pk, sk } = playerKey(user, 'stats#');
      const items = await db.query({
        KeyConditionExpression: 'pk = :pk AND begins_with(sk, :stats)',
        ExpressionAttributeValues: { ':pk': pk, ':stats': sk },
        ConsistentRead: true,
      });
      return items.filter(({ expires }) => !expires).map((item) => String(item.sk?.S).slice(sk.S.length));
    },

    saveStats(stats) {
      const { rev, totals, ...state } = stats;
      const attributes = {
        rev: number(rev + 1),
        state: pack({ ...state, ...totals }),
        ...statsAttributes(stats),
      };
      return db.put({
        Item: newItem(playerKey(stats.user, `stats#${stats.scope}`), attributes),
        ConditionExpression: 'attribute_not_exists(pk) OR rev = :rev',
        ExpressionAttributeValues: { ':rev': number(rev) },
      });
    },

    async ranking(scope, by, limit) {
      const { partitionKey, sortKey } = TABLE.indexes[by];
      const items = await db.query({
        IndexName: by,
        KeyConditionExpression: '#scope = :scope',
        ExpressionAttributeNames: { '#scope': partitionKey },
        ExpressionAttributeValues: { ':scope': { S: scope } },
        ScanIndexForward: by === 'fastest',
        Limit: limit,
      });
      return items.map((item) => ({ name: item.name?.S ?? '', score: Number(item[sortKey]?.N) }));
    },

    async forgottenAt(user) {
      const item = await db.get(playerKey(user, 'forgotten'));
      return item ? read(item, ({ at }) => readCount(at)) : 0;
    },

    async markForgotten(user, at) {
      await db.put({
        Item: newItem(playerKey(user, 'forgotten'), {
          at: number(at),
          expires: expiry(at, FORGOTTEN_MARK_DAYS),
        }),
        ConditionExpression: 'attribute_not_exists(pk) OR #at < :at',
        ExpressionAttributeNames: { '#at': 'at' },
        ExpressionAttributeValues: { ':at': number(at) },
      });
    },
  };
}

function replayKey(id: string): Key {
  return keyOf(`replay#${id}`, 'replay');
}

function playerKey(user: string, sk: string): Key {
  return keyOf(`player#${user}`, sk);
}
