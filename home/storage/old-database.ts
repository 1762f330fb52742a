import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Level } from 'level';
import type { Item } from '../../lambda/store/table.ts';
import { Damage, inUse } from './folder-fault.ts';
import { itemFromJson, itemToJson } from './item-json.ts';
import { newStore } from './sqlite-store.ts';
import type { Store } from './store.ts';

// Earlier releases kept dynalite's LevelDB in the data folder. This moves its items into SQLite.

const OLD = 'dynamodb';
/** Where the second release left the database, if it was killed while rewriting it. */
const MID_REWRITE = 'rewrite-original';
/** The old database's name once its copy has been checked. */
const COPIED = 'dynamodb-copied';
/** The keys of the table's items. The rest are dynalite's own, or entries of indexes. */
const ITEM_KEYS = { gt: 'item-snapwar~', lt: 'item-snapwar\x7f' };
const BATCH = 1000;

export function hasOldDatabase(data: string): boolean {
  return [OLD, MID_REWRITE, COPIED].some((name) => existsSync(join(data, name)));
}

/**
 * It can be killed at any point. Until the old database is renamed to `COPIED`, the next start copies it again.
 * After that, the next start only finishes the renaming and deleting.
 */
export async function moveOldDatabase(data: string, file: string, draft: string): Promise<void> {
  const [old, midRewrite, copied] = [join(data, OLD), join(data, MID_REWRITE), join(data, COPIED)];
  const source = existsSync(copied) ? undefined : [old, midRewrite].find(existsSync);
  if (source && existsSync(file)) {
    throw new Error(
      `the data folder ${data} holds two databases, ${file} and an earlier release's ${source}: move one away`,
    );
  }
  if (source) {
    const release = await lockOutOldRelease(data);
    try {
      checkLengths(source);
      const store = newStore(draft);
      await copy(source, store).finally(store.close);
      await renameForGood(source, copied);
    } catch (error) {
      // It holds names too, and may be what has filled the disk.
      if (!existsSync(copied)) rmSync(draft, { force: true });
      throw error;
    } finally {
      await release();
    }
  }
  if (!existsSync(file)) await renameForGood(draft, file);
  for (const name of [`${basename(draft)}-journal`, 'lock', 'rewrite-copy', MID_REWRITE, COPIED])
    rmSync(join(data, name), { recursive: true, force: true });
}

/** A new name is on the disk only once its folder is flushed, which Windows neither needs nor allows. */
async function renameForGood(from: string, to: string): Promise<void> {
  await rename(from, to);
  if (process.platform === 'win32') return;
  const folder = await open(dirname(to));
  await folder.sync().finally(() => folder.close());
}

async function lockOutOldRelease(data: string): Promise<() => Promise<void>> {
  const lock = await openLevel(join(data, 'lock')).catch((error) => {
    if (error.cause?.code === 'LEVEL_LOCKED') throw inUse(data);
    // A lock that is missing or damaged is held by nobody.
    return undefined;
  });
  return async () => lock?.close();
}

async function openLevel(path: string): Promise<Level> {
  const { Level } = await import('level');
  const level = new Level(path, { createIfMissing: false });
  await level.open();
  return level;
}

async function copy(path: string, store: Store): Promise<void> {
  const level = await openLevel(path).catch(explain);
  try {
    for await (const items of itemsIn(level)) await Promise.all(items.map((item) => store.put(item)));
    for await (const items of itemsIn(level)) {
      for (const item of items) {
        const copied = await store.get(item);
        if (!copied || itemToJson(copied) !== itemToJson(item))
          throw new Error(`the copy of ${path} differs from it, so it is left as it was`);
      }
    }
  } finally {
    await level.close();
  }
}

async function* itemsIn(level: Level): AsyncGenerator<Item[]> {
  const values = level.values({ ...ITEM_KEYS, highWaterMarkBytes: BATCH * 1024 } as typeof ITEM_KEYS);
  const next = (): Promise<string[]> => values.nextv(BATCH).catch(explain);
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    const items = batch.flatMap((json) => itemFromJson(json) ?? []);
    if (items.length < batch.length) throw new Damage('an entry is garbled');
    yield items;
  }
}

function explain(error: Error): never {
  const { message } = (error.cause ?? error) as Error;
  if (/Corruption|No such file|does not exist|Invalid argument/.test(message)) throw new Damage(message);
  throw new Error(`an earlier release's database cannot be read: ${message}`);
}

/** LevelDB takes a short journal for the end of a crash, so the second release noted how long each should be. */
function checkLengths(path: string): void {
  let lengths: Record<string, number>;
  try {
    lengths = JSON.parse(readFileSync(join(path, 'lengths.json'), 'utf8')) ?? {};
  } catch {
    return;
  }
  const names = readdirSync(path);
  if (!names.some((name) => name.endsWith('.log'))) throw new Damage('its .log file is missing');
  const short = names.find((name) => statSync(join(path, name)).size < (lengths[name] ?? 0));
  if (short) throw new Damage(`${short} is cut short`);
}
