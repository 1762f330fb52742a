import * as v from 'valibot';
import { count, packLog, shoutLog } from '../door/stored.ts';
import type { Presses } from '../referee/game.ts';
import { MAX_OWN_PRESSES, MAX_SEAT_PRESSES, type Press, type PressStore } from '../referee/ports.ts';
import { together } from '../together.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import {
  expiry,
  FORMAT,
  gameExpiry,
  gameKey,
  inflate,
  newItem,
  pack,
  read,
  readCount,
  unpack,
} from './items.ts';
import type { Attributes, Condition, Item, Key, Table } from './table.ts';

const BLANKED_AT_ONCE = 50;
const PRESS_DAYS = 1;

const presserKey = keyShape('game#<game>', 'presser#<user>#<channel>');
const pressKey = keyShape('game#<game>', 'press#<time>#<user>');
const shoutsKey = keyShape('game#<game>', 'shouts#<page>');

export const PRESS_ITEMS: ItemKind[] = [
  {
    key: presserKey,
    title: 'Presses in a party',
    check: (item) => v.parse(v.optional(v.array(count)), item.presses),
    exported: withoutSpare,
    ifBothHold: (here) => here,
    onErasure: 'scrub',
  },
  {
    key: pressKey,
    title: 'A press in a game',
    check: (item) => readToken(item.spare),
    exported: withoutSpare,
    ifBothHold: (here) => here,
    onErasure: 'scrub',
  },
  {
    key: shoutsKey,
    title: 'The earlier shouts of a game',
    check: (item) => unpack(shoutLog, item),
    exported: true,
    ifBothHold: 'keep',
    onErasure: 'scrub',
  },
];

export function pressStore(db: Table): PressStore {
  const itemsOf = (id: string, prefix: string, from?: string): Promise<Item[]> =>
    db.query(gameKey(id).pk, prefix, from);

  return {
    async add(id, press, { dueAfter, board }) {
      const user = press.person.id;
      const all: Condition[] = [
        ['format', '<=', FORMAT],
        ['lease', '>', dueAfter],
        [['presses', user], 'exists'],
        [['presses', user, MAX_SEAT_PRESSES - 1], 'absent'],
      ];
      if (board) all.push(['board', '=', BigInt(board)]);
      const item = await db.update(
        gameKey(id),
        { set: spareOf(press), append: [['presses', user], press.at] },
        { all },
      );
      // Decoding the game would add half again to a press, but its checksum is cheap and shows any damage.
      if (item) read(item, inflate);
      return item !== null;
    },

    async addOwn(id, press) {
      const set = { ...attributesOf(press), name: press.person.name };
      const hasRoom: Condition = [['presses', MAX_OWN_PRESSES - 1], 'absent'];
      return (await db.update(ownKey(id, press), { set, append: ['presses', press.at] }, hasRoom)) !== null;
    },

    async makeRoom(id, press, before) {
      const half = MAX_OWN_PRESSES / 2;
      const isFull: Condition = [['presses', MAX_OWN_PRESSES - 1], 'exists'];
      await db.update(
        ownKey(id, press),
        { remove: Array.from({ length: half }, (_, index) => ['presses', half - 1 - index]) },
        { all: [isFull, [['presses', half - 1], '<', before]] },
      );
    },

    async addAlone(id, press) {
      await db.update(pressKey(id, String(press.at), press.person.id), {
        set: attributesOf(press),
      });
    },

    async loadOwn(id, wanted) {
      return (await itemsOf(id, 'presser#')).flatMap(({ sk, name, spare, presses }) => {
        // The keys of format 2 have no channel.
        const [, user = '', channel = wanted] = sk.split('#');
        if (channel !== wanted || !Array.isArray(presses) || typeof name !== 'string' || !name) return [];
        return { person: { id: user, name }, times: presses.map(readCount), token: readToken(spare) };
      });
    },

    async loadAlone(id, from) {
      return (await itemsOf(id, 'press#', `press#${from}`)).map(({ sk, spare }) => {
        const [, at, user = ''] = sk.split('#');
        return { user, at: Number(at), token: readToken(spare) };
      });
    },

    async blankNames(id) {
      const named = (await itemsOf(id, 'presser#')).filter(({ name }) => name);
      await together(named.slice(0, BLANKED_AT_ONCE), ({ pk, sk, expires = 0 }) =>
        db.put(newItem({ pk, sk }, { expires })),
      );
      return named.length <= BLANKED_AT_ONCE;
    },

    async savePage(id, page, shouts) {
      const key = shoutsKey(id, String(page).padStart(4, '0'));
      await db.put(newItem(key, { state: pack(packLog(shouts)), expires: gameExpiry(id) }));
    },

    loadPages: async (id) =>
      (await itemsOf(id, 'shouts#')).map((item) => read(item, () => unpack(shoutLog, item))),
  };
}

export function readPresses({ presses, spare }: Item): Presses {
  const times = Object.entries(presses as Record<string, unknown[]>).map(([user, list]) => [
    user,
    list.map(readCount),
  ]);
  return { times: Object.fromEntries(times), token: readToken(spare) };
}

/** The write cannot check where the game is, so the key says where the press was made, for `loadOwn` to check. */
function ownKey(id: string, { person, channel }: Press): Key {
  return presserKey(id, person.id, channel);
}

function attributesOf(press: Press): Attributes {
  return { format: FORMAT, expires: expiry(press.at, PRESS_DAYS), ...spareOf(press) };
}

function spareOf({ token }: Press): Attributes {
  return token ? { spare: { token: token.value, at: token.at, message: token.message } } : {};
}

function withoutSpare({ spare: _, ...item }: Item): Item {
  return item;
}

function readToken(attribute: unknown): Presses['token'] {
  const { token, at, message } = (attribute ?? {}) as Attributes;
  return token ? { value: String(token), at: readCount(at), misses: 0, message: String(message) } : null;
}
