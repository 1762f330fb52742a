import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../core/cards/random.ts';
import { openDatabase } from '../../../home/database.ts';
import { databaseFile, openFolder } from '../../../home/storage/data-folder.ts';
import { connect } from '../../../home/storage/sqlite.ts';
import { sqliteStore } from '../../../home/storage/sqlite-store.ts';
import { newFolder } from '../../support/temporary.ts';

async function open(data = newFolder()) {
  const store = await openDatabase({ data });
  onTestFinished(store.close);
  return { data, store };
}

/** SQLite counts the file's commits in its header. */
const commitsIn = (data) => readFileSync(databaseFile(data)).readUInt32BE(24);

// test/package/storage.test.ts watches the flush itself, in the system's calls.
test('a write is acknowledged only once it is committed, on a connection that flushes each commit', async () => {
  const { data } = await open();
  const connection = connect(databaseFile(data));
  const [writer, reader] = [sqliteStore(connection), openFolder(data)];
  onTestFinished(() => Promise.all([writer.close(), reader.close()]));
  const item = { pk: 'a', sk: 'a' };
  expect(await writer.put(item).then(() => reader.get(item))).toEqual(item);
  const FULL = 2;
  expect(connection.run('PRAGMA disk.synchronous')).toEqual([[FULL]]);
});

test('writes that arrive together share one commit, in a file that only its owner can read', async () => {
  const { data, store } = await open();
  const before = commitsIn(data);
  await Promise.all(Array.from({ length: 50 }, (_, n) => store.put({ pk: `${n}`, sk: 'a' })));
  expect([commitsIn(data) - before, statSync(databaseFile(data)).mode & 0o077]).toEqual([1, 0]);
});

test('no erased name is left in any file, however the rows have been moved about', async () => {
  const { data, store } = await open();
  // Without the padding of items, these writes leave a stale copy of one erased name.
  const random = seededRandom('b');
  const people = Array.from({ length: 2000 }, (_, n) => ({ pk: `p${n}`, sk: 's' }));
  const named = (key) => ({ ...key, name: `<${key.pk}>`, more: 'x'.repeat(random() ** 2 * 100) });
  for (let round = 0; round < 5; round++)
    await Promise.all(people.toSorted(() => random() - 0.5).map((key) => store.put(named(key))));
  const erased = people.filter((_, n) => n % 4 === 0);
  await Promise.all(erased.map((key) => store.put(key)));
  await store.remove(people[1]);
  const files = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
  const found = new Set(files.join().match(/(?<=<)p\d+(?=>)/g));
  expect([...erased, people[1], people[2]].filter(({ pk }) => found.has(pk))).toEqual([people[2]]);
});

test('calls that found the file in use leave nothing behind, for this process or the other', async () => {
  const { data, store } = await open();
  const [a, b, c] = ['a', 'b', 'c'].map((pk) => ({ pk, sk: 'x' }));
  for (const item of [a, b]) await store.put(item);
  const [mine, other] = [0, 1].map(() => connect(databaseFile(data), undefined, 0));
  const table = sqliteStore(mine);
  onTestFinished(() => [mine.close(), other.close()]);
  const calls = ({ pk, sk }) => [table.get({ pk, sk }), table.query(pk), table.put(c)];
  await Promise.all(calls(b));

  other.run('BEGIN EXCLUSIVE');
  await Promise.all(calls(a).map((call) => expect(call).rejects.toThrow('locked')));
  other.run('COMMIT');
  expect(await table.rank('wins', 'x', 1)).toEqual([]);
  // A reader lets a write begin, and then keeps it from committing.
  other.run('BEGIN');
  other.run('SELECT count(*) FROM items');
  await expect(table.remove(b)).rejects.toThrow('locked');
  other.run('COMMIT');

  await other.commit(() => other.run("DELETE FROM items WHERE pk = 'a'"));
  expect(await Promise.all(calls(b))).toEqual([b, [b], true]);
});

test('a garbled item reads as one with nothing but its key', async () => {
  const { data, store } = await open();
  await store.put({ pk: 'a', sk: 'a', format: 1 });
  const connection = connect(databaseFile(data));
  connection.run("UPDATE items SET item = '{'");
  connection.close();
  expect(await store.query('a')).toEqual([{ pk: 'a', sk: 'a' }]);
});

test('a file from a newer release is refused, and not called damaged', async () => {
  const { data, store } = await open();
  await store.close();
  const connection = connect(databaseFile(data));
  connection.run('PRAGMA disk.user_version = 2');
  connection.close();
  await expect(openDatabase({ data })).rejects.toThrow(/from a newer Snapwar: upgrade to open it$/);
});
