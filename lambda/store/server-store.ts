import * as v from 'valibot';
import type { ServerStore } from '../referee/ports.ts';
import { UnreadableItem } from '../referee/ports.ts';
import { SETTINGS, type Settings } from '../referee/settings.ts';
import { cardsSetting, FORMAT, keyOf, read } from './items.ts';
import { type Condition, IS_NEW, type Item, type Key, type Table } from './table.ts';

/** Each setting is an attribute of its own, so that two admins who change different ones lose neither. */
const storedSettings = v.object({
  language: v.optional(v.picklist(SETTINGS.language)),
  pace: v.optional(v.picklist(SETTINGS.pace)),
  cards: cardsSetting,
});

const IS_NOT_NEWER: Condition = { any: [IS_NEW, ['format', '<=', FORMAT]] };

export function serverStore(db: Table): ServerStore {
  return {
    settings: async (server) => readSettings(await db.get(serverKey(server, 'settings'))),

    async changeSettings(server, chosen, remove) {
      const key = serverKey(server, 'settings');
      const item = await db.update(key, { set: { ...chosen, format: FORMAT }, remove }, IS_NOT_NEWER);
      if (!item) throw new UnreadableItem('newer', `${key.pk}/${key.sk}`);
      return readSettings(item);
    },
  };
}

export function readSettings(item: Item | null): Settings {
  return item ? read(item, () => v.parse(storedSettings, item)) : {};
}

function serverKey(server: string, sk: string): Key {
  return keyOf(`server#${server}`, sk);
}
