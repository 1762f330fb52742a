import * as v from 'valibot';
import { count, type GameKind, type ListEntry, type Scorebook } from '../door/index.ts';
import type { Clock } from '../referee/clock.ts';
import { kindNamed, scorebooksOf } from '../referee/game.ts';
import {
  type List,
  REPLAY_DAYS,
  type RecordStore,
  type Stats,
  type StoredReplay,
} from '../referee/records.ts';
import { seasonOf, standingOf, TITLES, totalsOf } from '../referee/stats.ts';
import { together } from '../together.ts';
import { annalsStore } from './annals-store.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import {
  BLANK_DAYS,
  cardsSetting,
  expiry,
  isLive,
  newItem,
  pack,
  packReadable,
  raiseMark,
  read,
  readCount,
  readMark,
  unpackUpgraded,
} from './items.ts';
import { upgradeReplay, upgradeStats } from './older-formats.ts';
import { TABLE } from './schema.ts';
import { serverStore } from './server-store.ts';
import { type Attributes, IS_NEW, type Item, type Table } from './table.ts';

const INDEX = { most: 'wins', least: 'fastest' } as const;
/** A list entry for the row of this name goes on the stats row itself, where format 1 put all-time wins. */
const STATS_ROW = 'stats';

const text = v.string();
const byName = v.record(text, v.unknown());

const storedReplay = v.object({
  id: text,
  game: text,
  scope: text,
  isDirect: v.optional(v.boolean()),
  users: v.array(text),
  joined: v.array(count),
  seed: text,
  board: v.optional(
    v.object({ locale: text, cards: cardsSetting, hidesNames: v.boolean(), shownAt: v.number() }),
  ),
  script: v.unknown(),
  series: v.optional(v.array(v.object({ user: text, wins: count, since: count }))),
  seriesId: v.optional(text),
});

const storedStats = v.object({
  user: text,
  scope: text,
  name: v.nullable(text),
  forgottenAt: count,
  recent: v.array(text),
  since: v.optional(count),
  isDirect: v.optional(v.boolean()),
  season: count,
  resetAt: count,
  namedAt: v.optional(count),
  seasons: v.optional(v.record(text, count)),
  resets: v.optional(v.record(text, count)),
  titles: v.optional(v.array(v.object({ month: count, at: count }))),
  totals: byName,
  standings: byName,
});

export const replayKey = keyShape('replay#<game>', 'replay');
export const statsKey = keyShape('player#<user>', 'stats#<server>');
const listKey = keyShape('player#<user>', 'list#<server>#<list>');
const forgottenKey = keyShape('player#<user>', 'forgotten');

export const RECORD_ITEMS: ItemKind[] = [
  {
    key: replayKey,
    title: 'The replay of a game, whose Transcript button gives every move',
    check: (item, kinds) => readReplay(kinds, item),
    exported: true,
    // A game ends only once, so two copies differ at most in whom they have erased.
    ifBothHold: (here) => here,
    onErasure: 'scrub',
    belongsTo: (item) => ({ server: v.parse(storedReplay, unpackUpgraded(item, upgradeReplay)).scope }),
  },
  {
    key: statsKey,
    title: 'Stats',
    check: (item, kinds) => readStats(kinds, item),
    exported: true,
    // An import first looks for one row that has counted every game of the other.
    ifBothHold: 'refuse',
    onErasure: 'scrub',
  },
  {
    key: listKey,
    title: 'A place on a leaderboard',
    check: (item) => readCount(item.rev),
    exported: true,
    // An import then works it out again from the stats.
    ifBothHold: (here) => here,
    onErasure: 'scrub',
  },
  {
    key: forgottenKey,
    title: 'A note that they were erased',
    check: readMark,
    exported: true,
    ifBothHold: (here, imported) => (readMark(imported) > readMark(here) ? imported : here),
    onErasure: { keptBecause: 'it stops a game that is still ending from saving their name again' },
  },
];

