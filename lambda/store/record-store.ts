import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import type { RecordStore, Replay, Stats } from '../referee/ports.ts';
import { gamesFinished } from '../referee/stats.ts';
import type { Dynamo, Item, Key } from './dynamo.ts';
import { packLog, shoutLog, snapOptions } from './game-state.ts';
import { count, expiry, keyOf, newItem, number, pack, read, readCount, unpack } from './items.ts';
import { TABLE } from './schema.ts';

const REPLAY_DAYS = 30;
/** Longer than any game begun before it, and that game's replay, can last. */
const FORGOTTEN_MARK_DAYS = 40;

const text = v.string();
const finished = { id: text, scope: text, users: v.array(text), seed: text };
const replayState: v.GenericSchema<unknown, Replay> = v.variant('game', [
  v.object({
    ...finished,
    game: v.literal('snap'),
    options: snapOptions,
    people: count,
    played: count,
    shouts: shoutLog,
    guessed: v.array(count),
  }),
  v.object({ ...finished, game: v.literal('war') }),
]);

const statsState: v.GenericSchema<unknown, Omit<Stats, 'rev'>> = v.object({
  user: text,
  scope: text,
  name: v.nullable(text),
  forgottenAt: count,
  recent: v.array(text),
  bestMs: v.nullable(count),
  ...v.entriesFromList(['games', 'wins', 'rankedWins', 'snaps', 'wrongShouts', 'totalMs'], count),
  ...v.entriesFromList(['warsWon', 'warsLost', 'warsDrawn'], count),
});

export function recordStore(db: Dynamo, clock: Clock): RecordStore {
  /** Only a row with a finished game has the attributes that put it in the indexes. */
  function statsAttributes(stats: Stats): Item {
    const { name, scope, rankedWins, bestMs, forgottenAt } = stats;
    if (name === null) return { expires: expiry(forgottenAt, FORGOTTEN_MARK_DAYS) };
    if (gamesFinished(stats) === 0) return {};
    const ranked = { scope: { S: scope }, name: { S: name }, rankedWins: number(rankedWins) };
    return bestMs === null ? ranked : { ...ranked, bestMs: number(bestMs) };
  }

  return {
    async saveReplay(replay) {
      const state = pack(replay.game === 'snap' ? { ...replay, shouts: packLog(replay.shouts) } : replay);
      await db.put({
        Item: newItem(replayKey(replay.id), { state, expires: expiry(clock.now(), REPLAY_DAYS) }),
      });
    },

    async loadReplay(id) {
      const item = await db.get(replayKey(id));
      return db.isLive(item) ? read(item, () => unpack(replayState, item)) : null;
    },

    async loadStats(user, scope) {
      const item = await db.get(playerKey(user, `stats#${scope}`));
      return item && read(item, () => ({ ...unpack(statsState, item), rev: readCount(item.rev) }));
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
      const { rev, ...state } = stats;
      const attributes = { rev: number(rev + 1), state: pack(state), ...statsAttributes(stats) };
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
