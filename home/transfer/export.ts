import { type DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { GAMES } from '../../lambda/games/list.ts';
import { UnreadableItem } from '../../lambda/referee/ports.ts';
import type { Item } from '../../lambda/store/dynamo.ts';
import { checkRecord } from '../../lambda/store/record-store.ts';
import { writeExport } from './export-file.ts';
import { kindOf } from './records.ts';

/** A table does not know its size, so progress is counted in equal parts of its key space. */
const SEGMENTS = 20;
const PAGE_ITEMS = 500;

interface Options {
  warn(line: string): void;
  /** From 0 to 1. */
  onProgress?(done: number): void;
  signal?: AbortSignal;
}

/** Writes the table's records to `path` as they are, and returns their number. */
export function exportRecords(
  { client, tableName: TableName }: { client: DynamoDBClient; tableName: string },
  path: string,
  { warn, onProgress, signal: abortSignal }: Options,
): Promise<number> {
  async function* pages(): AsyncGenerator<Item[]> {
    for (let Segment = 0; Segment < SEGMENTS; Segment++) {
      const scan = { TableName, Segment, TotalSegments: SEGMENTS, ConsistentRead: true };
      for await (const { Items = [] } of paginateScan({ client, pageSize: PAGE_ITEMS }, scan, {
        abortSignal,
      })) {
        yield Items.filter((item) => kindOf(item) && isReadable(item));
      }
      onProgress?.((Segment + 1) / SEGMENTS);
    }
  }

  /** One damaged row must not cost the backup of all the rest. A newer one needs a newer Snapwar. */
  function isReadable(item: Item): boolean {
    try {
      checkRecord(GAMES, item);
      return true;
    } catch (error) {
      if (!(error instanceof UnreadableItem && error.reason === 'damaged')) throw error;
      warn(`${error.message}, and is left out of ${path}`);
      return false;
    }
  }

  return writeExport(path, pages());
}
