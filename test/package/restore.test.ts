import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runStatus } from '../../home/operator/status.ts';
import { databaseFile, restoringFile } from '../../home/storage/data-folder.ts';
import { runExport, runRestore } from '../../home/transfer/commands.ts';
import { serveDynalite } from '../../simulation/dynalite-server.ts';
import { roundOf, titleOf } from '../../simulation/screen.ts';
import { rawText } from '../home/every-kind.ts';
import { DAY, itemsAt, itemsIn, laptop, reachAsTable } from '../home/laptop.ts';
import { attempt, fileWith, newPath, printed, useClock } from '../home/operate.ts';
import { releasedFolder } from '../home/storage/released-folder.ts';
import { mark, season, stats } from '../home/transfer/rows.ts';
import { BOB, SUE, ZED } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';

async function running() {
  const machine = await laptop();
  useClock(machine.clock);
  await machine.start();
  return machine;
}

const gamesOf = async (machine, person) =>
  Number(/Games: \*\*(\d+)/.exec(JSON.stringify((await machine.type(person, 'stats')).message))?.[1] ?? 0);

test.each([
  ['start', { players: 2, rounds: 6, mode: 'classic' }],
  ['party', { rounds: 6 }],
])(
  'a game of /snap %s that was under way goes on at its next press, and still holds its channel',
  async (command, options) => {
    const machine = await running();
    await machine.type(BOB, command, options);
    if (command === 'start') await machine.press(SUE, 'Join');
    await machine.untilRound(2);
    const path = newPath();
    await printed(runExport, path, { data: machine.data });
    await machine.stop();

    machine.options.data = newFolder();
    await printed(runRestore, path, { data: machine.options.data });
    await machine.start();
    await machine.clock.advance(30_000);
    expect(roundOf(machine.board())).toBe(2);
    await machine.press(SUE, 'Snap!');
    await machine.untilRound(4);
    expect((await machine.type(ZED, 'start')).message.privateTo).toBe(ZED.id);
    await machine.clock.advance(500);
    await machine.press(SUE, 'Snap!');
    await machine.clock.advance(120_000);
    expect([titleOf(machine.board()), await gamesOf(machine, SUE)]).toEqual([
      expect.stringMatching(/over/),
      1,
    ]);
  },
);

test.each(['kept', 'lost'])(
  'whoever has used /snap forget since the backup stays erased, with the database %s',
  async (database) => {
    const machine = await running();
    const { data } = machine;
    for (const person of [BOB, SUE]) await machine.playGame(person);
    await machine.press(SUE, 'Mute pings', (await machine.type(SUE, 'games')).message);
    await machine.type(SUE, 'start', { players: 3 });
    machine.clock.jump(DAY);
    await machine.stop();
    await machine.start();
    await machine.clock.advance(1000);
    await machine.press(SUE, 'Erase my data', (await machine.type(SUE, 'forget')).message);
    await machine.playGame(BOB);
    await expect(printed(runRestore, undefined, { data })).rejects.toThrow('stop it, then restore');
    await machine.stop();
    if (database === 'lost') rmSync(databaseFile(data));

    const report = await printed(runRestore, undefined, { data });
    expect(report).toMatch(/^Restoring \d+ rows from .*2027-03-02.jsonl, exported 2027-03-02 12:0\d UTC\.$/m);
    expect(
      (await machine.items()).filter((item) => rawText(item).includes('Sue') || item.sk === 'muted'),
    ).toEqual([]);
    expect(readFileSync(join(data, 'backups', 'erased.txt'), 'utf8')).toMatch(
      new RegExp(`^(\nforget ${SUE.id} \\d+;)+$`),
    );
    await machine.start();
    expect([await gamesOf(machine, BOB), await gamesOf(machine, SUE)]).toEqual([1, 0]);
    await machine.stop();
    if (database === 'lost') return;

    const [, replaced] = /This replaces the \d+ rows of .*\. A copy is kept as (.*)\.$/m.exec(report);
    await printed(runRestore, replaced, { data });
    await machine.start();
    expect([await gamesOf(machine, BOB), await gamesOf(machine, SUE)]).toEqual([2, 0]);
  },
);

test('stats earned after a forget whose mark has expired come back in a restore', async () => {
  const machine = await running();
  await machine.playGame(SUE);
  await machine.press(SUE, 'Erase my data', (await machine.type(SUE, 'forget')).message);
  for (const days of [41, 9, 1]) {
    await machine.stop();
    machine.clock.jump(days * DAY);
    await machine.start();
    if (days > 1) await machine.playGame(SUE);
  }
  await machine.stop();
  await printed(runRestore, undefined, { data: machine.data });
  await machine.start();
  expect(await gamesOf(machine, SUE)).toBe(2);
});

test('a restore that fails changes nothing, and one that was killed is named at the next start', async () => {
  const machine = await running();
  const { data } = machine;
  await machine.playGame(BOB);
  const before = await machine.items();
  const cut = await fileWith([stats('Bob'), season(5)]);
  writeFileSync(cut, readFileSync(cut).subarray(0, -100));
  await expect(printed(runRestore, cut, { data })).rejects.toThrow('is cut short');
  await expect(printed(runRestore, undefined, { data })).rejects.toThrow('there is no backup in');
  expect([await itemsAt(data), existsSync(restoringFile(data))]).toEqual([before, false]);

  // troubles.test.ts kills a real one.
  writeFileSync(restoringFile(data), 'half a file');
  expect((await attempt(runStatus, { data })).error.message).toMatch('a restore was cut short');
  expect([await itemsAt(data), machine.lines]).toEqual([
    before,
    [expect.stringMatching('was cut short and changed nothing')],
  ]);
  const empty = newFolder();
  writeFileSync(restoringFile(empty), 'half a file');
  await expect(itemsAt(empty)).rejects.toThrow('was cut short: run it again');
});

test("a restore over an earlier release's damaged folder keeps that folder", async () => {
  const data = newFolder();
  releasedFolder(2, data);
  rmSync(join(data, 'dynamodb', 'CURRENT'));
  expect(await printed(runRestore, await fileWith([season(5)]), { data })).toMatch(
    'replaces the damaged database',
  );
  expect(await itemsAt(data)).toEqual([season(5)]);
  expect(readdirSync(join(data, 'backups'))).toContainEqual(expect.stringMatching(/replaced\.dynamodb$/));
});

test('a restore into a table puts wrong rows right, removes later ones, and brings nobody back', async () => {
  const table = await serveDynalite();
  reachAsTable(table.endpoint);
  const before = process.cwd();
  process.chdir(newFolder());
  onTestFinished(() => table.close().finally(() => process.chdir(before)));
  const good = [stats('Erased'), stats('Bob', 0, '2'), season(5)];
  const wrong = [mark(Date.now()), { ...stats('Wrong', 0, '2'), rev: 9 }, stats('Later', 0, '3'), season(99)];
  for (const item of wrong) await table.put(item);
  const report = await printed(runRestore, await fileWith(good, 1000), { table: 'snapwar' });
  expect((await itemsIn(table)).filter(({ expires }) => !expires)).toEqual(good.slice(1));
  expect(readFileSync(/kept as (.*)\.$/m.exec(report)[1], 'utf8')).toContain('Later');
});
