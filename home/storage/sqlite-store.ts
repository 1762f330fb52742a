import { setImmediate as nextTurn } from 'node:timers/promises';
import { TABLE } from '../../lambda/store/schema.ts';
import type {
  Attributes,
  Change,
  Condition,
  Item,
  Key,
  Path,
  Table,
  Value,
} from '../../lambda/store/table.ts';
import { itemFromJson, itemToJson } from './item-json.ts';
import type { Connection } from './sqlite.ts';
import type { Store } from './store.ts';

/** The version of the schema, which the file holds as its `user_version`. */
export const SCHEMA_VERSION = 1;

// When SQLite rebalances its tree, it can leave a stale copy of a row behind, even with `secure_delete`. It never
// copies the overflow pages that hold the end of a long row. So each item is padded to fill whole overflow pages,
// and an erased name is certain to be gone. The pages are the smallest there are, which wastes the least.
const PAGE_BYTES = 512;
const OVERFLOW_BYTES = PAGE_BYTES - 4;
/** A scan lets the games go on between pages. */
const SCAN_ITEMS = 100;
/** It sorts after every character of a key. */
const LAST = '\uffff';

const INDEXES = Object.entries(TABLE.indexes);
/** These attributes are copied into columns, where SQL can reach them. */
const COLUMNS = [
  ...new Set([TABLE.timeToLive, ...INDEXES.flatMap(([, index]) => [index.partitionKey, index.sortKey])]),
];
const WRITTEN = [...COLUMNS, 'item'];
const SAVE = `INSERT INTO items VALUES (?, ?, ${WRITTEN.map(() => '?')})
  ON CONFLICT DO UPDATE SET (${WRITTEN}) = (${WRITTEN.map((name) => `excluded.${name}`)})`;

type Row = [pk: string, sk: string, json: string];

export function createSchema({ run }: Connection): void {
  run(`PRAGMA disk.page_size = ${PAGE_BYTES}`);
  run('BEGIN');
  run(
    `CREATE TABLE disk.items (pk TEXT NOT NULL, sk TEXT NOT NULL, ${COLUMNS}, item TEXT NOT NULL, PRIMARY KEY (pk, sk))`,
  );
  for (const [name, { partitionKey, sortKey }] of INDEXES)
    run(`CREATE INDEX disk.${name} ON items (${partitionKey}, ${sortKey}) WHERE ${sortKey} > 0`);
  run(`PRAGMA disk.user_version = ${SCHEMA_VERSION}`);
  run('COMMIT');
}

export function sqliteStore({ run, all, commit, close }: Connection): Store {
  // A write-ahead log would keep erased names, and this SQLite can lose commits from one that two processes share.
  for (const setting of [
    'journal_mode = TRUNCATE',
    'synchronous = FULL',
    'fullfsync = ON',
    'secure_delete = ON',
  ])
    run(`PRAGMA disk.${setting}`);

  function load({ pk, sk }: Key): Item | null {
    const row = run<Row>('SELECT pk, sk, item FROM items WHERE pk = ? AND sk = ?', pk, sk);
    return row ? itemOf(row) : null;
  }

  function save(item: Item, json = itemToJson(item)): void {
    const padding = ' '.repeat(OVERFLOW_BYTES - 1 - ((Buffer.byteLength(json) - 1) % OVERFLOW_BYTES));
    run(SAVE, item.pk, item.sk, ...COLUMNS.map((name) => cellOf(item[name])), json + padding);
  }

  const allows = (key: Key, condition?: Condition): boolean =>
    !condition || holds(condition, load(key) ?? {});

  function within(deadline?: AbortSignal): Table {
    function inTime<Args extends unknown[], Result>(call: (...args: Args) => Result | Promise<Result>) {
      return async (...args: Args): Promise<Result> => {
        deadline?.throwIfAborted();
        return call(...args);
      };
    }
    return {
      get: inTime(load),
      put: inTime(put),
      update: inTime(update),
      query: inTime(query),
      rank: inTime(rank),
    };
  }

  function put(item: Item, condition?: Condition): Promise<boolean> {
    const json = itemToJson(item);
    return commit(() => {
      const isAllowed = allows(item, condition);
      if (isAllowed) save(item, json);
      return isAllowed;
    });
  }

  function update({ pk, sk }: Key, change: Change, condition?: Condition): Promise<Item | null> {
    // A value that cannot be stored must fail here, before it shares a transaction with other writes.
    itemToJson({ pk, sk, ...change.set, appended: change.append?.[1] });
    return commit(() => {
      const stored = load({ pk, sk });
      if (condition && !holds(condition, stored ?? {})) return null;
      const item = changed(stored ?? { pk, sk }, change);
      save(item);
      return item;
    });
  }

  function query(pk: string, prefix = '', from = prefix): Item[] {
    const sql = 'SELECT pk, sk, item FROM items WHERE pk = ? AND sk BETWEEN ? AND ? ORDER BY sk';
    return all<Row>(sql, pk, from, prefix + LAST).map(itemOf);
  }

  function rank(...[index, scope, limit]: Parameters<Table['rank']>): { pk: string; score: number }[] {
    const { partitionKey, sortKey, isLowestBest } = TABLE.indexes[index];
    const sql = `SELECT pk, ${sortKey} FROM items WHERE ${partitionKey} = ? AND ${sortKey} > 0
      ORDER BY ${sortKey} ${isLowestBest ? 'ASC' : 'DESC'} LIMIT ?`;
    return all<[string, number]>(sql, scope, limit).map(([pk, score]) => ({ pk, score }));
  }

  const numberFrom = (sql: string): number => Number(run(sql)?.[0]);

  return {
    ...within(),
    within,
    writesAtOnce: 500,
    getMany: async (keys) => keys.flatMap((key) => load(key) ?? []),
    remove: (key, condition) =>
      commit(() => {
        const isAllowed = allows(key, condition);
        if (isAllowed) run('DELETE FROM items WHERE pk = ? AND sk = ?', key.pk, key.sk);
        return isAllowed;
      }),

    async *scan({ prefix = '', expiredBy = null, onProgress } = {}) {
      // A page counts the rows that it passes over, so that none takes long however few have expired.
      const sql = `SELECT pk, sk, iif(?1 IS NULL OR expires <= ?1, item, NULL) FROM items
        WHERE (pk, sk) > (?2, ?3) AND pk < ?4 ORDER BY pk, sk LIMIT ${SCAN_ITEMS}`;
      const total = onProgress ? numberFrom('SELECT count(*) FROM items') : 0;
      for (let last: Row | undefined = [prefix, '', ''], done = 0; last; await nextTurn()) {
        const rows: Row[] = all<Row>(sql, expiredBy, last[0], last[1], prefix + LAST);
        yield rows.filter(([, , json]) => json !== null).map(itemOf);
        last = rows[SCAN_ITEMS - 1];
        done += rows.length;
        onProgress?.(last ? Math.min(1, done / total) : 1);
      }
    },

    bytes: async () => numberFrom('PRAGMA disk.page_count') * numberFrom('PRAGMA disk.page_size'),
    close: async () => close(),
  };
}

/** A garbled item keeps only its key, and so reads as damaged. */
function itemOf([pk, sk, json]: Row): Item {
  return { ...itemFromJson(json), pk, sk };
}

function cellOf(value: Value | undefined): string | number | null {
  return typeof value === 'string' || typeof value === 'number' ? value : null;
}

function valueAt(item: Attributes, steps: (string | number)[]): Value | undefined {
  return steps.reduce<Value | undefined>((value, step) => (value as Attributes | undefined)?.[step], item);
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
