import { UnreadableItem } from '../../lambda/referee/ports.ts';
import type { Item } from '../../lambda/store/table.ts';
import type { Store } from '../storage/store.ts';
import { writeExport } from './export-file.ts';
import { checkRecord, kindOf } from './records.ts';

interface Options {
  warn(line: string): void;
  /** From 0 to 1. */
  onProgress?(done: number): void;
  signal?: AbortSignal;
}

/** Writes the table's records to `path` as they are, and returns their number. */
export function exportRecords(
  store: Store,
  path: string,
  { warn, onProgress, signal }: Options,
): Promise<number> {
  async function* pages(): AsyncGenerator<Item[]> {
    for await (const items of store.scan({ onProgress })) {
      signal?.throwIfAborted();
      yield items.filter((item) => kindOf(item) && isReadable(item));
    }
  }

  /** One damaged row must not cost the backup of all the rest. A newer one needs a newer Snapwar. */
  function isReadable(item: Item): boolean {
    try {
      checkRecord(item);
      return true;
    } catch (error) {
      if (!(error instanceof UnreadableItem && error.reason === 'damaged')) throw error;
      warn(`${error.message}, and is left out of ${path}`);
      return false;
    }
  }

  return writeExport(path, pages());
}
