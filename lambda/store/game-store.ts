import * as v from 'valibot';
import type { GameKind } from '../door/index.ts';
import type { Clock } from '../referee/clock.ts';
import { GAME_DAYS, type Game, kindNamed, scopeOf } from '../referee/game.ts';
import type { GameStore } from '../referee/ports.ts';
import { isSilenced, tickDueBy } from '../referee/schedule.ts';
import { isNewer } from '../snowflake.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import {
  cardsSetting,
  count,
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
  unpackUpgraded,
} from './items.ts';
import { upgradeGame } from './older-formats.ts';
import { readPresses } from './press-store.ts';
import { type Attributes, type Condition, IS_NEW, type Item, type Table, unsavedSince } from './table.ts';

const text = v.string();
const time = v.number();
const token = v.object({ value: text, at: time, misses: count, isProven: v.optional(v.boolean()) });

/** A game, but for `rev` and `presses`. Those are attributes of its item, where conditions can reach them. */
const storedGame = v.object({
  id: text,
  kind: text,
  seed: text,
  venue: v.object({
    application: text,
    channel: text,
    guild: v.nullable(text),
    locale: text,
    cards: cardsSetting,
  }),
  host: text,
  follows: v.optional(text),
  people: v.array(v.object({ id: text, name: text, joinedAfterMs: v.optional(count) })),
  state: v.unknown(),
  ending: v.nullable(
    v.variant('kind', [
      v.object({
        kind: v.literal('final'),
        resigned: v.optional(count),
        awaitsFrame: v.optional(v.boolean()),
      }),
      v.object({ kind: v.literal('closed'), reason: v.picklist(['cancelled', 'declined', 'lapsed']) }),
    ]),
  ),
  handled: v.array(text),
  archived: v.boolean(),
  credited: count,
  dealer: v.variant('phase', [
    v.object({ phase: v.picklist(['unsure', 'claimed']), until: time }),
    v.object({ phase: v.picklist(['asleep', 'winding up']) }),
  ]),
  claim: count,
  oldestLiveClaim: count,
  delivery: v.object({
    message: v.nullable(text),
    drawnAt: time,
    clockLead: v.number(),
    tokens: v.array(token),
    relocation: v.nullable(token),
    failures: count,
    backOffUntil: time,
    hidesNames: v.boolean(),
  }),
});

const hosting = v.object({
  games: v.array(text),
  pings: v.array(v.object({ user: text, game: text, at: time })),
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
  function attributesOf(game: Game, presses: 'keep' | 'clear'): Attributes {
    const { rev, presses: _, ...stored } = game;
    const { kind, dealer, delivery } = game;
    const json = { ...stored, kind: kind.name, state: kind.stored.state.write(game.state) };
    const isRunning = dealer.phase !== 'asleep' && !isSilenced(game, clock.now());
    return {
      format: FORMAT,
      state: packReadable(gameKey(game.id), json, (written) => decode(kinds, written)),
      // A press is stored without a read, so its condition checks these: that a tick is due, the board and the seat.
      lease: isRunning ? tickDueBy(game) : 0,
      board: delivery.message === null ? undefined : BigInt(delivery.message),
      presses:
        presses === 'clear'
          ? Object.fromEntries(kind.pressers?.(game).map((id) => [id, []]) ?? [])
          : undefined,
    };
  }

  return {
    async load(id) {
      const item = await db.get(gameKey(id));
      return isLive(item, clock) ? readGame(item, kinds) : null;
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
      db.put(
        newItem(slotKey(slot), { game: game.id, expires: gameExpiry(game.id) }),
        holder === null ? ['game', 'absent'] : ['game', '=', holder],
      ),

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

function decode(kinds: readonly GameKind[], json: unknown): Omit<Game, 'rev' | 'presses'> {
  const stored = v.parse(storedGame, json);
  const kind = kindNamed(kinds, stored.kind);
  return { ...stored, kind, state: v.parse(kind.stored.state.schema, stored.state) };
}

function readGame(item: Item, kinds: readonly GameKind[]): Game | null {
  return read(item, () => {
    if (item.finished) return null;
    const game = decode(kinds, unpackUpgraded(item, upgradeGame));
    return { ...game, rev: readCount(item.rev), presses: readPresses(item) };
  });
}

function readStored(item: Item): v.InferOutput<typeof storedGame> {
  return v.parse(storedGame, unpackUpgraded(item, upgradeGame));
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

function gameItem(id: string, attributes: Attributes): Item {
  return newItem(gameKey(id), { ...attributes, expires: gameExpiry(id) });
}
