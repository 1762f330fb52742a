import { allItems } from '../home/storage/dynamo-store.ts';
import { inflate } from '../lambda/store/items.ts';
import type { Attributes, Item } from '../lambda/store/table.ts';
import type { World } from './world.ts';

/** An item's packed state as plain JSON, so that the checks lean on the stored format and not on the bot's code. */
export function stateIn<State>(item: Attributes): State {
  return JSON.parse(inflate(item));
}

/** The whole table, by partition key and sort key with a space between them. */
export async function storedItems({ database }: World): Promise<Map<string, Item>> {
  return new Map((await allItems(database)).map((item) => [`${item.pk} ${item.sk}`, item]));
}
