import { writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { TABLE } from '../../lambda/store/schema.ts';
import type { Attributes, Change, Condition, Item, Key, Path, Table } from '../../lambda/store/table.ts';
import { itemFromJson, itemToJson } from './item-json.ts';
import { type Connection, connect } from './sqlite.ts';
import type { Store } from './store.ts';

/** The version of the schema, which the file holds as its `user_version`. */
export const SCHEMA_VERSION = 1;

// When SQLite rebalances its tree, it can leave a stale copy of a row behind, even with `secure_delete`. It never
// copies the overflow pages that hold the end of a long row. So each item is padded to fill whole overflow pages,
// and an erased name is certain to be gone. The pages are the smallest there are, which wastes the least.
const PAGE_BYTES = 512;
const OVERFLOW_BYTES = PAGE_BYTES - 4;
/** A scan lets the games go on between pages. */
const SCAN_ITEMS = 50;
/** It sorts after every character of a key. */
const LAST = '\uffff';

const SCHEMA = `
  PRAGMA disk.page_size = ${PAGE_BYTES};
  CREATE TABLE disk.items (pk TEXT, sk TEXT, expires, scope, rankedWins, bestMs, item TEXT, PRIMARY KEY (pk, sk));
  CREATE INDEX disk.wins ON items (scope, rankedWins) WHERE rankedWins > 0;
  CREATE INDEX disk.fastest ON items (scope, bestMs) WHERE bestMs > 0;
  PRAGMA disk.user_version = ${SCHEMA_VERSION}`;
/** A write-ahead log would keep erased names, and this SQLite can lose commits from one that two processes share. */
const SETTINGS = ['journal_mode = TRUNCATE', 'synchronous = FULL', 'fullfsync = ON', 'secure_delete = ON'];
const SAVE = `INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
  ON CONFLICT DO UPDATE SET (expires, scope, rankedWins, bestMs, item) = (?3, ?4, ?5, ?6, ?7)`;
const QUERY = 'SELECT pk, sk, item FROM items WHERE pk = ? AND sk BETWEEN ? AND ? ORDER BY sk';
const GET_MANY =
  'SELECT pk, sk, item FROM json_each(?) CROSS JOIN items ON pk = value ->> 0 AND sk = value ->> 1';
/** A page counts the rows that it passes over, so that none takes long however few have expired. */
const SCAN = `SELECT pk, sk, iif(?1 IS NULL OR expires <= ?1, item, NULL) FROM items
  WHERE (pk, sk) > (?2, ?3) AND pk < ?4 ORDER BY pk, sk LIMIT ${SCAN_ITEMS}`;

type Row = [pk: string, sk: string, json: string];

/** An empty store in memory, or in a file that only its owner can read. It replaces any file of that name. */
export function newStore(file?: string): Store {
  if (file) writeFileSync(file, '', { mode: 0o600 });
  const connection = connect(file ?? ':memory:');
  for (const sql of SCHEMA.split(';')) connection.run(sql);
  return sqliteStore(connection);
}

export function sqliteStore({ run, commit, close }: Connection): Store {
  for (const setting of SETTINGS) run(`PRAGMA disk.${setting}`);
  const numberFrom = (sql: string): number => Number(run(sql)[0]?.[0]);

  function load({ pk, sk }: Key): Item | null {
    const [row] = run<Row>('SELECT pk, sk, item FROM items WHERE pk = ? AND sk = ?', pk, sk);
    return row ? itemOf(row) : null;
  }

  function save(item: Item, json = itemToJson(item)): Item {
    const { pk, sk, expires, scope, rankedWins, bestMs } = item;
    const cells = [expires, scope, rankedWins, bestMs].map((value) => (isCell(value) ? value : null));
    const padding = ' '.repeat(OVERFLOW_BYTES - 1 - ((Buffer.byteLength(json) - 1) % OVERFLOW_BYTES));
    run(SAVE, pk, sk, ...cells, json + padding);
    return item;
  }

  function writeIf(key: Key, condition: Condition | undefined, write: () => void): Promise<boolean> {
    return commit(() => {
      const isAllowed = !condition || holds(condition, load(key) ?? {});
      if (isAllowed) write();
      return isAllowed;
    });
  }

  // A value that cannot be stored must fail before it shares a transaction, so each write is encoded first.
  const table: Table = {
    get: async (key) => load(key),
    async put(item, condition) {
      const json = itemToJson(item);
      return writeIf(item, condition, () => save(item, json));
    },
    async update({ pk, sk }, change, condition) {
      itemToJson({ pk, sk, ...change.set, appended: change.append?.[1] });
      return commit(() => {
        const stored = load({ pk, sk });
        return !condition || holds(condition, stored ?? {})
          ? save(changed(stored ?? { pk, sk }, change))
          : null;
      });
    },
    query: async (pk, prefix = '', from = prefix) => run<Row>(QUERY, pk, from, prefix + LAST).map(itemOf),
    async rank(index, scope, limit, atMost = Number.MAX_SAFE_INTEGER) {
      const { sortKey, isLowestBest } = TABLE.indexes[index];
      const sql = `SELECT pk, ${sortKey} FROM items WHERE scope = ? AND ${sortKey} > 0 AND ${sortKey} <= ?
        ORDER BY ${sortKey} ${isLowestBest ? 'ASC' : 'DESC'} LIMIT ?`;
      return run<[string, number]>(sql, scope, atMost, limit).map(([pk, score]) => ({ pk, score }));
    },
  };

  return {
    ...table,
    // No call here waits for a network, so there is none for a deadline to cut short.
    within: () => table,
    writesAtOnce: 1000,
    getMany: async (keys) =>
      run<Row>(GET_MANY, JSON.stringify(keys.map(({ pk, sk }) => [pk, sk]))).map(itemOf),
    remove: ({ pk, sk }, condition) =>
      writeIf({ pk, sk }, condition, () => run('DELETE FROM items WHERE pk = ? AND sk = ?', pk, sk)),
    async *scan({ prefix = '', expiredBy = null, onProgress } = {}) {
      const total = onProgress ? numberFrom('SELECT count(*) FROM items') : 0;
      for (let last: Row | undefined = [prefix, '', ''], done = 0; last; await nextTurn()) {
        const rows: Row[] = run<Row>(SCAN, expiredBy, last[0], last[1], prefix + LAST);
        yield rows.filter(([, , json]) => json !== null).map(itemOf);
        last = rows[SCAN_ITEMS - 1];
        done += rows.length;
        onProgress?.(last ? Math.min(1, done / total) : 1);
      }
    },
    bytes: async () => numberFrom('PRAGMA disk.page_count') * PAGE_BYTES,
    close: async () => close(),
  };
}

/** A garbled item keeps only its key, and so reads as damaged. */
function itemOf([pk, sk, json]: Row): Item {
  return { ...itemFromJson(json), pk, sk };
}

function isCell(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}

function valueAt(item: Attributes, steps: (string | number)[]): Attributes[string] {
  return steps.reduce<Attributes[string]>((value, step) => (value as Attributes | undefined)?.[step], item);
}

function holds(condition: Condition, item: Attributes): boolean {
  if ('all' in condition) return condition.all.every((part) => holds(part, item));
  if ('any' in condition) return condition.any.some((part) => holds(part, item));
  const value = valueAt(item, [condition[0]].flat());
  if (condition.length === 2) return (value === undefined) === (condition[1] === 'absent');
  const [, sign, other] = condition;
  const comparable = typeof other === 'string' ? ['string'] : ['number', 'bigint'];
  if (value === undefined || !comparable.includes(typeof value)) return false;
  return sign.includes(value < other ? '<' : value > other ? '>' : '=');
}

function changed(item: Item, { set = {}, append, remove = [] }: Change): Item {
  function placeOf(path: Path): [holder: Attributes, step: string | number] {
    const steps = [path].flat();
    return [(valueAt(item, steps.slice(0, -1)) ?? {}) as Attributes, steps.at(-1) as string | number];
  }
  for (const [name, value] of Object.entries(set)) if (value !== undefined) item[name] = value;
  if (append) {
    const [holder, step] = placeOf(append[0]);
    holder[step] = [holder[step] ?? [], [append[1]]].flat();
  }
  for (const [holder, step] of remove.map(placeOf)) {
    if (Array.isArray(holder)) holder.splice(Number(step), 1);
    else delete holder[step];
  }
  return item;
}
