import type { FileHandle } from 'node:fs/promises';
import { GAMES } from '../../lambda/games/list.ts';
import type { Database, Item } from '../../lambda/store/dynamo.ts';
import { checkRecord } from '../../lambda/store/record-store.ts';
import { BadFile, readExport } from './export-file.ts';
import { mergePartition, type Tally } from './merge.ts';
import { kindOf } from './records.ts';

const PARTITIONS_AT_ONCE = 16;

/** Reads the whole file, writes nothing, and returns the number of its rows. */
export async function checkExport(file: FileHandle): Promise<number> {
  let rows = 0;
  for await (const { item, line } of readExport(file)) {
    try {
      if (!kindOf(item)) throw new Error('this Snapwar does not know that kind of row');
      checkRecord(GAMES, item);
    } catch (error) {
      throw new BadFile(`cannot be imported: at line ${line}, ${(error as Error).message}`);
    }
    rows++;
  }
  return rows;
}

/** Adds the records of a file that has passed `checkExport`. */
export async function importRecords(
  database: Database,
  file: FileHandle,
  onProgress: (rows: number) => void,
): Promise<Tally> {
  const tally: Tally = { added: 0, present: 0, forgotten: 0 };
  const partitions = partitionsOf(file);
  // A worker that fails ends the generator, and so the others.
  const workers = Array.from({ length: PARTITIONS_AT_ONCE }, async () => {
    for await (const items of partitions) {
      await mergePartition(database, items, tally);
      onProgress(tally.added + tally.present + tally.forgotten);
    }
  });
  for (const result of await Promise.allSettled(workers))
    if (result.status === 'rejected') throw result.reason;
  return tally;
}

async function* partitionsOf(file: FileHandle): AsyncGenerator<Item[]> {
  let items: Item[] = [];
  for await (const { item } of readExport(file)) {
    if (items[0] && items[0].pk?.S !== item.pk?.S) {
      yield items;
      items = [];
    }
    items.push(item);
  }
  if (items.length > 0) yield items;
}
