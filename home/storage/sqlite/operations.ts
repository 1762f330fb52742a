// All that is done to an open file. Arguments and results can cross between threads, with items as JSON.
import { TABLE } from '../../../lambda/store/schema.ts';
import type { Change, Condition, Item, Key, Ranked } from '../../../lambda/store/table.ts';
import { itemFromJson, itemToJson } from '../item-json.ts';
import { changed, holds } from './conditions.ts';
import type { Connection } from './driver.ts';
import { cellsOf, jsonOf, PAGE_BYTES, STORED, type StoredRow, textOf } from './rows.ts';
import { hasSoundIndexes, rebuildIndexes, SAVE } from './schema.ts';

/** A scan lets the games go on between pages. */
export const SCAN_ITEMS = 100;
/** It sorts after every character of a key. */
const LAST = '\uffff';

const GET = `SELECT ${STORED} FROM items WHERE pk = ? AND sk = ?`;
const GET_MANY = `SELECT ${STORED} FROM json_each(?) CROSS JOIN items ON pk = value ->> 0 AND sk = value ->> 1`;
const QUERY = `SELECT ${STORED} FROM items WHERE pk = ? AND sk BETWEEN ? AND ? ORDER BY sk`;
const PAGE_BY_KEY = `SELECT ${STORED} FROM items WHERE (pk, sk) > (?, ?) AND pk < ? ORDER BY pk, sk LIMIT ${SCAN_ITEMS}`;
/** A page is a range of rowids, so none takes long however few of its rows are wanted. */
const IN_PAGE = 'rowid BETWEEN ?1 AND ?2';
const PAGE_END = `SELECT max(rowid), count(*) FROM (SELECT rowid FROM items WHERE rowid >= ? ORDER BY rowid LIMIT ${SCAN_ITEMS})`;
const PAGE_BY_ROW = `SELECT ${STORED} FROM items NOT INDEXED
  WHERE ${IN_PAGE} AND (?3 IS NULL OR expires <= ?3) AND (?4 IS NULL OR sk = ?4)`;
const UNINDEXED = `SELECT count(*) FROM items AS sought NOT INDEXED
  WHERE ${IN_PAGE} AND rowid IS NOT (SELECT rowid FROM items WHERE pk = sought.pk AND sk = sought.sk)`;

export interface Page<Found> {
  found: Found;
  /** How many rows it passed over, wanted or not. */
  rows: number;
  /** The rowid that the next page starts from. */
  next: number;
}

export const READS = {
  get(connection: Connection, { pk, sk }: Key): string | undefined {
    return connection.run<StoredRow>(GET, pk, sk).map(jsonOf)[0];
  },
  getMany: ({ run }: Connection, keys: [pk: string, sk: string][]): string[] =>
    run<StoredRow>(GET_MANY, JSON.stringify(keys)).map(jsonOf),
  query: ({ run }: Connection, pk: string, prefix: string, from: string): string[] =>
    run<StoredRow>(QUERY, pk, from, prefix + LAST).map(jsonOf),
  rank(
    { run }: Connection,
    index: keyof typeof TABLE.indexes,
    scope: string,
    limit: number,
    atMost: number,
  ): Ranked[] {
    const { partitionKey, sortKey, isLowestBest } = TABLE.indexes[index];
    const sql = `SELECT CAST(pk AS BLOB), CAST(${sortKey} AS REAL) FROM items
      WHERE ${partitionKey} = ? AND ${sortKey} > 0 AND ${sortKey} <= ?
      ORDER BY ${sortKey} ${isLowestBest ? 'ASC' : 'DESC'} LIMIT ?`;
    return run<[ArrayBuffer, number]>(sql, scope, atMost, limit).map(([pk, score]) => ({
      pk: textOf(pk),
      score,
    }));
  },
  pageByKey({ run }: Connection, prefix: string, after: Key): { found: string[]; last?: Key } {
    const rows = run<StoredRow>(PAGE_BY_KEY, after.pk, after.sk, prefix + LAST);
    const last = rows[SCAN_ITEMS - 1];
    return { found: rows.map(jsonOf), last: last && { pk: textOf(last[0]), sk: textOf(last[1]) } };
  },
  /** It uses no index, so a damaged one cannot keep a row out of a backup. */
  pageByRow: (
    connection: Connection,
    from: number,
    expiredBy: number | null,
    sk: string | null,
  ): Page<string[]> =>
    pageFrom(connection, from, (to) =>
      connection.run<StoredRow>(PAGE_BY_ROW, from, to, expiredBy, sk).map(jsonOf),
    ),
  /** How many of a page's rows cannot be found by their keys. */
  unindexed: (connection: Connection, from: number): Page<number> =>
    pageFrom(connection, from, (to) => numberFrom(connection, UNINDEXED, from, to)),
  hasSoundIndexes,
  count: (connection: Connection): number => numberFrom(connection, 'SELECT count(*) FROM items'),
  bytes: (connection: Connection): number => numberFrom(connection, 'PRAGMA disk.page_count') * PAGE_BYTES,
};

export const WRITES = {
  put(connection: Connection, key: Key, json: string, condition?: Condition): boolean {
    if (condition && !holds(condition, load(connection, key) ?? {})) return false;
    connection.run(SAVE, ...cellsOf(json));
    return true;
  },
  /** `set` is the JSON of an item with the key and the attributes to set. */
  update(
    connection: Connection,
    set: string,
    change: Omit<Change, 'set'>,
    condition?: Condition,
  ): string | undefined {
    const { pk, sk, ...attributes } = itemFromJson(set) as Item;
    const stored = load(connection, { pk, sk });
    if (condition && !holds(condition, stored ?? {})) return undefined;
    const json = itemToJson(changed(stored ?? { pk, sk }, { ...change, set: attributes }));
    connection.run(SAVE, ...cellsOf(json));
    return json;
  },
  remove(connection: Connection, key: Key, condition?: Condition): boolean {
    if (condition && !holds(condition, load(connection, key) ?? {})) return false;
    connection.run('DELETE FROM items WHERE pk = ? AND sk = ?', key.pk, key.sk);
    return true;
  },
  rebuildIndexes,
};

export type Operations = typeof READS & typeof WRITES;

function load(connection: Connection, key: Key): Item | undefined {
  const json = READS.get(connection, key);
  return json === undefined ? undefined : itemFromJson(json);
}

function pageFrom<Found>({ run }: Connection, from: number, find: (to: number) => Found): Page<Found> {
  const [last, rows] = run<[number | null, number]>(PAGE_END, from)[0] ?? [null, 0];
  return { found: find(last ?? from), rows, next: (last ?? from) + 1 };
}

function numberFrom({ run }: Connection, sql: string, ...values: number[]): number {
  return Number(run(sql, ...values)[0]?.[0]);
}
