import {
  BatchGetItemCommand,
  DeleteItemCommand,
  type DynamoDBClient,
  ScanCommand,
} from '@aws-sdk/client-dynamodb';
import {
  type DynamoItem,
  dynamoTable,
  expressions,
  failedCondition,
  fromDynamo,
  toDynamo,
} from '../../lambda/store/dynamo.ts';
import type { Item } from '../../lambda/store/table.ts';
import type { Store } from './store.ts';

/** A table does not know its size, so progress is counted in equal parts of its key space. */
const SEGMENTS = 20;
const PAGE_ITEMS = 500;
/** DynamoDB's limit. */
const KEYS_AT_ONCE = 100;

export function dynamoStore(client: Pick<DynamoDBClient, 'send' | 'destroy'>, TableName: string): Store {
  return {
    ...dynamoTable(client, TableName),
    within: (deadline) => dynamoTable(client, TableName, deadline),

    async *scan({ onProgress } = {}) {
      const TotalSegments = onProgress ? SEGMENTS : 1;
      for (let Segment = 0; Segment < TotalSegments; Segment++) {
        let ExclusiveStartKey: DynamoItem | undefined;
        do {
          const input = {
            TableName,
            Segment,
            TotalSegments,
            ExclusiveStartKey,
            Limit: PAGE_ITEMS,
            ConsistentRead: true,
          };
          const { Items = [], LastEvaluatedKey } = await client.send(new ScanCommand(input));
          yield Items.map(fromDynamo);
          ExclusiveStartKey = LastEvaluatedKey;
        } while (ExclusiveStartKey);
        onProgress?.((Segment + 1) / TotalSegments);
      }
    },

    async getMany(keys) {
      const unread = keys.map(({ pk, sk }) => toDynamo({ pk, sk }));
      const found: Item[] = [];
      while (unread.length > 0) {
        const RequestItems = { [TableName]: { Keys: unread.splice(0, KEYS_AT_ONCE), ConsistentRead: true } };
        const { Responses, UnprocessedKeys } = await client.send(new BatchGetItemCommand({ RequestItems }));
        found.push(...(Responses?.[TableName] ?? []).map(fromDynamo));
        unread.push(...(UnprocessedKeys?.[TableName]?.Keys ?? []));
      }
      return found;
    },

    async remove({ pk, sk }, condition) {
      const input = { TableName, Key: toDynamo({ pk, sk }), ...expressions({ condition }) };
      return (await client.send(new DeleteItemCommand(input)).catch(failedCondition)) !== null;
    },

    close: async () => client.destroy(),
  };
}

/** Every item at once, for a table that is known to be small. */
export async function allItems(store: Store): Promise<Item[]> {
  const items: Item[] = [];
  for await (const page of store.scan()) items.push(...page);
  return items;
}
