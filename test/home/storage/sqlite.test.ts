import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../core/cards/random.ts';
import { openDatabase } from '../../../home/database.ts';
import { databaseFile, openFolder } from '../../../home/storage/data-folder.ts';
import { connect } from '../../../home/storage/sqlite/driver.ts';
import { openFile } from '../../../home/storage/sqlite/open.ts';
import { TABLE } from '../../../lambda/store/schema.ts';
import { newFolder } from '../../support/temporary.ts';
import { inDatabase } from '../operate.ts';
import { releasedFolder } from './released-folder.ts';

async function open(data = newFolder()) {
  const store = await openDatabase({ data });
  onTestFinished(store.close);
  return { data, store };
}

function otherProgram(data) {
  const connection = connect(databaseFile(data));
  onTestFinished(connection.close);
  return connection;
}

/** SQLite counts the file's commits in its header. */
const commitsIn = (data) => readFileSync(databaseFile(data)).readUInt32BE(24);

// test/package/storage.test.ts watches the flush itself, in the system's calls.
test('a write is acknowledged only once it is committed, on a connection that flushes each commit', async () => {
  const { data, store } = await open();
  const reader = await openFolder(data, 'look');
  const { connection } = openFile(databaseFile(data), 'write');
  onTestFinished(() => Promise.all([connection.close(), reader.close()]));
  const item = { pk: 'a', sk: 'a' };
  expect(await store.put(item).then(() => reader.get(item))).toEqual(item);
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

test("beside another program's open read, reads go on, and a write waits, or gives up at its deadline for good", async () => {
  const { data, store } = await open();
  const [a, late, patient] = ['a', 'late', 'patient'].map((pk) => ({ pk, sk: 'x' }));
  await store.put(a);
  const viewer = otherProgram(data);
  viewer.run('BEGIN');
  viewer.run('SELECT count(*) FROM items');

  const deadline = new AbortController();
  const [hurried, waiting] = [store.within(deadline.signal).put(late), store.put(patient)];
  // The second read is answered after the writes have been tried.
  for (const _ of [1, 2]) expect(await store.get(a)).toEqual(a);
  deadline.abort(new DOMException('too late', 'TimeoutError'));
  await expect(hurried).rejects.toThrow('is locked by another program');
  await store.get(a);
  viewer.run('COMMIT');
  expect([await waiting, await store.get(late)]).toEqual([true, null]);
});

test('calls that found the file in use leave nothing behind, for this process or the other', async () => {
  const { data, store } = await open();
  const [a, b] = ['a', 'b'].map((pk) => ({ pk, sk: 'x' }));
  await store.put(a);
  const other = otherProgram(data);
  other.run('BEGIN EXCLUSIVE');
  const calls = Promise.all([store.get(a), store.query('a'), store.put(b)]);
  await sleep(150);
  other.run('COMMIT');
  expect(await calls).toEqual([a, [a], true]);
  other.transaction('write', () => other.run("DELETE FROM items WHERE pk = 'a'"));
  expect(await store.getMany([a, b])).toEqual([b]);
});

test('no write is acknowledged to a file that has been moved away', async () => {
  const { data, store } = await open();
  await store.put({ pk: 'a', sk: 'a' });
  renameSync(databaseFile(data), join(data, 'elsewhere'));
  await expect(store.put({ pk: 'b', sk: 'b' })).rejects.toThrow('moved, replaced or deleted');
});

test("an older file gains the table's newer indexes, with the rows that belong in them", async () => {
  const data = newFolder();
  releasedFolder(3, data);
  const [index, { sortKey }] = Object.entries(TABLE.indexes)[0];
  inDatabase(
    data,
    `UPDATE items SET item = json_set(item, '$.scope.S', 'list', '$.${sortKey}.N', '7') WHERE sk = 'hosting'`,
  );
  inDatabase(data, `DROP INDEX ${index}; ALTER TABLE items DROP COLUMN ${sortKey}`);
  const { store } = await open(data);
  expect(await store.rank(index, 'list', 5)).toEqual([{ pk: expect.stringMatching('player#'), score: 7 }]);
  expect(inDatabase(data, 'SELECT count(*) FROM disk.sqlite_master WHERE name = ?', index)).toEqual([[1]]);
});

test('a file from a newer release is refused, and not called damaged', async () => {
  const { data, store } = await open();
  await store.close();
  inDatabase(data, 'PRAGMA disk.user_version = 3');
  await expect(openDatabase({ data })).rejects.toThrow(/from a newer Snapwar: upgrade to open it$/);
});
