import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import type { GameStore } from '../referee/ports.ts';
import { expiry, newItem, pack, playerKey, readCount, unpack } from './items.ts';
import type { Table } from './table.ts';

/** Longer than a game runs without a pause. */
const HOSTING_DAYS = 1;

const text = v.string();
const hosting = v.object({
  games: v.array(text),
  pings: v.array(v.object({ user: text, game: text, at: v.number() })),
});

export function hostingStore(db: Table, clock: Clock): Pick<GameStore, 'loadHosting' | 'saveHosting'> {
  return {
    async loadHosting(user) {
      const item = await db.get(playerKey(user, 'hosting'));
      try {
        if (item) return { ...unpack(hosting, item), rev: readCount(item.rev) };
      } catch {
        // It holds nothing of value, so damage to it should not keep anyone from playing.
      }
      return { games: [], pings: [], rev: Number(item?.rev ?? 0) };
    },

    saveHosting: (user, { rev, ...state }) =>
      db.put(
        newItem(playerKey(user, 'hosting'), {
          rev: rev + 1,
          state: pack(state),
          expires: expiry(clock.now(), HOSTING_DAYS),
        }),
        {
          any: [
            ['rev', 'absent'],
            ['rev', '=', rev],
          ],
        },
      ),
  };
}
