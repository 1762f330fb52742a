import { earliestShowing, type Game } from '../referee/game.ts';
import type { GameStore } from '../referee/ports.ts';
import { timeOf } from '../referee/snowflake.ts';
import { together } from '../referee/together.ts';
import {
  expiry,
  FORMAT,
  gameKey,
  keyOf,
  newItem,
  PRESS_DAYS,
  readCount,
  readToken,
  tokenAttribute,
} from './items.ts';
import type { Item, Table } from './table.ts';

/** With the longest name and a token, that many still fit one billed kilobyte. */
export const MAX_OWN_PRESSES = 40;
const BLANKED_AT_ONCE = 50;
const PREFIX = 'presser#';

/** In a game that is open to all, each person's presses go to an item of their own, whatever the crowd. */
export function crowdStore(db: Table): Pick<GameStore, 'addOwnPress' | 'blankPressers'> & {
  loadCrowd(game: Game): Promise<void>;
  makeRoom(id: string, user: string, before: number): Promise<boolean>;
} {
  const pressers = (id: string): Promise<Item[]> => db.query(gameKey(id).pk, PREFIX);

  return {
    async addOwnPress(id, { person, at, token }) {
      const saved = await db.update(
        keyOf(gameKey(id).pk, PREFIX + person.id),
        {
          set: {
            format: FORMAT,
            expires: expiry(at, PRESS_DAYS),
            name: person.name,
            spare: tokenAttribute(token),
          },
          append: ['presses', at],
        },
        [['presses', MAX_OWN_PRESSES - 1], 'absent'],
      );
      return saved !== null;
    },

    /** Drops the older half of a full list, if those presses are all from before the frame. */
    async makeRoom(id, user, before) {
      const half = MAX_OWN_PRESSES / 2;
      const saved = await db.update(
        keyOf(gameKey(id).pk, PREFIX + user),
        { remove: Array.from({ length: half }, (_, index) => ['presses', half - 1 - index]) },
        {
          all: [
            [['presses', MAX_OWN_PRESSES - 1], 'exists'],
            [['presses', half - 1], '<', before],
          ],
        },
      );
      return saved !== null;
    },

    async loadCrowd(game) {
      const { id, people, presses } = game;
      const seated = new Set(people.map((person) => person.id));
      for (const { sk, name, spare, presses: list } of await pressers(id)) {
        if (!Array.isArray(list) || typeof name !== 'string' || !name) continue;
        const [user, times, token] = [sk.slice(PREFIX.length), list.map(readCount), readToken(spare)];
        presses.times[user] = times;
        // An older token has been offered before, and may have been found not to work.
        if (token && token.at > (presses.token?.at ?? earliestShowing(game))) presses.token = token;
        const joinedAfterMs = Math.max(0, Math.min(...times) - timeOf(id));
        if (!seated.has(user)) presses.newcomers.push({ id: user, name, joinedAfterMs });
      }
      presses.newcomers.sort((one, other) => (one.joinedAfterMs ?? 0) - (other.joinedAfterMs ?? 0));
    },

    async blankPressers(id) {
      const named = (await pressers(id)).filter(({ name }) => name);
      await together(named.slice(0, BLANKED_AT_ONCE), ({ pk, sk, expires = 0 }) =>
        db.put(newItem({ pk, sk }, { expires })),
      );
      return named.length <= BLANKED_AT_ONCE;
    },
  };
}
