// The table and its indexes: making them, bringing an older file up to date, and checking them.
import { TABLE } from '../../../lambda/store/schema.ts';
import { Damage } from '../folder-fault.ts';
import type { Connection } from './driver.ts';
import { COLUMNS, cellsOf, PAGE_BYTES, STORED, type StoredRow, soundJsonOf, textOf } from './rows.ts';

/** The file holds it as its `user_version`. Version 2 gave each row a checksum. */
const SCHEMA_VERSION = 2;
const PAGE_ROWS = 1000;

/** A write-ahead log would keep erased names, and this SQLite can lose commits from one that two processes share. */
const SETTINGS = ['journal_mode = TRUNCATE', 'synchronous = FULL', 'fullfsync = ON', 'secure_delete = ON'];
const NAMES = [...COLUMNS, 'item'].join(', ');
const VALUES = [...COLUMNS, 'item'].map((_, index) => `?${index + 1}`).join(', ');

export const INSERT = `INSERT INTO items (${NAMES}) VALUES (${VALUES})`;
export const SAVE = `${INSERT} ON CONFLICT DO UPDATE SET (${NAMES}) = (${VALUES})`;

/** It takes rows sooner before it has indexes, so they are left to `createIndexes`. */
export function createTable({ run }: Connection): void {
  run(`PRAGMA disk.page_size = ${PAGE_BYTES}`);
  run(`CREATE TABLE disk.items (pk TEXT, sk TEXT, ${COLUMNS.slice(2).join(', ')}, item TEXT)`);
  run(`PRAGMA disk.user_version = ${SCHEMA_VERSION}`);
}

export function createIndexes(connection: Connection): void {
  const { run } = connection;
  const indexKeys = 'CREATE UNIQUE INDEX disk.keys ON items (pk, sk)';
  try {
    run(indexKeys);
  } catch {
    // An export of a running bot holds a row twice if it was deleted and made again meanwhile.
    run('DELETE FROM items WHERE rowid NOT IN (SELECT max(rowid) FROM items GROUP BY pk, sk)');
    run(indexKeys);
  }
  createRankings(connection);
}

export function applySettings({ run }: Connection): void {
  for (const setting of SETTINGS) run(`PRAGMA disk.${setting}`);
}

/** Throws unless this release can read the file. */
export function versionOf({ run }: Connection, file: string): number {
  const version = Number(run('PRAGMA disk.user_version')[0]?.[0]);
  if (version > SCHEMA_VERSION)
    throw new Error(`the database ${file} is from a newer Snapwar: upgrade to open it`);
  if (version < 1) throw new Damage('the file holds no table');
  return version;
}

/** Gives an older file its checksums, and any column or index that the table has gained since. */
export function upgrade(connection: Connection, version: number, mustRebuild: boolean): void {
  const { run } = connection;
  const present = run('PRAGMA disk.table_info(items)').map(([, name]) => name);
  const missing = COLUMNS.filter((name) => !present.includes(name));
  for (const name of missing) run(`ALTER TABLE items ADD COLUMN ${name}`);
  if (mustRebuild || version < SCHEMA_VERSION || missing.length > 0) {
    rebuildIndexes(connection);
    run(`PRAGMA disk.user_version = ${SCHEMA_VERSION}`);
  }
  createRankings(connection);
}

/** Whether every index agrees with the table. It reads the whole file, and throws if the table itself is broken. */
export function hasSoundIndexes({ run }: Connection): boolean {
  if (run('PRAGMA disk.integrity_check(1)')[0]?.[0] === 'ok') return true;
  if (run('PRAGMA disk.quick_check(1)')[0]?.[0] === 'ok') return false;
  throw new Damage('the file fails its integrity check');
}

/** Indexes and key columns only repeat what the items hold, so rebuilding them loses nothing. */
export function rebuildIndexes(connection: Connection): void {
  try {
    connection.run('REINDEX disk.items');
    rewriteRows(connection);
  } catch (error) {
    throw /UNIQUE/.test((error as Error).message) ? new Damage('two rows have one key') : error;
  }
}

function createRankings({ run }: Connection): void {
  for (const [name, { partitionKey, sortKey }] of Object.entries(TABLE.indexes))
    run(
      `CREATE INDEX IF NOT EXISTS disk.${name} ON items (${partitionKey}, ${sortKey}) WHERE ${sortKey} > 0`,
    );
}

function rewriteRows({ run }: Connection): void {
  const page = `SELECT rowid, ${STORED} FROM items WHERE rowid > ? ORDER BY rowid LIMIT ${PAGE_ROWS}`;
  const rewrite = `UPDATE items SET (${NAMES}) = (${VALUES}) WHERE rowid = ?${COLUMNS.length + 2}`;
  for (let last: number | undefined = 0; last !== undefined; ) {
    const rows: [number, ...StoredRow][] = run(page, last);
    for (const [rowid, ...row] of rows) {
      const json = soundJsonOf(row);
      if (json) run(rewrite, ...cellsOf(json), rowid);
      // A key that is not valid text could never be named, and so never erased.
      else run('UPDATE items SET pk = ?, sk = ? WHERE rowid = ?', textOf(row[0]), textOf(row[1]), rowid);
    }
    last = rows.at(-1)?.[0];
  }
}
