import * as v from 'valibot';
import type { Game } from '../referee/game.ts';
import type { GameStore } from '../referee/ports.ts';
import { tickDueBy } from '../referee/schedule.ts';
import { timeOf } from '../referee/snowflake.ts';
import { packLog, type StoredKind, shoutLog } from './codecs.ts';
import type { Dynamo, Item, Key } from './dynamo.ts';
import { readState, stateOf } from './game-state.ts';
import { expiry, FORMAT, inflate, keyOf, newItem, number, pack, read, readCount, unpack } from './items.ts';

/** From its start: the longest that a paused game waits. */
const GAME_DAYS = 7;
/** For each seat and frame, so that a masher cannot grow the item. */
const MAX_PRESSES = 16;
/** Nobody has saved since this copy was loaded. */
const UNCHANGED = 'rev = :rev';

export function gameStore(db: Dynamo, kinds: readonly StoredKind[]): GameStore {
  return {
    async load(id) {
      const item = await db.get(gameKey(id));
      return db.isLive(item) ? read(item, () => decodeGame(kinds, item)) : null;
    },

    create: (game) =>
      db.put({
        Item: gameItem(game.id, {
          rev: number(game.rev),
          lease: heartbeatOf(game),
          state: pack(stateOf(kinds, game)),
          presses: noPresses(game),
        }),
        ConditionExpression: 'attribute_not_exists(pk)',
      }),

    async save(game, presses) {
      const clears = presses === 'clear';
      const saved = await db.update({
        Key: gameKey(game.id),
        UpdateExpression: `SET #state = :state, #lease = :lease, rev = :next${clears ? ', presses = :none' : ''} REMOVE spare`,
        ConditionExpression: UNCHANGED,
        ExpressionAttributeNames: { '#state': 'state', '#lease': 'lease' },
        ExpressionAttributeValues: {
          ':state': pack(stateOf(kinds, game)),
          ':rev': number(game.rev),
          ':lease': heartbeatOf(game),
          ':next': number(game.rev + 1),
          ...(clears && { ':none': noPresses(game) }),
        },
      });
      if (saved) game.rev++;
      return saved !== null;
    },

    finish: (game) =>
      db.put({
        Item: gameItem(game.id, { finished: { BOOL: true } }),
        ConditionExpression: UNCHANGED,
        ExpressionAttributeValues: { ':rev': number(game.rev) },
      }),

    async addPress(id, { user, at, token }, dueAfter) {
      const item = await db.update({
        Key: gameKey(id),
        UpdateExpression: `SET presses.#user = list_append(presses.#user, :at)${token ? ', spare = :spare' : ''}`,
        ConditionExpression:
          '#format = :format AND #lease > :dueAfter AND attribute_exists(presses.#user) AND size(presses.#user) < :max',
        ExpressionAttributeNames: { '#user': user, '#format': 'format', '#lease': 'lease' },
        ExpressionAttributeValues: {
          ':at': { L: [number(at)] },
          ':dueAfter': number(dueAfter),
          ':max': number(MAX_PRESSES),
          ':format': number(FORMAT),
          ...(token && {
            ':spare': {
              M: { token: { S: token.value }, at: number(token.at), message: { S: token.message } },
            },
          }),
        },
        ReturnValues: 'ALL_NEW',
      });
      // Decoding the game would add half again to a press, but its checksum is cheap and shows any damage.
      if (item) read(item, inflate);
      return item !== null;
    },

    async holderOf(channel) {
      const item = await db.get(channelKey(channel));
      return item && read(item, ({ game }) => v.parse(v.pipe(v.string(), v.digits()), game?.S));
    },

    claimChannel: (game, holder) =>
      db.put({
        Item: newItem(channelKey(game.place.channel), { game: { S: game.id }, expires: gameExpiry(game.id) }),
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
  const times = Object.entries(item.presses?.M as Item).map(([user, { L }]) => [user, L?.map(readCount)]);
  const { token, at, message } = item.spare?.M ?? {};
  return {
    ...readState(kinds, unpack(v.unknown(), item)),
    rev: readCount(item.rev),
    presses: {
      times: Object.fromEntries(times),
      token: token
        ? { value: String(token.S), at: readCount(at), misses: 0, message: String(message?.S) }
        : null,
    },
  };
}

/** A copy where a press's condition can reach it. */
function heartbeatOf(game: Game): { N: string } {
  return number(game.schedule.asleep ? 0 : tickDueBy(game));
}

/** A list for each seat, which is also how a press proves its seat without a read. */
function noPresses({ rules, people }: Game): { M: Item } {
  return { M: rules.shoutButton ? Object.fromEntries(people.map(({ id }) => [id, { L: [] }])) : {} };
}

function gameItem(id: string, attributes: Item): Item {
  return newItem(gameKey(id), { ...attributes, expires: gameExpiry(id) });
}

function gameExpiry(id: string): { N: string } {
  return expiry(timeOf(id), GAME_DAYS);
}

function gameKey(id: string): Key {
  return keyOf(`game#${id}`, 'game');
}

function channelKey(channel: string): Key {
  return keyOf(`channel#${channel}`, 'holder');
}
