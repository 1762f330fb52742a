import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runDamaged } from '../../../home/operator/damaged.ts';
import { runPlayer } from '../../../home/operator/player.ts';
import { runServers } from '../../../home/operator/servers.ts';
import { runStatus } from '../../../home/operator/status.ts';
import { faultOf, keyName } from '../../../home/records/kinds.ts';
import { itemFromJson } from '../../../home/storage/item-json.ts';
import { runExport, runImport, runRestore } from '../../../home/transfer/commands.ts';
import { ITEM_KINDS, recognize } from '../../../lambda/store/item-kinds.ts';
import { BOB, HERE, SUE } from '../../support/table.ts';
import { DIRECT, folderOfEveryKind, OTHER_SERVER, rawText } from '../every-kind.ts';
import { itemsAt } from '../laptop.ts';
import { attempt, filesIn, newPath, printed, spoilRow } from '../operate.ts';

const holding = (items, text) => items.filter((item) => rawText(item).includes(text));
const isExported = (item) => recognize(item).kind.exported !== false;

async function exported(data) {
  const path = newPath();
  await printed(runExport, path, { data });
  return path;
}

test('an export holds every item whose kind is exported, and no token', async () => {
  const { data, items, tokens } = await folderOfEveryKind();
  const rows = readFileSync(await exported(data), 'utf8')
    .split('\n')
    .flatMap((line) => itemFromJson(line) ?? []);
  expect(rows.map(keyName).sort()).toEqual(items.filter(isExported).map(keyName).sort());
  const withToken = (list) => list.filter((item) => tokens.some((token) => rawText(item).includes(token)));
  expect(withToken(items).length).toBeGreaterThan(1);
  expect(withToken(rows).map(keyName)).toEqual([]);
});

test('player names each row that holds the id, in dates and words, and tells nothing of anyone else', async () => {
  const { data, items } = await folderOfEveryKind();
  const before = filesIn(data);
  const report = await printed(runPlayer, SUE.id, { data });
  const rows = holding(items, SUE.id);
  expect(report.match(/^( {2}- |Stats in)/gm)).toHaveLength(rows.length);
  for (const row of rows) expect(report).toContain(recognize(row).kind.title);
  expect(report).toMatch(/^ {2}Name: Sue\n {2}First game: 2027-01-01 00:00 UTC$/m);
  expect(report).toMatch(/Rating: \d+/);
  expect(report).not.toMatch(/Bob|Zed|70000000000000000[13]|\*\*|(?<!\d)(\d{5}|\d{10}|\d{13})(?!\d)/);
  expect(filesIn(data)).toEqual(before);
});

test('player --erase leaves the id in no row but the two that say why, even after a restore', async () => {
  const { data, items } = await folderOfEveryKind();
  const backup = await exported(data);
  const report = await printed(runPlayer, SUE.id, { data, erase: true });
  expect(report).toMatch(/Their id stays in:\n.*were erased.*\n.*kept off.*\n.*erased\.txt/);
  for (const isRestored of [false, true]) {
    if (isRestored) expect(await printed(runRestore, backup, { data })).toMatch('still erased: 1 ');
    const left = await itemsAt(data);
    expect(holding(left, SUE.id).map(({ sk }) => sk)).toEqual(['forgotten', 'season']);
    expect([holding(left, 'Sue'), left.filter(faultOf)]).toEqual([[], []]);
    const bobs = (list) =>
      holding(list, BOB.id)
        .filter((item) => !keyName(item).includes(SUE.id))
        .map(keyName)
        .sort();
    expect(bobs(left)).toEqual(bobs(items));
  }
});

test.each([
  ['a mistyped id', '700000000000000077', 'nothing is held on 700000000000000077, so nothing was erased'],
  ["a server's id", HERE.guild, 'is the id of a server'],
])('player --erase fails for %s, and changes nothing', async (_, id, fault) => {
  const { data } = await folderOfEveryKind();
  const before = filesIn(data);
  await expect(printed(runPlayer, id, { data, erase: true })).rejects.toThrow(fault);
  expect(filesIn(data)).toEqual(before);
});

test('servers are listed apart from conversations, and one that is erased stays so, with its games', async () => {
  const { data, items } = await folderOfEveryKind();
  const backup = await exported(data);
  expect(JSON.parse(await printed(runStatus, { data, json: true }))).toMatchObject({
    servers: 2,
    conversations: 1,
  });
  const listed = await printed(runServers, { data });
  expect(listed).toMatch(new RegExp(`^${DIRECT.channel} +conversation +1 player, last played 2027`, 'm'));
  expect(listed).toMatch(new RegExp(`^${HERE.guild} +server +2 players`, 'm'));
  await expect(printed(runServers, { data, erase: SUE.id })).rejects.toThrow('nothing was erased');

  expect(await printed(runServers, { data, erase: HERE.guild })).toMatch('the stats of 2 players');
  for (const isRestored of [false, true]) {
    if (isRestored) await printed(runRestore, backup, { data });
    const left = await itemsAt(data);
    expect([...holding(left, HERE.guild), ...holding(left, 'Sue')].map(keyName)).toEqual([]);
    const others = (list) => holding(list, OTHER_SERVER.guild).map(keyName).sort();
    expect(others(left)).toEqual(others(items));
  }
});

test('a damaged row of each kind is named, is replaced by an import, and can be erased', async () => {
  const { data, items } = await folderOfEveryKind();
  const good = await exported(data);
  const rows = ITEM_KINDS.map((kind) => items.find((item) => recognize(item).kind === kind));
  // The digit of a format is a change that only the checksum shows. The other bit leaves no valid UTF-8.
  const spoilAll = () =>
    rows.forEach((row, index) => void spoilRow(data, row, { offset: 7, flip: index % 2 ? 0x80 : 0x07 }));
  const named = async () =>
    JSON.parse((await attempt(runStatus, { data, json: true })).stdout).damaged.sort();

  spoilAll();
  expect(await named()).toEqual(rows.map(keyName).sort());
  expect((await attempt(runStatus, { data })).error.message).toMatch(`${rows.length} rows cannot be read`);
  expect((await attempt(runExport, newPath(), { data })).stderr.match(/is damaged/g)).toHaveLength(
    rows.length,
  );
  await printed(runImport, good, { data });
  expect(await named()).toEqual(
    rows
      .filter((row) => !isExported(row))
      .map(keyName)
      .sort(),
  );

  await printed(runDamaged, { data, erase: true });
  rows.splice(0, Infinity, ...rows.filter(isExported));
  spoilAll();
  expect(await printed(runDamaged, { data, erase: true })).toMatch(`Erased ${rows.length} damaged rows.`);
  expect(await named()).toEqual([]);
});
