import { writeFileSync } from 'node:fs';
import type { Item, Key, Table } from '../../../lambda/store/table.ts';
import { itemFromJson, itemToJson, type RawItem } from '../item-json.ts';
import type { ScanOptions, Store } from '../store.ts';
import { type Caller, Calls } from './calls.ts';
import { type Connection, connect } from './driver.ts';
import type { Purpose } from './open.ts';
import { SCAN_ITEMS } from './operations.ts';
import { type Queue, queueOn } from './queue.ts';
import { cellsOf } from './rows.ts';
import { applySettings, createIndexes, createTable, INSERT } from './schema.ts';
import { queueOnThread } from './thread-client.ts';

/** An item's JSON, both as text and parsed. */
export interface Line {
  json: string;
  raw: RawItem;
}

/** Opens a file that other programs may use too. No call to it holds up this thread. */
export async function openStore(
  file: string,
  purpose: Purpose,
  explain: (error: Error) => Error,
): Promise<Store & { wasMended: boolean }> {
  const calls = new Calls(explain);
  const queue = await queueOnThread(file, purpose, calls.report).catch((error) =>
    Promise.reject(explain(error)),
  );
  return { ...storeOn(queue, calls), wasMended: queue.wasMended };
}

/** An empty store in memory. */
export function newStore(): Store {
  const connection = connect(':memory:');
  createTable(connection);
  return finish(connection);
}

/**
 * A store of these items, which nothing else is to use yet. It replaces any file of that name, and only its owner
 * can read it. Without `file`, it is in one that has no name, and is gone once it is closed.
 */
export async function buildStore(pages: AsyncIterable<Line[]> | Line[][], file = ''): Promise<Store> {
  if (file) writeFileSync(file, '', { mode: 0o600 });
  const connection = connect(file);
  try {
    // A file that is cut short is thrown away, so it needs no journal.
    connection.run('PRAGMA disk.journal_mode = OFF');
    createTable(connection);
    connection.run('BEGIN');
    for await (const lines of pages)
      for (const { json, raw } of lines) connection.run(INSERT, ...cellsOf(json, raw));
    connection.run('COMMIT');
    return finish(connection);
  } catch (error) {
    connection.close();
    throw error;
  }
}

function finish(connection: Connection): Store {
  applySettings(connection);
  createIndexes(connection);
  const calls = new Calls();
  return storeOn(queueOn(connection, calls.report), calls);
}

function storeOn(queue: Queue, calls: Calls): Store {
  const call = calls.to(queue);
  return {
    ...tableOn(call),
    within: (deadline) => tableOn(calls.to(queue, deadline)),
    writesAtOnce: 500,
    getMany: async (keys) =>
      (
        await call(
          'getMany',
          keys.map(({ pk, sk }) => [pk, sk]),
        )
      ).map(itemOf),
    remove: ({ pk, sk }, condition) => call('remove', { pk, sk }, condition),
    scan: (options = {}) => (options.prefix ? scanByKey(call, options.prefix) : scanByRow(call, options)),
    bytes: () => call('bytes'),
    indexes: {
      async areSound(depth) {
        if (depth === 'all') return call('hasSoundIndexes');
        for (let page = await call('unindexed', 0); page.rows > 0; page = await call('unindexed', page.next))
          if (page.found > 0) return false;
        return true;
      },
      rebuild: () => call('rebuildIndexes'),
    },
    close: () => calls.close(queue),
  };
}

function tableOn(call: Caller): Table {
  const itemOrNull = (json: string | undefined): Item | null => (json === undefined ? null : itemOf(json));
  return {
    get: async ({ pk, sk }) => itemOrNull(await call('get', { pk, sk })),
    put: async (item, condition) => call('put', { pk: item.pk, sk: item.sk }, itemToJson(item), condition),
    update: async ({ pk, sk }, { set, ...change }, condition) =>
      itemOrNull(await call('update', itemToJson({ ...set, pk, sk }), change, condition)),
    query: async (pk, prefix = '', from = prefix) => (await call('query', pk, prefix, from)).map(itemOf),
    rank: (index, scope, limit, atMost = Number.MAX_SAFE_INTEGER) =>
      call('rank', index, scope, limit, atMost),
  };
}

async function* scanByKey(call: Caller, prefix: string): AsyncGenerator<Item[]> {
  for (let after: Key | undefined = { pk: prefix, sk: '' }; after; ) {
    const page: { found: string[]; last?: Key } = await call('pageByKey', prefix, after);
    yield page.found.map(itemOf);
    after = page.last;
  }
}

async function* scanByRow(call: Caller, { expiredBy, sk, onProgress }: ScanOptions): AsyncGenerator<Item[]> {
  const total = onProgress ? await call('count') : 0;
  for (let from = 0, done = 0, isOver = false; !isOver; ) {
    const { found, rows, next } = await call('pageByRow', from, expiredBy ?? null, sk ?? null);
    yield found.map(itemOf);
    [from, done, isOver] = [next, done + rows, rows < SCAN_ITEMS];
    onProgress?.(isOver ? 1 : Math.min(1, done / total));
  }
}

/** A row that had no checksum can be JSON and still not be an item. Then only its key is kept. */
function itemOf(json: string): Item {
  const item = itemFromJson(json);
  if (item) return item;
  const { pk, sk } = JSON.parse(json);
  return { pk: pk.S, sk: sk.S };
}
