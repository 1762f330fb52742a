import { earliestShowing, type Game, type Presses } from '../referee/game.ts';
import type { GameStore, Press } from '../referee/ports.ts';
import { crowdStore, MAX_OWN_PRESSES } from './crowd-store.ts';
import type { Dynamo, Item } from './dynamo.ts';
import {
  expiry,
  FORMAT,
  gameKey,
  inflate,
  keyOf,
  number,
  PRESS_DAYS,
  read,
  readCount,
  readToken,
  tokenAttribute,
} from './items.ts';

/** For each seat and frame, so that a masher cannot grow the game's item. Any more get items of their own. */
const MAX_PRESSES = 16;
/** Allows for a clock that was corrected since a frame was drawn. */
const CLOCK_MARGIN_MS = 2000;

export function pressStore(
  db: Dynamo,
): Pick<GameStore, 'addPress' | 'addOwnPress' | 'blankPressers' | 'forcePress' | 'loadPresses'> {
  const { loadCrowd, makeRoom, ...crowd } = crowdStore(db);
  const addPress: GameStore['addPress'] = async (id, { person, at, token }, { dueAfter, board }) => {
    const item = await db.update({
      Key: gameKey(id),
      UpdateExpression: `SET presses.#user = list_append(presses.#user, :at)${token ? ', spare = :spare' : ''}`,
      ConditionExpression: [
        '#format <= :format',
        '#lease > :dueAfter',
        'attribute_exists(presses.#user) AND size(presses.#user) < :max',
        ...(board ? ['(attribute_not_exists(board) OR board = :board)'] : []),
      ].join(' AND '),
      ExpressionAttributeNames: { '#user': person.id, '#format': 'format', '#lease': 'lease' },
      ExpressionAttributeValues: {
        ':at': { L: [number(at)] },
        ':dueAfter': number(dueAfter),
        ':max': number(MAX_PRESSES),
        ':format': number(FORMAT),
        ...(board && { ':board': { N: board } }),
        ...(token && { ':spare': tokenAttribute(token) }),
      },
      ReturnValues: 'ALL_NEW',
    });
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
      const items = await db.query({
        KeyConditionExpression: 'pk = :pk AND sk BETWEEN :first AND :last',
        ExpressionAttributeValues: {
          ':pk': gameKey(game.id).pk,
          ':first': { S: `press#${frameStart(game)}` },
          ':last': { S: 'press#~' },
        },
        ConsistentRead: true,
      });
      for (const { sk, spare } of items) {
        const [, at, user = ''] = String(sk?.S).split('#');
        times[user]?.push(Number(at));
        game.presses.token = readToken(spare) ?? game.presses.token;
      }
    },
  };
}

/** A list for each seat, which is also how a press proves its seat without a read. */
export function noPresses({ rules, people }: Game): { M: Item } {
  return {
    M:
      rules.shoutButton && !rules.isOpenToAll
        ? Object.fromEntries(people.map(({ id }) => [id, { L: [] }]))
        : {},
  };
}

export function readPresses({ presses, spare }: Item): Presses {
  const times = Object.entries(presses?.M as Item).map(([user, { L }]) => [user, L?.map(readCount)]);
  return { times: Object.fromEntries(times), token: readToken(spare), newcomers: [] };
}

function frameStart(game: Game): number {
  return earliestShowing(game) - CLOCK_MARGIN_MS;
}

async function overflow(db: Dynamo, { id }: Game, { person, at, token }: Press): Promise<void> {
  await db.update({
    Key: keyOf(gameKey(id).pk.S, `press#${at}#${person.id}`),
    UpdateExpression: `SET #format = :format, expires = :expires${token ? ', spare = :spare' : ''}`,
    ExpressionAttributeNames: { '#format': 'format' },
    ExpressionAttributeValues: {
      ':format': number(FORMAT),
      ':expires': expiry(at, PRESS_DAYS),
      ...(token && { ':spare': tokenAttribute(token) }),
    },
  });
}