export function recordStore(db: Table, clock: Clock, kinds: readonly GameKind[]): RecordStore {
  return {
    ...serverStore(db),
    ...annalsStore(db),

    async saveReplay({ absentNames: _, ...replay }) {
      const key = replayKey(replay.id);
      const json = { ...replay, script: kindNamed(kinds, replay.game).stored.script.write(replay.script) };
      const state = packReadable(key, json, (written) => decodeReplay(kinds, written));
      await db.put(newItem(key, { state, expires: expiry(clock.now(), REPLAY_DAYS) }));
    },

    async loadReplay(id) {
      const item = await db.get(replayKey(id));
      return isLive(item, clock) ? readReplay(kinds, item) : null;
    },

    async loadStats(user, scope) {
      const item = await db.get(statsKey(user, scope));
      return item && readStats(kinds, item);
    },

    async listScopes(user) {
      const items = await db.query(forgottenKey(user).pk);
      const scopes = items.flatMap(({ sk, expires }) =>
        expires ? [] : (/^(?:stats|list)#([^#]+)/.exec(sk)?.[1] ?? []),
      );
      return [...new Set(scopes)];
    },

    async saveStats(stats) {
      const { rev, ...json } = stats;
      const { user, scope, name, forgottenAt, resetAt, resets = {} } = stats;
      const key = statsKey(user, scope);
      const saved = await db.put(
        newItem(key, {
          rev: rev + 1,
          state: packReadable(key, json, (written) => decodeStats(kinds, written, rev)),
          ...listedRows(scorebooksOf(kinds), stats).get(STATS_ROW),
          ...(name === null && {
            expires: expiry(Math.max(forgottenAt, resetAt, ...Object.values(resets)), BLANK_DAYS),
          }),
        }),
        { any: [IS_NEW, ['rev', '=', rev]] },
      );
      if (saved) stats.rev++;
      return saved;
    },

    async blankDamagedStats(blank) {
      const { user, scope, forgottenAt } = blank;
      const key = statsKey(user, scope);
      // Its own `rev` may be lost, and its list rows give way only to a higher one than theirs.
      const rev = 1 + Math.max(0, ...(await db.query(key.pk)).map((item) => Number(item.rev) || 0));
      await db.put(newItem(key, { rev, state: pack(blank), expires: expiry(forgottenAt, BLANK_DAYS) }));
      return { ...blank, rev };
    },

    async saveLists(stats, only) {
      const { user, scope, rev } = stats;
      const rows = listedRows(only ? [only] : scorebooksOf(kinds), stats);
      rows.delete(STATS_ROW);
      if (!only) rows.set(TITLES, listing(scope, 0, { list: TITLES, most: stats.titles?.at(-1)?.month }));
      await together([...rows], ([row, listed]) =>
        db.put(
          newItem(listKey(user, scope, row), {
            rev,
            ...(listed ?? { expires: expiry(clock.now(), BLANK_DAYS) }),
          }),
          // When a blanked stats row expires, the next one counts `rev` from 0 again. Its old list rows have
          // expired too, and may still be here with a higher `rev`.
          {
            any: [
              ['rev', 'absent'],
              ['rev', '<', rev],
              ['expires', '<', expiry(clock.now(), 0)],
            ],
          },
        ),
      );
    },

    async ranking(list, limit) {
      const ranked = await db.rank(INDEX[list.by], indexScope(list), limit);
      return ranked.map(({ pk, score }) => ({ user: pk.slice('player#'.length), score }));
    },

    forgottenAt: async (user) => readMark(await db.get(forgottenKey(user))),

    async markForgotten(user, at) {
      await db.put(...raiseMark(forgottenKey(user), at, { expires: expiry(at, BLANK_DAYS) }));
    },
  };
}

function readReplay(kinds: readonly GameKind[], item: Item): StoredReplay {
  return read(item, () => decodeReplay(kinds, unpackUpgraded(item, upgradeReplay)));
}

function readStats(kinds: readonly GameKind[], item: Item): Stats {
  return read(item, () => decodeStats(kinds, unpackUpgraded(item, upgradeStats), readCount(item.rev)));
}

function decodeReplay(kinds: readonly GameKind[], json: unknown): StoredReplay {
  const replay = v.parse(storedReplay, json);
  return { ...replay, script: v.parse(kindNamed(kinds, replay.game).stored.script.schema, replay.script) };
}

function decodeStats(kinds: readonly GameKind[], json: unknown, rev: number): Stats {
  const stats = { ...v.parse(storedStats, json), rev };
  for (const book of scorebooksOf(kinds)) {
    totalsOf(book, stats);
    standingOf(book, stats, seasonOf(stats, book));
  }
  return stats;
}

function listedRows(books: Scorebook[], stats: Stats): Map<string, Attributes | null> {
  const rows = books.flatMap((book) => {
    const season = seasonOf(stats, book);
    const entries = Object.entries(book.entries(standingOf(book, stats, season)));
    return entries.map(([row, entry]) => [row, listing(stats.scope, season, entry)] as const);
  });
  return new Map(rows);
}

/** The attributes that put a row in the indexes, or `null` if it is on no list. */
function listing(scope: string, season: number, { list, most, least }: ListEntry): Attributes | null {
  if (!most && !least) return null;
  return {
    [TABLE.indexes.wins.partitionKey]: indexScope({ scope, season, name: list }),
    [TABLE.indexes[INDEX.most].sortKey]: most || undefined,
    [TABLE.indexes[INDEX.least].sortKey]: least || undefined,
  };
}

/** The season is part of it, so starting a new one empties every list with one write. */
function indexScope({ scope, season, name }: Omit<List, 'by'>): string {
  return [scope, season, name].filter(Boolean).join('#');
}
