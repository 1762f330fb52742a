// Each entry of a list of games is an item of its own, so adding one needs no read and cannot lose another.
import type { Clock } from '../referee/clock.ts';
import type { GameList, ListStore } from '../referee/ports.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import { isLive, newItem, read } from './items.ts';
import type { Item, Key, Table } from './table.ts';

const playerKey = keyShape('player#<user>', 'playing#<server>#<game>');
const channelKey = keyShape('server#<server>', 'channel#<channel>#<game>');
const openKey = keyShape('server#<server>', 'open#<game>');
const pairingKey = keyShape('server#<server>', 'pairing#<pairing>');
const muteKey = keyShape('player#<user>', 'muted');

export const LIST_ITEMS: ItemKind[] = [
  {
    key: playerKey,
    title: 'A note of a game of turns, for the list of a person’s games',
    check,
    exported: true,
    ifBothHold: longerKept,
    onErasure: 'scrub',
  },
  {
    key: channelKey,
    title: 'A note of a game in a channel',
    check,
    exported: true,
    ifBothHold: longerKept,
    onErasure: 'scrub',
  },
  {
    key: openKey,
    title: 'A note of an open challenge',
    check,
    exported: true,
    ifBothHold: longerKept,
    onErasure: 'scrub',
  },
  {
    key: pairingKey,
    title: 'A note of a game that two people played lately, to limit rated games',
    check,
    exported: true,
    ifBothHold: longerKept,
    onErasure: 'scrub',
  },
  {
    key: muteKey,
    title: 'A note that pings are muted',
    check,
    exported: true,
    ifBothHold: (here) => here,
    onErasure: 'scrub',
  },
];

export function listStore(db: Table, clock: Clock): ListStore {
  return {
    async put(list, entry, until) {
      await db.put(newItem(keyOf(list, entry), { expires: Math.floor(until / 1000) }));
    },

    async entries(list) {
      const { pk, sk } = keyOf(list, '');
      // With no server, a player's key ends in `##`, and its entries in every server share what comes before.
      const items = await db.query(pk, sk.replace(/##$/, '#'));
      return items.filter((item) => isLive(item, clock)).map((item) => item.sk.split('#').at(-1) ?? '');
    },

    isMuted: async (user) => isLive(await db.get(muteKey(user)), clock),

    async setMuted(user, isMuted) {
      await db.put(newItem(muteKey(user), { expires: isMuted ? undefined : Math.floor(clock.now() / 1000) }));
    },
  };
}

function keyOf(list: GameList, entry: string): Key {
  switch (list.of) {
    case 'player':
      return playerKey(list.user, list.scope ?? '', entry);
    case 'channel':
      return channelKey(list.scope, list.channel, entry);
    case 'open':
      return openKey(list.scope, entry);
    case 'pairing':
      return pairingKey(list.scope, `${list.players}#${entry}`);
  }
}

/** An entry is all in its key, so only its format can be wrong. */
function check(item: Item): void {
  read(item, () => undefined);
}

function longerKept(here: Item, imported: Item): Item {
  return Number(imported.expires) > Number(here.expires) ? imported : here;
}
