import { setTimeout as sleep } from 'node:timers/promises';
import {
  BatchGetItemCommand,
  DeleteItemCommand,
  DescribeTableCommand,
  type DynamoDBClient,
  paginateScan,
} from '@aws-sdk/client-dynamodb';
import {
  dynamoTable,
  expressions,
  failedCondition,
  fromDynamo,
  toDynamo,
} from '../../lambda/store/dynamo.ts';
import { throughSdk } from '../../lambda/store/dynamo-sdk.ts';
import type { Item } from '../../lambda/store/table.ts';
import type { Store } from './store.ts';

/** A table does not know its size, so progress is counted in equal parts of its key space. */
const SEGMENTS = 20;
const PAGE_ITEMS = 500;
/** DynamoDB's limit. */
const KEYS_AT_ONCE = 100;
const BACK_OFF_MS = { first: 50, most: 5000 };

export function dynamoStore(client: DynamoDBClient, TableName: string): Store {
  return {
    ...dynamoTable(throughSdk(client), TableName),
    writesAtOnce: 50,
    within: (deadline) => dynamoTable(throughSdk(client), TableName, deadline),

    async *scan({ prefix = '', sk, expiredBy, onProgress } = {}) {
      const isWanted = (item: Item): boolean =>
        item.pk.startsWith(prefix) &&
        (sk === undefined || item.sk === sk) &&
        (expiredBy === undefined || Number(item.expires) <= expiredBy);
      const TotalSegments = onProgress ? SEGMENTS : 1;
      for (let Segment = 0; Segment < TotalSegments; Segment++) {
        const input = { TableName, Segment, TotalSegments, ConsistentRead: true };
        for await (const { Items = [] } of paginateScan({ client, pageSize: PAGE_ITEMS }, input))
          yield Items.map(fromDynamo).filter(isWanted);
        onProgress?.((Segment + 1) / TotalSegments);
      }
    },

    async getMany(keys) {
      const unread = keys.map(({ pk, sk }) => toDynamo({ pk, sk }));
      const found: Item[] = [];
      let waitMs = BACK_OFF_MS.first;
      while (unread.length > 0) {
        const RequestItems = { [TableName]: { Keys: unread.splice(0, KEYS_AT_ONCE), ConsistentRead: true } };
        const { Responses, UnprocessedKeys } = await client.send(new BatchGetItemCommand({ RequestItems }));
        found.push(...(Responses?.[TableName] ?? []).map(fromDynamo));
        const throttled = UnprocessedKeys?.[TableName]?.Keys ?? [];
        if (throttled.length === 0) continue;
        // DynamoDB calls this a success, so the SDK does not back off by itself.
        unread.push(...throttled);
        await sleep(waitMs);
        waitMs = Math.min(2 * waitMs, BACK_OFF_MS.most);
      }
      return found;
    },

    async remove({ pk, sk }, condition) {
      const input = { TableName, Key: toDynamo({ pk, sk }), ...expressions({ condition }) };
      return (await client.send(new DeleteItemCommand(input)).catch(failedCondition)) !== null;
    },

    bytes: async () =>
      (await client.send(new DescribeTableCommand({ TableName }))).Table?.TableSizeBytes ?? 0,
    close: async () => client.destroy(),
  };
}

/** Every item at once, for a table that is known to be small. */
export async function allItems(store: Store): Promise<Item[]> {
  const items: Item[] = [];
  for await (const page of store.scan()) items.push(...page);
  return items;
}
