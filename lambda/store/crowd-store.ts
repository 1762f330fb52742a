import { earliestShowing, type Game } from '../referee/game.ts';
import type { GameStore } from '../referee/ports.ts';
import { timeOf } from '../referee/snowflake.ts';
import { together } from '../referee/together.ts';
import type { Dynamo, Item } from './dynamo.ts';
import {
  expiry,
  FORMAT,
  gameKey,
  keyOf,
  newItem,
  number,
  PRESS_DAYS,
  readCount,
  readToken,
  tokenAttribute,
} from './items.ts';

/** With the longest name and a token, that many still fit one billed kilobyte. */
export const MAX_OWN_PRESSES = 40;
const BLANKED_AT_ONCE = 50;
const PREFIX = 'presser#';

/** In a game that is open to all, each person's presses go to an item of their own, whatever the crowd. */
export function crowdStore(db: Dynamo): Pick<GameStore, 'addOwnPress' | 'blankPressers'> & {
  loadCrowd(game: Game): Promise<void>;
  makeRoom(id: string, user: string, before: number): Promise<boolean>;
} {
  function pressers(id: string): Promise<Item[]> {
    return db.query({
      KeyConditionExpression: 'pk = :pk AND begins_with(sk, :presser)',
      ExpressionAttributeValues: { ':pk': gameKey(id).pk, ':presser': { S: PREFIX } },
      ConsistentRead: true,
    });
  }

  return {
    async addOwnPress(id, { person, at, token }) {
      const saved = await db.update({
        Key: keyOf(gameKey(id).pk.S, PREFIX + person.id),
        UpdateExpression:
          'SET #format = :format, expires = :expires, #name = :name, ' +
          `presses = list_append(if_not_exists(presses, :none), :at)${token ? ', spare = :spare' : ''}`,
        ConditionExpression: 'attribute_not_exists(presses) OR size(presses) < :max',
        ExpressionAttributeNames: { '#format': 'format', '#name': 'name' },
        ExpressionAttributeValues: {
          ':format': number(FORMAT),
          ':expires': expiry(at, PRESS_DAYS),
          ':name': { S: person.name },
          ':none': { L: [] },
          ':at': { L: [number(at)] },
          ':max': number(MAX_OWN_PRESSES),
          ...(token && { ':spare': tokenAttribute(token) }),
        },
      });
      return saved !== null;
    },

    /** Drops the older half of a full list, if those presses are all from before the frame. */
    async makeRoom(id, user, before) {
      const older = Array.from({ length: MAX_OWN_PRESSES / 2 }, (_, index) => `presses[${index}]`);
      const saved = await db.update({
        Key: keyOf(gameKey(id).pk.S, PREFIX + user),
        // Last first, since dynalite shifts the list after each removal.
        UpdateExpression: `REMOVE ${older.toReversed().join(', ')}`,
        ConditionExpression: `size(presses) = :max AND ${older.at(-1)} < :before`,
        ExpressionAttributeValues: { ':max': number(MAX_OWN_PRESSES), ':before': number(before) },
      });
      return saved !== null;
    },

    async loadCrowd(game) {
      const { id, people, presses } = game;
      const seated = new Set(people.map((person) => person.id));
      for (const { sk, name, spare, presses: list } of await pressers(id)) {
        const [user, times, token] = [
          String(sk?.S).slice(PREFIX.length),
          list?.L?.map(readCount),
          readToken(spare),
        ];
        if (!times || !name?.S) continue;
        presses.times[user] = times;
        // An older token has been offered before, and may have been found not to work.
        if (token && token.at > (presses.token?.at ?? earliestShowing(game))) presses.token = token;
        const joinedAfterMs = Math.max(0, Math.min(...times) - timeOf(id));
        if (!seated.has(user)) presses.newcomers.push({ id: user, name: name.S, joinedAfterMs });
      }
      presses.newcomers.sort((one, other) => (one.joinedAfterMs ?? 0) - (other.joinedAfterMs ?? 0));
    },

    async blankPressers(id) {
      const named = (await pressers(id)).filter(({ name }) => name);
      await together(named.slice(0, BLANKED_AT_ONCE), ({ sk, expires = number(0) }) =>
        db.put({ Item: newItem(keyOf(gameKey(id).pk.S, String(sk?.S)), { expires }) }),
      );
      return named.length <= BLANKED_AT_ONCE;
    },
  };
}
