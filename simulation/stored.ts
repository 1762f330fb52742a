import { ScanCommand } from '@aws-sdk/client-dynamodb';
import type { Item } from '../lambda/store/dynamo.ts';
import { inflate } from '../lambda/store/items.ts';
import type { World } from './world.ts';

/** An item's packed state as plain JSON, so that the checks lean on the stored format and not on the bot's code. */
export function stateIn<State>(item: Item): State {
  return JSON.parse(inflate(item));
}

/** The whole table, by partition key and sort key with a space between them. */
export async function storedItems({ database: { client, tableName } }: World): Promise<Map<string, Item>> {
  const { Items = [], LastEvaluatedKey } = await client.send(new ScanCommand({ TableName: tableName }));
  if (LastEvaluatedKey) throw new Error('the table is over one page');
  return new Map(Items.map((item) => [`${item.pk?.S} ${item.sk?.S}`, item]));
}
