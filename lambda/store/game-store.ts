import * as v from 'valibot';
import type { GameKind } from '../door/index.ts';
import type { Clock } from '../referee/clock.ts';
import { GAME_DAYS, type LiveGame, scopeOf } from '../referee/game.ts';
import type { GameStore } from '../referee/ports.ts';
import { isSilenced, tickDueBy } from '../referee/schedule.ts';
import { keptUntil } from '../referee/turns.ts';
import { isNewer } from '../snowflake.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import {
  expiry,
  FORMAT,
  gameExpiry,
  gameKey,
  isLive,
  newItem,
  pack,
  packReadable,
  read,
  readCount,
  unpack,
} from './items.ts';
import { decodeGame, encodeGame, readGame, readStored } from './stored-game.ts';
import { type Attributes, type Condition, IS_NEW, type Item, type Table, unsavedSince } from './table.ts';

const text = v.string();

const hosting = v.object({
  games: v.array(text),
  pings: v.array(v.object({ user: text, game: text, at: v.number() })),
});

const slotKey = keyShape('<slot>', 'holder');
const hostingKey = keyShape('player#<user>', 'hosting');

export const GAME_ITEMS: ItemKind[] = [
  {
    key: gameKey,
    title: 'A game under way',
    check: readGame,
    exported: withoutTokens,
    ifBothHold: (here, imported) => (progressOf(imported) > progressOf(here) ? imported : here),
    onErasure: 'scrub',
    belongsTo: (item) => (item.finished ? {} : { server: scopeOf(readStored(item).venue) }),
  },
  {
    key: slotKey,
    title: 'A note of the latest challenge, daily or game in a channel',
    check: readHolder,
    exported: true,
    ifBothHold: (here, imported) => (isNewer(readHolder(imported), readHolder(here)) ? imported : here),
    onErasure: 'scrub',
    belongsTo: (item) => ({ game: readHolder(item) }),
  },
  {
    key: hostingKey,
    title: 'A note of the games that someone opened lately, and whom they challenged',
    check: (item) => unpack(hosting, item),
    exported: true,
    ifBothHold: (here) => here,
    onErasure: 'scrub',
  },
];

export function gameStore(db: Table, clock: Clock, kinds: readonly GameKind[]): GameStore {
  function attributesOf(game: LiveGame, presses: 'keep' | 'clear'): Attributes {
    const { kind, dealer, delivery } = game;
    const seats = kind.shouts?.from === 'seats' ? game.people : [];
    const isRunning = dealer.phase !== 'asleep' && !isSilenced(game, clock.now());
    return {
      format: FORMAT,
      expires: Math.ceil(keptUntil(game) / 1000),
      state: packReadable(gameKey(game.id), encodeGame(game), (written) => decodeGame(kinds, written)),
      // A press is stored without a read, so its condition checks these: that a tick is due, the board and the seat.
      lease: isRunning ? tickDueBy(game) : 0,
      board: delivery.message === null ? undefined : BigInt(delivery.message),
      presses: presses === 'clear' ? Object.fromEntries(seats.map(({ id }) => [id, []])) : undefined,
    };
  }

  return {
    async load(id) {
      const item = await db.get(gameKey(id));
      // Before format 4, a game of turns was given a week, which need not be its end now.
      const game = item && (Number(item.format) < 4 || isLive(item, clock)) ? readGame(item, kinds) : null;
      return game && keptUntil(game) > clock.now() ? game : null;
    },

    create: async (game) =>
      db.put(gameItem(game.id, { ...attributesOf(game, 'clear'), rev: game.rev }), IS_NEW),

    async save(game, presses) {
      const set = { ...attributesOf(game, presses), rev: game.rev + 1 };
      const saved = await db.update(gameKey(game.id), { set, remove: ['spare'] }, unchanged(game));
      if (saved) game.rev++;
      return saved !== null;
    },

    finish: (game) => db.put(gameItem(game.id, { finished: true }), unchanged(game)),

    async holderOf(slot) {
      const item = await db.get(slotKey(slot));
      // A slot that has lost its holder to damage is free.
      return item?.game === undefined ? null : readHolder(item);
    },

    claimSlot: (slot, game, holder) =>
      db.put(slotItem(slot, game), holder === null ? ['game', 'absent'] : ['game', '=', holder]),

    async renewSlot(slot, game) {
      await db.put(slotItem(slot, game), {
        any: [
          ['game', 'absent'],
          ['game', '=', game.id],
        ],
      });
    },

    async loadHosting(user) {
      const item = await db.get(hostingKey(user));
      try {
        if (item) return { ...unpack(hosting, item), rev: readCount(item.rev) };
      } catch {
        // It holds nothing of value, so damage to it should not keep anyone from playing.
      }
      return { games: [], pings: [], rev: Number(item?.rev ?? 0) };
    },

    saveHosting(user, { rev, ...state }) {
      const attributes = { rev: rev + 1, state: pack(state), expires: expiry(clock.now(), GAME_DAYS) };
      return db.put(newItem(hostingKey(user), attributes), unsavedSince(rev));
    },
  };
}

function readHolder(item: Item): string {
  return read(item, ({ game }) => v.parse(v.pipe(text, v.digits()), game));
}

/** No tick goes with an export, so a game that was being dealt is left as stalled, and its next press revives it. */
function withoutTokens({ spare: _, ...item }: Item): Item {
  if (item.finished) return item;
  const game = readStored(item);
  if (game.dealer.phase !== 'asleep') game.dealer = { phase: 'unsure', until: 0 };
  Object.assign(game.delivery, { tokens: [], relocation: null, failures: 0, backOffUntil: 0 });
  if (game.turns) game.turns.notices = [];
  return { ...item, format: FORMAT, state: pack(game), lease: 0 };
}

function progressOf({ finished, rev }: Item): number {
  return finished ? Infinity : Number(rev);
}

/** The id of the unfinished game that an item holds, if it holds one. */
export function unfinishedGameId({ pk, sk, finished }: Item): string | undefined {
  return sk === 'game' && !finished ? pk.slice('game#'.length) : undefined;
}

/** Nobody has saved since this copy was loaded. */
function unchanged({ rev }: { rev: number }): Condition {
  return ['rev', '=', rev];
}

function slotItem(slot: string, { id, listedUntil = 0 }: Pick<LiveGame, 'id' | 'listedUntil'>): Item {
  return newItem(slotKey(slot), {
    game: id,
    expires: Math.max(gameExpiry(id), Math.ceil(listedUntil / 1000)),
  });
}

function gameItem(id: string, attributes: Attributes): Item {
  return newItem(gameKey(id), { expires: gameExpiry(id), ...attributes });
}
