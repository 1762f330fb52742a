import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../home/database.ts';
import { runPlayer } from '../../../home/operator/player.ts';
import { recordsIn } from '../../../home/records/stats.ts';
import { runExport, runImport, runRestore } from '../../../home/transfer/commands.ts';
import { makeImport } from '../../../home/transfer/import.ts';
import { loadExport } from '../../../home/transfer/load.ts';
import { UsageError } from '../../../machine/usage-error.ts';
import { serveDynalite } from '../../../simulation/dynalite-server.ts';
import { newFolder } from '../../support/temporary.ts';
import { itemsAt, itemsIn, reachAsTable } from '../laptop.ts';
import { attempt, fileWith, newPath, useClock } from '../operate.ts';
import { releasedFolder } from '../storage/released-folder.ts';
import { list, mark, RELEASED_ITEMS, RELEASED_RECORDS, season, stats } from './rows.ts';

const NOW = Date.now();
const DAY = 86_400_000;

async function run(command, path, flags, isTTY = false) {
  const { error, ...printed } = await attempt(command, path, { ...flags, isTTY });
  if (error) throw error;
  return printed;
}

async function put(table, items) {
  for (const item of items) await table.put(item);
}

/** A table that `--table snapwar` reaches. */
async function tableWith(items) {
  const database = await serveDynalite();
  reachAsTable(database.endpoint);
  onTestFinished(database.close);
  await put(database, items);
  return database;
}

/** What a folder that is in use holds after an import, as `user/key` and the name in it. */
async function merged(inFile, inTable) {
  const data = newFolder();
  const table = await openDatabase({ data });
  onTestFinished(table.close);
  await put(table, inTable);
  await run(runImport, await fileWith(inFile), { data });
  return (await itemsIn(table)).map(({ pk, sk, name, at }) =>
    [pk.split('#')[1], sk, name, at && (at - NOW) / DAY].filter((part) => part !== undefined).join(' '),
  );
}

