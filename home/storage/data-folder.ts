import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { backupsFolder, latestBackup } from './backups.ts';
import { renameForGood } from './files.ts';
import { explainFault, howToRestore, inUse } from './folder-fault.ts';
import { hasOldDatabase, lookAtOldDatabase, moveOldDatabase } from './old/move.ts';
import { type Connection, connect, isBusy } from './sqlite/driver.ts';
import type { Purpose } from './sqlite/open.ts';
import { buildStore, openStore } from './sqlite/store.ts';
import type { Store } from './store.ts';

const LOCK_FILE = 'snapwar.lock';
/** Long enough for `snapwar status`, which takes the lock for a moment, to let it go. */
const LOCK_WAIT_MS = 250;

export function databaseFile(data: string): string {
  return resolve(data, 'snapwar.db');
}

/** Where a restore builds the next database. */
export function restoringFile(data: string): string {
  return `${databaseFile(data)}.restoring`;
}

/** Whether the folder holds a database of this release or an earlier one. */
export function hasDatabase(data: string): boolean {
  return existsSync(databaseFile(data)) || hasOldDatabase(data);
}

/** Keeps other bots out of the folder until it is closed. The lock dies with the process, even at `kill -9`. */
export function lockFolder(data: string, whenInUse: Error = inUse(data)): Pick<Connection, 'close'> {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`the data folder ${data} cannot be used (${code}): choose another with --data`);
  }
  const lock = tryLock(data);
  if (!lock) throw whenInUse;
  return lock;
}

export function isLocked(data: string): boolean {
  if (!existsSync(resolve(data, LOCK_FILE))) return false;
  const lock = tryLock(data);
  lock?.close();
  return !lock;
}

function tryLock(data: string): Connection | undefined {
  let lock: Connection | undefined;
  try {
    lock = connect(resolve(data, LOCK_FILE), LOCK_WAIT_MS);
    lock.run('PRAGMA disk.journal_mode = MEMORY');
    lock.run('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    if (isBusy(error)) return undefined;
    throw explainFault(data, error as Error);
  }
}

/** Makes the database if there is none, from an earlier release's if there is one. The caller holds the lock. */
export async function prepareFolder(data: string): Promise<void> {
  const file = databaseFile(data);
  const draft = `${file}.new`;
  try {
    // A journal left by a database that was moved away would be played back into the new one.
    if (!existsSync(file)) rmSync(`${file}-journal`, { force: true });
    if (hasOldDatabase(data)) await moveOldDatabase(data, file, draft);
    if (existsSync(file)) return;
    await (await buildStore([], draft)).close();
    rmSync(`${draft}-journal`, { force: true });
    await renameForGood(draft, file);
  } catch (error) {
    throw explainFault(data, error as Error);
  }
}

/** Starting afresh would hide the loss, and would in time replace the backups. */
export async function refuseIfLost(data: string): Promise<void> {
  if (hasDatabase(data)) return;
  if (existsSync(restoringFile(data))) {
    throw new Error(
      `a restore into ${data} was cut short: run it again, or delete ${restoringFile(data)} to start afresh`,
    );
  }
  if (await latestBackup(data)) {
    throw new Error(
      `the database ${databaseFile(data)} is missing: ${howToRestore(data)}; ` +
        `or move ${backupsFolder(data)} away to start afresh`,
    );
  }
}

/** To `look` at an earlier release's database is to read a copy of it. For any other purpose, it has been moved. */
export async function openFolder(data: string, purpose: Purpose): Promise<Store & { wasMended?: boolean }> {
  const explain = (error: Error): Error => explainFault(data, error);
  if (existsSync(databaseFile(data))) return openStore(databaseFile(data), purpose, explain);
  return lookAtOldDatabase(data).catch((error) => Promise.reject(explain(error)));
}
