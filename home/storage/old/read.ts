import { cp, rm } from 'node:fs/promises';
import type { Level } from 'level';
import { withProgress } from '../../../machine/progress.ts';
import { Damage } from '../folder-fault.ts';
import { itemFromJson, itemToJson } from '../item-json.ts';
import { buildStore, type Line } from '../sqlite/store.ts';
import type { Store } from '../store.ts';
import { checkFiles } from './checksums.ts';

/** The keys of the table's items. The rest are dynalite's own, or entries of indexes. */
const ITEM_KEYS = { gt: 'item-snapwar~', lt: 'item-snapwar\x7f' };
const BATCH = 1000;

/**
 * A new store of every item in an earlier release's LevelDB, or else a `Damage`. Opening a LevelDB rewrites it, so
 * this reads a copy that it makes at `scratch`.
 */
export async function readOldDatabase(path: string, scratch: string, file?: string): Promise<Store> {
  await rm(scratch, { recursive: true, force: true });
  try {
    await cp(path, scratch, { recursive: true, dereference: true });
    await checkFiles(scratch);
    const level = await openLevel(scratch).catch(explain);
    return await withProgress(process.stderr, { total: 1 }, (onProgress) =>
      copy(level, onProgress, file),
    ).finally(() => level.close());
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export async function openLevel(path: string): Promise<Level> {
  const { Level } = await import('level');
  const level = new Level(path, { createIfMissing: false });
  await level.open();
  return level;
}

async function copy(level: Level, onProgress: (done: number) => void, file?: string): Promise<Store> {
  let [total, checked] = [0, 0];
  async function* counted(): AsyncGenerator<Line[]> {
    for await (const lines of linesIn(level)) {
      total += lines.length;
      yield lines;
    }
  }
  const store = await buildStore(counted(), file);
  try {
    for await (const lines of linesIn(level)) {
      const copies = await Promise.all(lines.map(({ raw }) => store.get({ pk: raw.pk.S, sk: raw.sk.S })));
      if (copies.some((item, index) => !item || itemToJson(item) !== lines[index]?.json))
        throw new Error("the copy of an earlier release's database differs from it, so it is left as it was");
      checked += lines.length;
      onProgress(checked / total);
    }
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function* linesIn(level: Level): AsyncGenerator<Line[]> {
  const values = level.values({ ...ITEM_KEYS, highWaterMarkBytes: BATCH * 1024 } as typeof ITEM_KEYS);
  const next = (): Promise<string[]> => values.nextv(BATCH).catch(explain);
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    yield batch.map((text) => {
      const item = itemFromJson(text);
      if (!item) throw new Damage('an entry is garbled');
      const json = itemToJson(item);
      return { json, raw: JSON.parse(json) };
    });
  }
}

function explain(error: Error): never {
  const { message } = (error.cause ?? error) as Error;
  if (/Corruption|No such file|does not exist|Invalid argument/.test(message)) throw new Damage(message);
  throw new Error(`an earlier release's database cannot be read: ${message}`);
}
