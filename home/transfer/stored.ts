import { BatchGetItemCommand } from '@aws-sdk/client-dynamodb';
import type { Database, Item } from '../../lambda/store/dynamo.ts';

/** DynamoDB's limit. */
const KEYS_AT_ONCE = 100;

/** Finds the table's item that has the same key as the one given. */
export type Stored = (like: Item) => Item | null;

/** Reads, in few calls, what the table holds under the keys of `items`. */
export async function readStored({ client, tableName }: Database, items: Item[]): Promise<Stored> {
  const unread = [...new Map(items.map(({ pk, sk }) => [idOf({ pk, sk }), { pk, sk } as Item])).values()];
  const found = new Map<string, Item>();
  while (unread.length > 0) {
    const RequestItems = { [tableName]: { Keys: unread.splice(0, KEYS_AT_ONCE), ConsistentRead: true } };
    const { Responses, UnprocessedKeys } = await client.send(new BatchGetItemCommand({ RequestItems }));
    for (const item of Responses?.[tableName] ?? []) found.set(idOf(item), item);
    unread.push(...(UnprocessedKeys?.[tableName]?.Keys ?? []));
  }
  return (like) => found.get(idOf(like)) ?? null;
}

function idOf({ pk, sk }: Partial<Item>): string {
  return JSON.stringify([pk?.S, sk?.S]);
}
