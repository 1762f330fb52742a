import { earliestShowing, type Game, type Presses } from '../referee/game.ts';
import type { GameStore, Press } from '../referee/ports.ts';
import { crowdStore, MAX_OWN_PRESSES } from './crowd-store.ts';
import {
  expiry,
  FORMAT,
  gameKey,
  inflate,
  keyOf,
  PRESS_DAYS,
  read,
  readCount,
  readToken,
  tokenAttribute,
} from './items.ts';
import type { Attributes, Condition, Item, Table } from './table.ts';

/** For each seat and frame, so that a masher cannot grow the game's item. Any more get items of their own. */
const MAX_PRESSES = 16;
/** Allows for a clock that was corrected since a frame was drawn. */
const CLOCK_MARGIN_MS = 2000;

export function pressStore(
  db: Table,
): Pick<GameStore, 'addPress' | 'addOwnPress' | 'blankPressers' | 'forcePress' | 'loadPresses'> {
  const { loadCrowd, makeRoom, ...crowd } = crowdStore(db);
  const addPress: GameStore['addPress'] = async (id, { person, at, token }, { dueAfter, board }) => {
    const isOnBoard: Condition[] = board
      ? [
          {
            any: [
              ['board', 'absent'],
              ['board', '=', BigInt(board)],
            ],
          },
        ]
      : [];
    const item = await db.update(
      gameKey(id),
      { set: { spare: tokenAttribute(token) }, append: [['presses', person.id], at] },
      {
        all: [
          ['format', '<=', FORMAT],
          ['lease', '>', dueAfter],
          [['presses', person.id], 'exists'],
          [['presses', person.id, MAX_PRESSES - 1], 'absent'],
          ...isOnBoard,
        ],
      },
    );
    // Decoding the game would add half again to a press, but its checksum is cheap and shows any damage.
    if (item) read(item, inflate);
    return item !== null;
  };

  return {
    ...crowd,
    addPress,

    async forcePress(game, press) {
      const { id, presses, rules } = game;
      const isFull = (presses.times[press.person.id]?.length ?? 0) >= MAX_PRESSES;
      if (rules.isOpenToAll) await makeRoom(id, press.person.id, frameStart(game));
      const isStored = rules.isOpenToAll
        ? await crowd.addOwnPress(id, press)
        : !isFull && (await addPress(id, press, { dueAfter: 0, board: null }));
      if (!isStored) await overflow(db, game, press);
    },

    async loadPresses(game) {
      const { isOpenToAll } = game.rules;
      const { times } = game.presses;
      if (isOpenToAll) await loadCrowd(game);
      if (Object.values(times).every((list) => list.length < (isOpenToAll ? MAX_OWN_PRESSES : MAX_PRESSES)))
        return;
      const items = await db.query(gameKey(game.id).pk, 'press#', `press#${frameStart(game)}`);
      for (const { sk, spare } of items) {
        const [, at, user = ''] = sk.split('#');
        times[user]?.push(Number(at));
        game.presses.token = readToken(spare) ?? game.presses.token;
      }
    },
  };
}

/** A list for each seat, which is also how a press proves its seat without a read. */
export function noPresses({ rules, people }: Game): Attributes {
  return rules.shoutButton && !rules.isOpenToAll ? Object.fromEntries(people.map(({ id }) => [id, []])) : {};
}

export function readPresses({ presses, spare }: Item): Presses {
  const times = Object.entries(presses as Record<string, unknown[]>).map(([user, list]) => [
    user,
    list.map(readCount),
  ]);
  return { times: Object.fromEntries(times), token: readToken(spare), newcomers: [] };
}

function frameStart(game: Game): number {
  return earliestShowing(game) - CLOCK_MARGIN_MS;
}

async function overflow(db: Table, { id }: Game, { person, at, token }: Press): Promise<void> {
  const set = { format: FORMAT, expires: expiry(at, PRESS_DAYS), spare: tokenAttribute(token) };
  await db.update(keyOf(gameKey(id).pk, `press#${at}#${person.id}`), { set });
}
