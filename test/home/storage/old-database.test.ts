import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../home/database.ts';
import { runPlayer } from '../../../home/operator/player.ts';
import { runStatus } from '../../../home/operator/status.ts';
import { runExport } from '../../../home/transfer/commands.ts';
import { roundOf, titleOf } from '../../../simulation/screen.ts';
import { SUE } from '../../support/table.ts';
import { newFolder } from '../../support/temporary.ts';
import { itemsAt, laptop } from '../laptop.ts';
import { filesIn, newPath, printed } from '../operate.ts';
import { releasedFolder } from './released-folder.ts';

// test/package/storage.test.ts also kills the move at each of its changes to the disk.

const leftIn = (data) =>
  readdirSync(data).filter((name) => !/^(backups|snapwar\.(db|db-journal|lock))$/.test(name));

test('a new folder holds nothing of its draft', async () => {
  const machine = await laptop();
  await machine.start();
  expect(leftIn(machine.data)).toEqual(['running.json']);
});

test.each([1, 2, 3])(
  'a folder of release %i is moved over whole, and its live game goes on',
  async (release) => {
    const machine = await laptop();
    const { now, items, discord } = releasedFolder(release, machine.data);
    expect(await machine.items()).toEqual(items);
    expect(leftIn(machine.data)).toEqual([]);

    machine.clock.jump(now - machine.clock.now());
    machine.discord.restore(discord);
    const rounds = new Set();
    machine.discord.onChange((board) => rounds.add(roundOf(board)));
    await machine.start();
    await machine.clock.advance(60_000);
    expect([rounds.has(4), rounds.has(8), titleOf(machine.board())]).toEqual([true, true, 'Game over']);
    expect((await machine.type(SUE, 'stats')).message.embeds[0].fields[0].value).toMatch('Games: **2**');
    expect(machine.lines).toEqual([]);
  },
);

test.each([
  [
    'while it rewrote its files',
    (data) => renameSync(join(data, 'dynamodb'), join(data, 'rewrite-original')),
  ],
  ['in the middle of the copy', (data) => writeFileSync(join(data, 'snapwar.db.new'), 'half a file')],
])('a folder whose bot was killed %s loses nothing', async (_, interrupt) => {
  const data = newFolder();
  const { items } = releasedFolder(2, data);
  interrupt(data);
  expect([await itemsAt(data), leftIn(data)]).toEqual([items, []]);
});

test('old files that are cut short or gone stop each start, and are kept', async () => {
  const halve = (file) => truncateSync(file, Math.floor(statSync(file).size / 2));
  for (const harm of [halve, rmSync]) {
    for (const ending of [/\.log$/, /\.ldb$/, /^MANIFEST/, /^CURRENT$/]) {
      const data = newFolder();
      releasedFolder(2, data);
      const old = join(data, 'dynamodb');
      harm(
        join(
          old,
          readdirSync(old).find((name) => ending.test(name)),
        ),
      );
      for (const _ of [1, 2]) {
        await expect(itemsAt(data), `${harm.name} ${ending}`).rejects.toThrow(`${data} is damaged`);
        expect(leftIn(data)).toEqual(['dynamodb', 'lock']);
      }
    }
  }
});

test.each([1, 2])(
  'a zeroed sector anywhere in the files of release %i stops the move, and leaves them as they are',
  async (release) => {
    const data = newFolder();
    releasedFolder(release, data);
    const old = join(data, 'dynamodb');
    for (const name of readdirSync(old).filter((name) => /\.(log|ldb)$|MANIFEST/.test(name))) {
      const whole = readFileSync(join(old, name));
      for (let at = 0; at < whole.length; at += 512) {
        writeFileSync(join(old, name), Buffer.from(whole).fill(0, at, Math.min(at + 512, whole.length)));
        const before = filesIn(old);
        await expect(itemsAt(data), `${name} at ${at}`).rejects.toThrow(/is damaged \(.+\)/);
        expect(filesIn(old)).toEqual(before);
      }
      writeFileSync(join(old, name), whole);
    }
    expect(await itemsAt(data)).not.toEqual([]);
  },
);

test.each([1, 2, 3])(
  'commands that only look read a folder of release %i, and change nothing',
  async (release) => {
    const data = newFolder();
    const { items } = releasedFolder(release, data);
    const before = filesIn(data);
    expect(await printed(runStatus, { data })).toMatch(/^People +[23]$/m);
    expect(await printed(runPlayer, SUE.id, { data })).toMatch('Name: Sue');
    expect(await printed(runExport, newPath(), { data })).toMatch(`Exported ${items.length} rows`);
    expect(filesIn(data)).toEqual(before);
  },
);

test('a folder is not taken from an earlier release that is running on it', async () => {
  const data = newFolder();
  releasedFolder(2, data);
  const lock = new Level(join(data, 'lock'));
  await lock.open();
  await expect(openDatabase({ data }).finally(() => lock.close())).rejects.toThrow('in use by another copy');
  expect(existsSync(join(data, 'snapwar.db'))).toBe(false);
});

test('a folder that an earlier release has used again since the move loses neither database', async () => {
  const data = newFolder();
  await itemsAt(data);
  releasedFolder(1, data);
  await expect(itemsAt(data)).rejects.toThrow(
    /holds two databases, .*snapwar\.db and .*dynamodb: move one away$/,
  );
  expect(readdirSync(data)).toEqual(expect.arrayContaining(['dynamodb', 'snapwar.db']));
});
