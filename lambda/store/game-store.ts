import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import { GAME_DAYS, type Game } from '../referee/game.ts';
import type { GameStore, Slot } from '../referee/ports.ts';
import { isSilenced, tickDueBy } from '../referee/schedule.ts';
import { timeOf } from '../referee/snowflake.ts';
import { packLog, type StoredKind, shoutLog } from './codecs.ts';
import { readState, stateOf } from './game-state.ts';
import { hostingStore } from './hosting-store.ts';
import { expiry, FORMAT, gameKey, isLive, keyOf, newItem, pack, read, readCount, unpack } from './items.ts';
import { noPresses, pressStore, readPresses } from './press-store.ts';
import { type Attributes, type Condition, IS_NEW, type Item, type Key, type Table } from './table.ts';

export function gameStore(db: Table, clock: Clock, kinds: readonly StoredKind[]): GameStore {
  return {
    ...pressStore(db),
    ...hostingStore(db, clock),

    async load(id) {
      const item = await db.get(gameKey(id));
      return isLive(item, clock) ? read(item, () => decodeGame(kinds, item)) : null;
    },

    create(game) {
      const attributes = {
        rev: game.rev,
        ...pressGuards(game, clock.now()),
        state: pack(stateOf(kinds, game)),
      };
      return db.put(gameItem(game.id, { ...attributes, presses: noPresses(game) }), IS_NEW);
    },

    async save(game, presses) {
      const set = {
        format: FORMAT,
        state: pack(stateOf(kinds, game)),
        rev: game.rev + 1,
        ...pressGuards(game, clock.now()),
        ...(presses === 'clear' && { presses: noPresses(game) }),
      };
      const saved = await db.update(gameKey(game.id), { set, remove: ['spare'] }, unchanged(game));
      if (saved) game.rev++;
      return saved !== null;
    },

    finish: (game) => db.put(gameItem(game.id, { finished: true }), unchanged(game)),

    async holderOf(slot) {
      const item = await db.get(slotKey(slot));
      return item && read(item, ({ game }) => v.parse(v.pipe(v.string(), v.digits()), game));
    },

    claimSlot: (slot, game, holder) =>
      db.put(
        newItem(slotKey(slot), { game: game.id, expires: gameExpiry(game.id) }),
        holder === null ? IS_NEW : ['game', '=', holder],
      ),

    async savePage(id, page, shouts) {
      const key = keyOf(`game#${id}`, `shouts#${String(page).padStart(4, '0')}`);
      await db.put(newItem(key, { state: pack(packLog(shouts)), expires: gameExpiry(id) }));
    },

    async loadPages(id) {
      const items = await db.query(gameKey(id).pk, 'shouts#');
      return items.map((item) => read(item, () => unpack(shoutLog, item)));
    },
  };
}

/** The id of the unfinished game that an item holds, if it holds one. */
export function unfinishedGameId({ pk, sk, finished }: Item): string | undefined {
  return sk === 'game' && !finished ? pk.slice('game#'.length) : undefined;
}

/** Nobody has saved since this copy was loaded. */
function unchanged({ rev }: Game): Condition {
  return ['rev', '=', rev];
}

function decodeGame(kinds: readonly StoredKind[], item: Item): Game | null {
  if (item.finished) return null;
  return {
    ...readState(kinds, unpack(v.unknown(), item)),
    rev: readCount(item.rev),
    presses: readPresses(item),
  };
}

/** Copies of what a press's condition must reach: the heartbeat, 0 unless the game is running, and the board. */
function pressGuards(game: Game, now: number): Attributes {
  const { message } = game.delivery;
  const isRunning = !game.schedule.asleep && !isSilenced(game, now);
  return { lease: isRunning ? tickDueBy(game) : 0, ...(message && { board: BigInt(message) }) };
}

function gameItem(id: string, attributes: Attributes): Item {
  return newItem(gameKey(id), { ...attributes, expires: gameExpiry(id) });
}

function gameExpiry(id: string): number {
  return expiry(timeOf(id), GAME_DAYS);
}

function slotKey({ of, id }: Slot): Key {
  return keyOf(`${of}#${id}`, 'holder');
}
