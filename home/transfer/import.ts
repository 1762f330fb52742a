import type { FileHandle } from 'node:fs/promises';
import type { Item } from '../../lambda/store/table.ts';
import type { Store } from '../storage/store.ts';
import { BadFile, readExport } from './export-file.ts';
import { type ImportCounts, merge } from './merge.ts';
import { checkRecord, kindOf } from './records.ts';

/** Reads the whole file, writes nothing, and returns the number of its rows. */
export async function checkExport(file: FileHandle): Promise<number> {
  let rows = 0;
  for await (const { item, line } of readExport(file)) {
    try {
      if (!kindOf(item)) throw new Error('this Snapwar does not know that kind of row');
      checkRecord(item);
    } catch (error) {
      throw new BadFile(`cannot be imported: at line ${line}, ${(error as Error).message}`);
    }
    rows++;
  }
  return rows;
}

/** Adds the records of a file that has passed `checkExport`. */
export async function importRecords(
  store: Store,
  file: FileHandle,
  onProgress: (rows: number) => void,
): Promise<ImportCounts> {
  const counts: ImportCounts = { added: 0, present: 0, forgotten: 0 };
  for await (const batch of batchesOf(file, store.writesAtOnce)) {
    await merge(store, batch, counts);
    onProgress(counts.added + counts.present + counts.forgotten);
  }
  return counts;
}

/** A batch ends between partitions, since a player's rows are judged together. */
async function* batchesOf(file: FileHandle, rows: number): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const { item } of readExport(file)) {
    if (batch.length >= rows && batch.at(-1)?.pk !== item.pk) {
      yield batch;
      batch = [];
    }
    batch.push(item);
  }
  yield batch;
}
