import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import { NO_TALLY } from '../referee/leaderboard.ts';
import type { RecordStore, Replay, Stats } from '../referee/ports.ts';
import { kindNamed } from '../referee/rules.ts';
import type { StoredKind } from './codecs.ts';
import {
  BLANK_DAYS,
  count,
  expiry,
  isLive,
  keyOf,
  newItem,
  pack,
  playerKey,
  raiseMark,
  read,
  readCount,
  readMark,
  unpack,
} from './items.ts';
import { entryOn, listStore } from './list-store.ts';
import { IS_NEW, type Item, type Key, type Table } from './table.ts';

const REPLAY_DAYS = 30;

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

const tally = v.object({ wins: count, right: count, wrong: count, totalMs: count });

/** Every other key is one of the totals. Format 1 has `rankedWins` in place of the last four. */
const statsState: v.GenericSchema<unknown, Omit<Stats, 'rev'>> = v.pipe(
  v.objectWithRest(
    {
      user: text,
      scope: text,
      name: v.nullable(text),
      forgottenAt: count,
      recent: v.array(text),
      bestMs: v.nullable(count),
      rankedWins: v.optional(count, 0),
      season: v.optional(count, 0),
      resetAt: v.optional(count, 0),
      allTime: v.optional(tally),
      month: v.optional(v.nullable(v.object({ name: text, ...tally.entries })), null),
    },
    count,
  ),
  v.transform(
    ({
      user,
      scope,
      name,
      forgottenAt,
      recent,
      bestMs,
      rankedWins,
      season,
      resetAt,
      allTime,
      month,
      ...totals
    }) => ({
      ...{ user, scope, name, forgottenAt, recent, bestMs, season, resetAt, month, totals },
      allTime: allTime ?? { ...NO_TALLY, wins: rankedWins },
    }),
  ),
);

/** Throws an `UnreadableItem` for a replay or a player's item that could not be loaded. */
export function checkRecord(kinds: readonly StoredKind[], item: Item): void {
  const sk = item.sk;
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

export function recordStore(db: Table, clock: Clock, kinds: readonly StoredKind[]): RecordStore {
  return {
    ...listStore(db, clock),

    async saveReplay({ script, ...replay }) {
      const state = pack({ ...replay, ...kindNamed(kinds, replay.game).stored.script.write(script) });
      await db.put(newItem(replayKey(replay.id), { state, expires: expiry(clock.now(), REPLAY_DAYS) }));
    },

    async loadReplay(id) {
      const item = await db.get(replayKey(id));
      return isLive(item, clock) ? readReplay(kinds, item) : null;
    },

    async loadStats(user, scope) {
      const item = await db.get(playerKey(user, `stats#${scope}`));
      return item && readStats(item);
    },

    async listScopes(user) {
      const items = await db.query(playerKey(user, '').pk);
      const scopes = items.flatMap(({ sk, expires }) => (expires ? [] : (sk.split('#')[1] ?? [])));
      return [...new Set(scopes)];
    },

    async saveStats(stats) {
      const { rev, totals, ...state } = stats;
      const { user, scope, season, name, forgottenAt, resetAt } = stats;
      const saved = await db.put(
        newItem(playerKey(user, `stats#${scope}`), {
          rev: rev + 1,
          state: pack({ ...state, ...totals }),
          ...entryOn({ scope, season, month: null, by: 'wins' }, stats),
          ...(name === null && { expires: expiry(Math.max(forgottenAt, resetAt), BLANK_DAYS) }),
        }),
        { any: [IS_NEW, ['rev', '=', rev]] },
      );
      if (saved) stats.rev++;
      return saved;
    },

    forgottenAt: async (user) => readMark(await db.get(playerKey(user, 'forgotten'))),

    async markForgotten(user, at) {
      await db.put(...raiseMark(playerKey(user, 'forgotten'), at, { expires: expiry(at, BLANK_DAYS) }));
    },
  };
}

function replayKey(id: string): Key {
  return keyOf(`replay#${id}`, 'replay');
}
