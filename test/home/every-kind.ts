import { expect } from 'vitest';
import { openDatabase } from '../../home/database.ts';
import { allItems } from '../../home/storage/dynamo-store.ts';
import { ITEM_KINDS, recognize } from '../../lambda/store/item-kinds.ts';
import { inflate } from '../../lambda/store/items.ts';
import { buttonId } from '../../simulation/screen.ts';
import { AS_MANAGER } from '../../standin/interaction-payload.ts';
import { openClub } from '../support/posts.ts';
import { BOB, HERE, SUE, ZED } from '../support/table.ts';
import { openTactics } from '../support/tactics.ts';
import { newFolder } from '../support/temporary.ts';
import { useClock } from './operate.ts';

export const OTHER_SERVER = { channel: '800000000000000009', guild: '900000000000000009' };
export const DIRECT = { channel: '800000000000000008', guild: null };
const MANAGER = { ...SUE, permissions: AS_MANAGER };
const channel = (number) => ({ ...HERE, channel: `80000000000000000${number}` });

let played = null;

/** A data folder with every kind of item, as the bot writes it. Sue's id is wherever a person's can be. */
export async function folderOfEveryKind() {
  played ??= await play();
  useClock({ now: () => played.now });
  const data = newFolder();
  const store = await openDatabase({ data });
  await Promise.all(played.items.map((item) => store.put(item))).finally(store.close);
  return { data, ...played };
}

async function play() {
  const table = await openTactics({ sqlite: true });
  const club = await openClub({}, () => table);
  const { world, clock } = club;
  const tokens = [];
  world.on('sent', (body) => tokens.push(JSON.parse(body).token));
  const inPlace = (place) => Object.assign(table, { place });

  await club.type(MANAGER, 'snap settings', { pace: 'fast' });
  await club.set({ hour: 9 }, HERE, MANAGER);
  await club.begin(BOB, SUE);
  await club.round(5, 6);
  await club.resign(BOB);
  await club.rematch();
  await club.resign(BOB);
  await club.startSnap([SUE, BOB], { rounds: 2 });
  await club.untilOver();
  const intro = (await club.type(SUE, 'snap daily')).message;
  let flip = (await club.tap(SUE, 'Start', intro)).message;
  while (buttonId(flip, 'Pass')) flip = (await club.tap(SUE, 'Pass', flip)).message;
  await club.forget(ZED);
  for (const place of [OTHER_SERVER, DIRECT]) {
    inPlace(place);
    await club.startSnap([BOB], { rounds: 1 });
    await club.untilOver();
  }
  inPlace(channel(2));
  await club.challenge(ZED, SUE);
  await club.tap(SUE, 'Decline');
  inPlace(channel(3));
  await club.begin(SUE, BOB);
  await club.tap(SUE, 5);
  await club.type(SUE, 'war', { mode: 'tactics' }, channel(5));
  await world.stores.lists.setMuted(SUE.id, true);
  inPlace(channel(4));
  await club.type(BOB, 'snap party', { rounds: 100 });
  await club.until('Round 1/');
  await clock.run(500);
  await club.press(SUE, 'Snap!');
  await club.nextFrame();

  // These take a crowd, a long game or a fault to come about.
  const { id, people } = await club.game();
  const { presses, records } = world.stores;
  const token = { value: tokens[0], at: clock.now(), misses: 0, message: '1' };
  await presses.addAlone(id, { person: SUE, channel: HERE.channel, at: clock.now(), token });
  await presses.savePage(id, 0, [{ round: 1, seat: people.length, ms: 400 }]);
  await records.saveAnnals(HERE.guild, {
    ...(await records.loadAnnals(HERE.guild)),
    crowning: { month: 683, at: clock.now(), users: [SUE.id] },
  });
  await records.bar(OTHER_SERVER.guild, SUE.id);
  club.answerWith(Response.json({ message: '401: Unauthorized', code: 0 }, { status: 401 }));
  await club.set({ hour: 10 }, OTHER_SERVER);

  const items = await allItems(world.database);
  const found = new Set(items.map((item) => recognize(item)?.kind));
  expect(
    ITEM_KINDS.filter((kind) => !found.has(kind)).map(({ title }) => title),
    'kinds to add here',
  ).toEqual([]);
  return { items, tokens, now: clock.now() };
}

/** All of an item as text, with its state unpacked. */
export function rawText({ state, ...item }) {
  return (
    JSON.stringify(item, (_, value) => (typeof value === 'bigint' ? String(value) : value)) +
    (state ? inflate({ state }) : '')
  );
}
