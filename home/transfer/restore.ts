import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm } from 'node:fs/promises';
import { systemClock } from '../../lambda/referee/clock.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import type { Item } from '../../lambda/store/table.ts';
import { removeAll } from '../records/erase.ts';
import { byKey, isHousekeeping, isSame, keyName } from '../records/kinds.ts';
import { forgetIn } from '../records/stats.ts';
import { backupsFolder, replacedPath } from '../storage/backups.ts';
import { databaseFile, hasDatabase, lockFolder, openFolder, restoringFile } from '../storage/data-folder.ts';
import { type Erasure, erasuresIn, logErasuresIn, readErasures } from '../storage/erasure-log.ts';
import { renameForGood } from '../storage/files.ts';
import { explainFault, FolderFault } from '../storage/folder-fault.ts';
import { hasOldDatabase, lockOutOldRelease, oldDatabases } from '../storage/old/move.ts';
import type { Store } from '../storage/store.ts';
import { exportStore } from './export.ts';
import { applyErasures, applyForgets, type Loaded, loadExport } from './load.ts';
import { whileUnfinished } from './unfinished.ts';

export interface Restoring {
  path: string;
  /** Shows the progress of one stage, from 0 to 1. */
  stage<Result>(work: (onProgress: (done: number) => void) => Promise<Result>): Promise<Result>;
  /** Called before anything is replaced. `kept` is where that has been saved, and `rows` is unknown if it is damaged. */
  announce(loaded: Loaded, replaced?: { rows?: number; kept: string }): Promise<void>;
}

export interface Restored {
  rows: number;
  /** How many people and servers have been erased since the export, and stay so. */
  erased: number;
}

export function botIsRunning(data: string): Error {
  return new Error(`a bot is running on the data folder ${data}: stop it, then restore`);
}

/** Builds the new database beside the old, and swaps them. Until then, a kill changes nothing. */
export async function restoreFolder(data: string, { path, stage, announce }: Restoring): Promise<Restored> {
  const lock = lockFolder(data, botIsRunning(data));
  const [file, draft] = [databaseFile(data), restoringFile(data)];
  try {
    const kept = await replacedPath(backupsFolder(data), systemClock.now());
    if (hasOldDatabase(data)) await (await lockOutOldRelease(data))();
    await rm(`${draft}-journal`, { force: true });
    const loaded = await stage((onProgress) => loadExport(path, { into: draft, onProgress }));
    let erased: number;
    try {
      await announce(
        loaded,
        hasDatabase(data) ? await stage((onProgress) => keepOld(data, kept, onProgress)) : undefined,
      );
      erased = await keepErased(loaded, await readErasures(data));
    } finally {
      await loaded.store.close();
    }
    // The old file's journal would be played back into the new one.
    for (const ending of ['-journal', '-wal', '-shm']) await rm(file + ending, { force: true });
    await renameForGood(draft, file);
    for (const [index, folder] of oldDatabases(data).entries())
      await rename(folder, `${kept}.dynamodb${index || ''}`);
    return { rows: loaded.rows, erased };
  } finally {
    for (const ending of ['', '-journal']) await rm(draft + ending, { force: true });
    lock.close();
  }
}

async function keepErased(loaded: Loaded, erasures: Erasure[]): Promise<number> {
  await applyForgets(loaded, erasures);
  return applyErasures(loaded, erasures);
}

/** Saves what the folder holds as an export. If that cannot hold all of it, the file itself is kept too. */
async function keepOld(
  data: string,
  kept: string,
  onProgress: (done: number) => void,
): Promise<{ rows?: number; kept: string }> {
  await mkdir(backupsFolder(data), { recursive: true });
  const old = await openFolder(data, 'look').catch(ifDamaged);
  const exported = await (
    old && logErasuresIn(old, data).then(() => exportStore(old, `${kept}.jsonl`, { onProgress }))
  )
    ?.catch(ifDamaged)
    .finally(old?.close);
  const file = databaseFile(data);
  if (existsSync(file) && exported?.damaged.length !== 0)
    await copyFile(file, `${kept}.db`).catch((error) => Promise.reject(explainFault(data, error)));
  if (exported) return { rows: exported.rows, kept: `${kept}.jsonl` };
  return { kept: `${kept}.${existsSync(file) ? 'db' : 'dynamodb'}` };
}

function ifDamaged(error: Error): undefined {
  if (error instanceof FolderFault && error.isDamage) return undefined;
  throw error;
}

/**
 * DynamoDB has no swap, so this writes each row that differs, and deletes those that the export lacks. If it is cut
 * short, `status` says so, and running it again finishes it. `data` is the folder of a bot at DYNAMODB_ENDPOINT.
 */
export async function restoreTable(
  table: Store,
  data: string | undefined,
  { path, stage, announce }: Restoring,
): Promise<Restored> {
  const loaded = await stage((onProgress) => loadExport(path, { onProgress }));
  const { store } = loaded;
  const startedAt = systemClock.now();
  try {
    const folder = data === undefined ? '.' : backupsFolder(data);
    await mkdir(folder, { recursive: true });
    const kept = `${await replacedPath(folder, startedAt)}.jsonl`;
    const { rows } = await stage((onProgress) => exportStore(table, kept, { onProgress }));
    await announce(loaded, { rows, kept });
    const erasures = [...(await erasuresIn(table)), ...(data === undefined ? [] : await readErasures(data))];
    const erased = await keepErased(loaded, erasures);
    await whileUnfinished(table, 'restore', path, async () => {
      await stage((onProgress) => copyRows(store, table, onProgress));
      await stage((onProgress) => removeOthers(store, table, onProgress));
      // A bot on AWS is always running, and the copy may have undone a forget that it took meanwhile.
      for (const { id, at } of await erasuresIn(table)) if (at >= startedAt) await forgetIn(table, id, at);
    });
    return { rows: loaded.rows, erased };
  } finally {
    await store.close();
  }
}

async function copyRows(from: Store, to: Store, onProgress: (done: number) => void): Promise<void> {
  for await (const items of from.scan({ onProgress })) {
    const stored = await byKey(to, items);
    const isRight = (item: Item): boolean => isSame(item, stored.get(keyName(item)) ?? { pk: '', sk: '' });
    await Promise.all(items.filter((item) => !isRight(item)).map((item) => to.put(item)));
  }
}

async function removeOthers(wanted: Store, from: Store, onProgress: (done: number) => void): Promise<void> {
  // No export holds the first two, and someone may use /snap forget while this runs.
  const isSpared = (item: Item): boolean =>
    isHousekeeping(item) || recognize(item)?.kind.exported === false || item.sk === 'forgotten';
  for await (const items of from.scan({ onProgress })) {
    const restored = await byKey(wanted, items);
    await removeAll(
      from,
      items.filter((item) => !restored.has(keyName(item)) && !isSpared(item)),
    );
  }
}
