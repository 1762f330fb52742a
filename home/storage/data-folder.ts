import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { latestBackup } from './backups.ts';
import { Damage, FolderFault, inUse } from './folder-fault.ts';
import { hasOldDatabase, moveOldDatabase } from './old-database.ts';
import { type Connection, connect, sqliteCode } from './sqlite.ts';
import { newStore, SCHEMA_VERSION, sqliteStore } from './sqlite-store.ts';
import type { Store } from './store.ts';

const LOCK_FILE = 'snapwar.lock';
/** Long enough for `snapwar status`, which takes the lock for a moment, to let it go. */
const LOCK_WAIT_MS = 250;

export function databaseFile(data: string): string {
  return resolve(data, 'snapwar.db');
}

/** Whether the folder holds a database of this release or an earlier one. */
export function hasDatabase(data: string): boolean {
  return existsSync(databaseFile(data)) || hasOldDatabase(data);
}

/** Keeps other bots out of the folder until it is closed. The lock dies with the process, even at `kill -9`. */
export function lockFolder(data: string): Pick<Connection, 'close'> {
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`the data folder ${data} cannot be used (${code}): choose another with --data`);
  }
  const lock = tryLock(data);
  if (!lock) throw inUse(data);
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
    lock = connect(resolve(data, LOCK_FILE), undefined, LOCK_WAIT_MS);
    lock.run('PRAGMA disk.journal_mode = MEMORY');
    lock.run('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    if (sqliteCode(error) === 'SQLITE_BUSY') return undefined;
    throw new FolderFault(data, error as Error, resolve(data, LOCK_FILE));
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
    await newStore(draft).close();
    renameSync(draft, file);
  } catch (error) {
    const isOfFiles = error instanceof Damage || sqliteCode(error) || 'errno' in (error as Error);
    throw isOfFiles ? new FolderFault(data, error as Error, join(data, 'dynamodb')) : error;
  }
}

/** Starting afresh would hide the loss, and would in time replace the backups. */
export function refuseIfLost(data: string): void {
  const backup = latestBackup(data);
  if (!backup || hasDatabase(data)) return;
  throw new Error(
    `the database ${databaseFile(data)} is missing: run "npx snapwar import ${backup} --data ${data}" ` +
      `to restore it, or move ${join(data, 'backups')} away to start afresh`,
  );
}

/** With `isChecked` it first reads the whole file, and so holds up any other process that writes to it. */
export function openFolder(data: string, { isChecked = false } = {}): Store {
  const file = databaseFile(data);
  const fault = (error: Error): Error => new FolderFault(data, error, file);
  const connection = connect(file, fault);
  try {
    const version = Number(connection.run('PRAGMA disk.user_version')[0]?.[0]);
    if (version > SCHEMA_VERSION)
      throw new Error(`the database ${file} is from a newer Snapwar: upgrade to open it`);
    if (version !== SCHEMA_VERSION) throw fault(new Damage('the file holds no table'));
    if (isChecked && connection.run('PRAGMA disk.quick_check(1)')[0]?.[0] !== 'ok')
      throw fault(new Damage('the file fails its integrity check'));
    return sqliteStore(connection);
  } catch (error) {
    connection.close();
    throw error;
  }
}
