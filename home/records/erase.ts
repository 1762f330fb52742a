// Erasing a person or a server from every kind of item. A bot may be running meanwhile.
import { recognize } from '../../lambda/store/item-kinds.ts';
import type { Item } from '../../lambda/store/table.ts';
import { eachItem, type ScanOptions, type Store } from '../storage/store.ts';
import { holdsId, isInKey, NOBODY, nameIn, replacingPerson } from './ids.ts';
import { faultOf, keyName, ownersOf, stillIs, succeeding } from './kinds.ts';
import { forgetIn } from './stats.ts';

const MAX_ATTEMPTS = 8;

/** Why an item stays as it is when someone whose id it holds is erased, if it does. */
export function keptBecause(item: Item): string | undefined {
  const onErasure = recognize(item)?.kind.onErasure;
  return typeof onErasure === 'object' ? onErasure.keptBecause : undefined;
}

/** Does what `/snap forget` does, and then takes the people's ids out of every item that can do without them. */
export async function erasePeople(
  store: Store,
  people: { id: string; at: number }[],
  options?: ScanOptions,
): Promise<void> {
  if (people.length === 0) return;
  for (const { id, at } of people) await forgetIn(store, id, at);
  for await (const item of eachItem(store, options)) {
    for (const { id, at } of people) {
      if (keptBecause(item) || !holdsId(item, id)) continue;
      // A game that they leave behind must give no stats to the id that takes their seat.
      if (item.sk === 'game') await forgetIn(store, NOBODY.id, at);
      if (isInKey(item, id)) await store.remove(item);
      else await rewrite(store, item, (stored) => replacingPerson(stored, id, NOBODY.id));
    }
  }
}

/** Takes the names of these people out of unfinished games, which `/snap forget` cannot find. */
export async function eraseNamesInGames(store: Store, people: { id: string }[]): Promise<void> {
  if (people.length === 0) return;
  for await (const item of eachItem(store, { prefix: 'game#' })) {
    if (item.finished) continue;
    for (const { id } of people.filter(({ id }) => nameIn(item, id)))
      await rewrite(store, item, (stored) => replacingPerson(stored, id, id));
  }
}

/** The items of these servers: those that say so, and those of their games. */
export async function itemsOfServers(
  store: Store,
  servers: string[],
  options?: ScanOptions,
): Promise<Item[]> {
  if (servers.length === 0) return [];
  function isOfServer(item: Item): boolean {
    const { server = '', slot = '' } = ownersOf(item);
    return [server, ...slot.split('#')].some((id) => servers.includes(id));
  }
  const games = new Set<string | undefined>();
  for await (const item of eachItem(store, options)) if (isOfServer(item)) games.add(ownersOf(item).game);
  games.delete(undefined);
  const items: Item[] = [];
  for await (const item of eachItem(store, options))
    if (isOfServer(item) || games.has(ownersOf(item).game)) items.push(item);
  return items;
}

export async function removeAll(store: Store, items: Item[]): Promise<void> {
  // A game or a replay goes last, so that a second try after a failure can still find what belongs to it.
  const isLast = ({ sk }: Item): boolean => sk === 'replay' || sk === 'game';
  const ordered = items.toSorted((one, other) => Number(isLast(one)) - Number(isLast(other)));
  for (let first = 0; first < ordered.length; first += store.writesAtOnce)
    await Promise.all(ordered.slice(first, first + store.writesAtOnce).map((item) => store.remove(item)));
}

async function rewrite(store: Store, { pk, sk }: Item, change: (stored: Item) => Item): Promise<void> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stored = await store.get({ pk, sk });
    if (!stored) return;
    if (faultOf(stored) === 'newer')
      throw new Error(`${keyName(stored)} is from a newer Snapwar: upgrade first`);
    if (await store.put(succeeding(stored, change(stored)), stillIs(stored))) return;
  }
  throw new Error(`${keyName({ pk, sk })} kept changing: run this again`);
}
