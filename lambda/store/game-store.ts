import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import { GAME_DAYS, type Game } from '../referee/game.ts';
import type { GameStore, Slot } from '../referee/ports.ts';
import { isSilenced, tickDueBy } from '../referee/schedule.ts';
import { timeOf } from '../referee/snowflake.ts';
import { packLog, type StoredKind, shoutLog } from './codecs.ts';
import type { Dynamo, Item, Key } from './dynamo.ts';
import { readState, stateOf } from './game-state.ts';
import { hostingStore } from './hosting-store.ts';
import { expiry, FORMAT, gameKey, keyOf, newItem, number, pack, read, readCount, unpack } from './items.ts';
import { noPresses, pressStore, readPresses } from './press-store.ts';

/** Nobody has saved since this copy was loaded. */
const UNCHANGED = 'rev = :loaded';

export function gameStore(db: Dynamo, clock: Clock, kinds: readonly StoredKind[]): GameStore {
  return {
    ...pressStore(db),
    ...hostingStore(db, clock),

    async load(id) {
      const item = await db.get(gameKey(id));
      return db.isLive(item) ? read(item, () => decodeGame(kinds, item)) : null;
    },

    create: (game) =>
      db.put({
        Item: gameItem(game.id, {
          rev: number(game.rev),
          ...pressGuards(game, clock.now()),
          state: pack(stateOf(kinds, game)),
          presses: noPresses(game),
        }),
        ConditionExpression: 'attribute_not_exists(pk)',
      }),

    async save(game, presses) {
      const attributes = Object.entries({
        format: number(FORMAT),
        state: pack(stateOf(kinds, game)),
        rev: number(game.rev + 1),
        ...pressGuards(game, clock.now()),
        ...(presses === 'clear' && { presses: noPresses(game) }),
      });
      const saved = await db.update({
        Key: gameKey(game.id),
        UpdateExpression: `SET ${attributes.map(([name]) => `#${name} = :${name}`).join(', ')} REMOVE spare`,
        ConditionExpression: UNCHANGED,
        ExpressionAttributeNames: Object.fromEntries(attributes.map(([name]) => [`#${name}`, name])),
        ExpressionAttributeValues: {
          ...Object.fromEntries(attributes.map(([name, value]) => [`:${name}`, value])),
          ':loaded': number(game.rev),
        },
      });
      if (saved) game.rev++;
      return saved !== null;
    },

    finish: (game) =>
      db.put({
        Item: gameItem(game.id, { finished: { BOOL: true } }),
        ConditionExpression: UNCHANGED,
        ExpressionAttributeValues: { ':loaded': number(game.rev) },
      }),

    async holderOf(slot) {
      const item = await db.get(slotKey(slot));
      return item && read(item, ({ game }) => v.parse(v.pipe(v.string(), v.digits()), game?.S));
    },

    claimSlot: (slot, game, holder) =>
      db.put({
        Item: newItem(slotKey(slot), { game: { S: game.id }, expires: gameExpiry(game.id) }),
        ConditionExpression: holder === null ? 'attribute_not_exists(pk)' : 'game = :holder',
        ExpressionAttributeValues: holder === null ? undefined : { ':holder': { S: holder } },
      }),

    async savePage(id, page, shouts) {
      const key = keyOf(`game#${id}`, `shouts#${String(page).padStart(4, '0')}`);
      await db.put({ Item: newItem(key, { state: pack(packLog(shouts)), expires: gameExpiry(id) }) });
    },

    async loadPages(id) {
      const items = await db.query({
        KeyConditionExpression: 'pk = :pk AND begins_with(sk, :shouts)',
        ExpressionAttributeValues: { ':pk': gameKey(id).pk, ':shouts': { S: 'shouts#' } },
        ConsistentRead: true,
      });
      return items.map((item) => read(item, () => unpack(shoutLog, item)));
    },
  };
}

/** The id of the unfinished game that an item holds, if it holds one. */
export function unfinishedGameId({ pk, sk, finished }: Item): string | undefined {
  return sk?.S === 'game' && !finished ? pk?.S?.slice('game#'.length) : undefined;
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
function pressGuards(game: Game, now: number): Item {
  const { message } = game.delivery;
  const isRunning = !game.schedule.asleep && !isSilenced(game, now);
  return { lease: number(isRunning ? tickDueBy(game) : 0), ...(message && { board: { N: message } }) };
}

function gameItem(id: string, attributes: Item): Item {
  return newItem(gameKey(id), { ...attributes, expires: gameExpiry(id) });
}

function gameExpiry(id: string): { N: string } {
  return expiry(timeOf(id), GAME_DAYS);
}

function slotKey({ of, id }: Slot): Key {
  return keyOf(`${of}#${id}`, 'holder');
}