test("the first release's records go from a table to a folder and back unchanged", async () => {
  useClock({ now: () => Date.UTC(2027, 1, 1) });
  const [data, path] = [newFolder(), join(newFolder(), 'export.jsonl')];
  const rows = RELEASED_ITEMS.length;
  await tableWith(RELEASED_ITEMS);
  const exported = await run(runExport, path, { table: 'snapwar' }, true);
  expect(exported.stdout).toBe(`Exported ${rows} rows from the table snapwar in us-east-1 to ${path}.\n`);
  expect(statSync(path).mode & 0o077).toBe(0);

  const imported = await run(runImport, path, { data }, true);
  expect(imported.stdout).toContain(`${rows} added, 0 already there`);
  for (const { stderr } of [exported, imported]) expect(stderr).toMatch(/\[-{30}\] 0%/);
  expect((await run(runImport, path, { data })).stdout).toContain(`0 added, ${rows} already there`);

  expect((await run(runExport, path, { data })).stderr).toBe('');
  const table = await tableWith([]);
  await run(runImport, path, { table: 'snapwar' });
  expect((await itemsIn(table)).filter(({ pk }) => /^(replay|player)#/.test(pk))).toEqual(RELEASED_RECORDS);
});

const ago = (days) => NOW - days * DAY;

test.each([
  ['a list needs its stats row', [list('Bob')], [], []],
  ['a list does not follow a blank row', [list('Bob'), stats(null, ago(1))], [], ['1 stats#9']],
  [
    "the destination's mark keeps a name out",
    [list('Bob'), stats('Bob')],
    [mark(ago(1))],
    ['1 forgotten -1'],
  ],
  ["the file's mark keeps its own row out", [stats('Bob'), mark(ago(1))], [], ['1 forgotten -1']],
  [
    "the file's mark erases the destination's row",
    [mark(ago(1))],
    [stats('Bob'), list('Bob')],
    ['1 forgotten -1'],
  ],
  [
    'stats from after a mark come in',
    [stats('Bob', ago(1))],
    [mark(ago(1))],
    ['1 forgotten -1', '1 stats#9 Bob'],
  ],
  ['the later mark wins', [mark(ago(1))], [mark(ago(2))], ['1 forgotten -1']],
  [
    'an earlier mark changes nothing',
    [mark(ago(2))],
    [mark(ago(1)), stats('Bob', ago(1))],
    ['1 forgotten -1', '1 stats#9 Bob'],
  ],
  ['an expired mark still keeps its own row out', [mark(ago(50)), stats('Bob')], [], ['1 forgotten -50']],
  ['a later reset comes in', [season(ago(1))], [season(ago(2))], ['9 season -1']],
  ['an earlier reset does not', [season(ago(2))], [season(ago(1))], ['9 season -1']],
])('%s', async (_, inFile, inTable, expected) => {
  expect(await merged(inFile, inTable)).toEqual(expected);
});

const lines = (text) => text.split('\n');

test.each([
  ['empty', () => '', 'is not a Snapwar export'],
  ['other JSON', () => '{"format":1}\n', 'is not a Snapwar export'],
  ['compressed and cut', (text) => gzipSync(text).subarray(0, -20), 'is a damaged gzip file'],
  ['one endless line', () => 'x'.repeat(3_000_000), 'is not a Snapwar export'],
  ['newer', (text) => text.replace('"version":2', '"version":3'), 'is from a newer Snapwar'],
  ['cut in a line', (text) => text.slice(0, text.length / 2), 'is cut short'],
  ['cut after a line', (text) => lines(text).slice(0, -2).join('\n'), 'is cut short, after 2 rows'],
  [
    'short of a line',
    (text) => lines(text).toSpliced(1, 1).join('\n'),
    'is damaged: it holds 1 rows, and should hold 2',
  ],
  ['garbled', (text) => lines(text).with(2, '{"pk":').join('\n'), 'is damaged at line 3'],
  ['edited', (text) => text.replace('Bob', 'Rob'), 'is damaged or edited'],
  ['joined to another', (text) => text + text, 'goes on past its end, at line 5'],
])('a file that is %s gets one line, and nothing is written', async (_, spoil, fault) => {
  const path = await fileWith([stats('Bob'), season(NOW)]);
  writeFileSync(path, spoil(readFileSync(path, 'utf8')));
  const data = join(newFolder(), 'data');
  const error = await run(runImport, path, { data }).catch((error) => error);
  expect([error instanceof UsageError, existsSync(data)]).toEqual([true, false]);
  expect(lines(error.message)).toEqual([expect.stringContaining(`${path} ${fault}`)]);
});

test.each([
  ['a row of no known kind', { pk: 'a', sk: 'a', format: 1 }, 'does not know that kind of row'],
  ['a newer row', { ...stats('Bob'), format: 99 }, 'newer version'],
  ['a damaged row', { ...stats('Bob'), state: Buffer.from('x') }, 'damaged'],
])('%s at the end of a file keeps all of it out', async (_, item, fault) => {
  const table = await tableWith([]);
  const importing = run(runImport, await fileWith([season(NOW), item]), { table: 'snapwar' });
  await expect(importing).rejects.toThrow(new RegExp(`at line 3, .*${fault}`));
  expect(await itemsIn(table)).toEqual([]);
});

test('a file that Windows has saved again is read the same, unless it is no longer UTF-8', async () => {
  const path = await fileWith([stats('Zoë 🃏')]);
  const saved = `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', ' \r\n')}\r\n`;
  const table = await tableWith([]);
  writeFileSync(path, saved, 'utf16le');
  await expect(run(runImport, path, { table: 'snapwar' })).rejects.toThrow('save it again as UTF-8');
  writeFileSync(path, saved);
  await run(runImport, path, { table: 'snapwar' });
  expect(await itemsIn(table)).toEqual([stats('Zoë 🃏')]);
});

test('a name that ends in .gz is compressed, and a compressed export is read under any name', async () => {
  const [packed, renamed] = [newPath('export.jsonl.gz'), newPath()];
  await tableWith([stats('Bob')]);
  for (const _ of [1, 2]) await run(runExport, packed, { table: 'snapwar' });
  expect(String(gunzipSync(readFileSync(packed)))).toMatch(/^{"snapwar":"export"/);
  writeFileSync(renamed, readFileSync(packed));
  for (const command of [runImport, runRestore]) {
    const data = newFolder();
    await run(command, renamed, { data });
    expect(await itemsAt(data)).toEqual([stats('Bob')]);
  }
});

test.each([2, 3])(
  'an export of release %i is restored, and imported, with its stats and replays',
  async (release) => {
    const path = fileURLToPath(new URL(`fixtures/release-${release}.jsonl`, import.meta.url));
    const lasting = (items) => items.filter(({ sk }) => /^(stats|replay|forgotten)/.test(sk));
    const { items } = releasedFolder(release, newFolder());
    for (const command of [runImport, runRestore]) {
      const data = newFolder();
      await run(command, path, { data });
      expect(lasting(await itemsAt(data))).toEqual(lasting(items));
    }
  },
);

test('an export names a damaged row and leaves it out, but stops at a newer one', async () => {
  const path = join(newFolder(), 'export.jsonl');
  const table = await tableWith([season(NOW), { ...stats('Bob'), state: Buffer.from('x') }]);
  const { stdout, stderr } = await run(runExport, path, { table: 'snapwar' });
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('1 row '),
    expect.stringContaining('player#1/stats#9 is damaged'),
  ]);
  const before = readFileSync(path);
  await put(table, [{ ...stats('Bob'), format: 99 }]);
  await expect(run(runExport, path, { table: 'snapwar' })).rejects.toThrow(
    /newer version.*nothing was exported/,
  );
  expect([readFileSync(path), existsSync(`${path}.partial`)]).toEqual([before, false]);
});

test('a wrong file, folder or table is named, and left as it was', async () => {
  await tableWith([]);
  const folder = newFolder();
  const [settings, inner, none] = ['.env', 'inner', 'none'].map((name) => join(folder, name));
  writeFileSync(settings, 'A=1');
  mkdirSync(inner);
  const table = { table: 'snapwar' };
  for (const [command, path, flags, fault] of [
    [runExport, settings, table, 'already exists, and is not a Snapwar export'],
    [runExport, inner, table, 'is not a plain file'],
    [runExport, join(none, 'file'), table, 'no such file or directory'],
    [runExport, none, { data: none }, 'there is no data folder'],
    [runExport, none, { table: 'other' }, 'the table other in us-east-1 does not exist'],
    [runImport, none, table, 'no such file or directory'],
    [runImport, inner, table, 'is not a plain file'],
  ]) {
    await expect(run(command, path, flags)).rejects.toThrow(fault);
  }
  expect([readFileSync(settings, 'utf8'), existsSync(none)]).toEqual(['A=1', false]);
});

test("a player's rows are judged together, however many they are", async () => {
  const rows = Array.from({ length: 120 }, (_, scope) => ({ ...stats('Bob'), sk: `stats#${scope}` }));
  expect(await merged([...rows, mark(ago(50))], [])).toEqual(['1 forgotten -50']);
});

test('someone who is forgotten while the import runs is erased', async () => {
  const table = await tableWith([]);
  const { store: file } = await loadExport(await fileWith([stats('Bob')]));
  async function putLate(item, condition) {
    if (item.name) await put(table, [mark(NOW)]);
    return table.put(item, condition);
  }
  await makeImport({ here: { ...table, put: putLate }, file }).finally(file.close);
  expect(await itemsIn(table)).toEqual([mark(NOW)]);
});

test('an import of several batches adds every row, with no warning from Node', async () => {
  const warnings = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warnings.mockRestore());
  const rows = Array.from({ length: 60 }, (_, user) => stats('Bob', 0, String(user)));
  const table = await tableWith([]);
  await run(runImport, await fileWith(rows), { table: 'snapwar' });
  expect(await itemsIn(table)).toHaveLength(rows.length);
  expect(warnings).not.toHaveBeenCalled();
});

test("a server's settings and bars survive an export, and join those of the destination", async () => {
  const [from, to, path] = [newFolder(), newFolder(), join(newFolder(), 'export.jsonl')];
  const [source, destination] = [await openDatabase({ data: from }), await openDatabase({ data: to })];
  onTestFinished(source.close);
  onTestFinished(destination.close);
  const [theirs, ours] = [source, destination].map(recordsIn);
  await theirs.changeSettings('9', { language: 'de', cards: 'text' }, []);
  await theirs.bar('9', '1');
  await ours.bar('9', '2');
  await put(destination, [stats('Bob')]);
  await ours.startSeason('9', 5);

  await run(runExport, path, { data: from });
  expect((await run(runImport, path, { data: to })).stdout).toMatch('1 added, 1 brought up to date');
  expect(await ours.settings('9')).toEqual({ language: 'de', cards: 'text' });
  expect(await ours.listRules('9')).toEqual({ season: 5, barred: ['2', '1'] });
  expect((await ours.loadStats('1', '9')).standings).toEqual({});
  expect((await run(runPlayer, '1', { data: to })).stdout).toMatch(
    /kept off the leaderboards\n.*in server 9/,
  );
});
