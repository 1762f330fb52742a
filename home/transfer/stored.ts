import type { Item, Key } from '../../lambda/store/table.ts';
import type { Store } from '../storage/store.ts';

/** Finds the table's item that has the same key as the one given. */
export type Stored = (like: Key) => Item | null;

/** Reads, in few calls, what the table holds under the keys of `items`. */
export async function readStored(store: Store, keys: Key[]): Promise<Stored> {
  const items = await store.getMany([...new Map(keys.map((key) => [idOf(key), key])).values()]);
  const found = new Map(items.map((item) => [idOf(item), item]));
  return (like) => found.get(idOf(like)) ?? null;
}

function idOf({ pk, sk }: Key): string {
  return JSON.stringify([pk, sk]);
}
