// What the operator's commands can tell of any item, from its kind's declaration in lambda/store.
import { isDeepStrictEqual } from 'node:util';
import { GAMES } from '../../lambda/games/list.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import { FORMAT, inflate, read } from '../../lambda/store/items.ts';
import { type Condition, IS_NEW, type Item, type Key } from '../../lambda/store/table.ts';
import type { Store } from '../storage/store.ts';

/** Written to learn whether the database takes a write. */
export const HEALTH_KEY: Key = { pk: 'health', sk: 'health' };
/** It is there from the first write of an import, or of a restore into DynamoDB, until the last. */
export const UNFINISHED_KEY: Key = { pk: 'unfinished', sk: 'unfinished' };

/** Whether it is one of the two items above, which hold nothing of the bot's. */
export function isHousekeeping({ pk, sk }: Key): boolean {
  return [HEALTH_KEY, UNFINISHED_KEY].some((key) => key.pk === pk && key.sk === sk);
}

/** Why the bot could not load an item, if it could not. A key of no known kind counts as damage. */
export function faultOf(item: Item): 'damaged' | 'newer' | undefined {
  if (isHousekeeping(item)) return undefined;
  const kind = recognize(item)?.kind;
  try {
    read(item, () => kind?.check(item, GAMES));
    if (kind) return undefined;
  } catch {
    // Its format says which it is.
  }
  return Number(item.format) > FORMAT ? 'newer' : 'damaged';
}

export function keyName({ pk, sk }: Key): string {
  return `${pk}/${sk}`;
}

/** What a store holds under these keys, by `keyName`. */
export async function byKey(store: Store, keys: Key[]): Promise<Map<string, Item>> {
  return new Map((await store.getMany(keys)).map((item) => [keyName(item), item]));
}

/** An item's packed state, unless it has none that can be read. */
export function stateOf(item: Item): Record<string, unknown> | undefined {
  try {
    return item.state ? JSON.parse(inflate(item)) : undefined;
  } catch {
    return undefined;
  }
}

export interface Owners {
  user?: string;
  server?: string;
  game?: string;
  /** A slot's name, whose parts may be any of those. */
  slot?: string;
}

/** Whose an item is, by its key and, unless it is damaged, by what it holds. */
export function ownersOf(item: Item): Owners {
  const { kind, parts } = recognize(item) ?? {};
  try {
    return { ...parts, ...kind?.belongsTo?.(item) };
  } catch {
    return { ...parts };
  }
}

/** The person and the time, if the item is the mark of a `/snap forget`. */
export function forgottenBy(item: Item): { user: string; at: number } | undefined {
  const user = item.sk === 'forgotten' && ownersOf(item).user;
  return user && typeof item.at === 'number' ? { user, at: item.at } : undefined;
}

/** Databases differ in the order of attributes, and in which kind of array they give for bytes. */
export function isSame(one: Item, other: Item): boolean {
  const plain = ({ state, ...item }: Item): object => ({
    ...Object.fromEntries(Object.entries(item).filter(([, value]) => value !== undefined)),
    state: state instanceof Uint8Array ? Buffer.from(state) : state,
  });
  return isDeepStrictEqual(plain(one), plain(other));
}

/** The condition that no bot has written an item since it was read as this, or as absent. */
export function stillIs(item: Item | undefined): Condition {
  if (!item) return IS_NEW;
  const { rev, ...others } = item;
  const equal = Object.entries(others).flatMap(([name, value]): Condition[] =>
    typeof value === 'number' || typeof value === 'string' ? [[name, '=', value]] : [],
  );
  return { all: [...equal, typeof rev === 'number' ? ['rev', '=', rev] : ['rev', 'absent']] };
}

/** An item to put in place of `old`. Its `rev` is higher, so a bot that has loaded the old one cannot save over it. */
export function succeeding(old: Item | undefined, item: Item): Item {
  return typeof old?.rev === 'number' ? { ...item, rev: Math.max(old.rev + 1, Number(item.rev ?? 0)) } : item;
}
