import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runDamaged } from '../../home/operator/damaged.ts';
import { runPlayer } from '../../home/operator/player.ts';
import { runStatus } from '../../home/operator/status.ts';
import { runExport, runImport } from '../../home/transfer/commands.ts';
import { buttonId } from '../../simulation/screen.ts';
import { folderOfEveryKind } from '../home/every-kind.ts';
import { DAY, HOUR, laptop } from '../home/laptop.ts';
import { attempt, newPath, printed, spoilKey, spoilRow, useClock } from '../home/operate.ts';
import { BOB, HERE, SUE } from '../support/table.ts';
import { openTactics } from '../support/tactics.ts';

const BOBS = { pk: `player#${BOB.id}`, sk: `stats#${HERE.guild}` };

async function played() {
  const machine = await laptop();
  useClock(machine.clock);
  await machine.start();
  await machine.playGame(BOB);
  await machine.stop();
  const shown = async () => JSON.stringify((await machine.type(BOB, 'stats')).message);
  return { machine, data: machine.data, shown };
}

test('a damaged stats row stops no game, and an import puts it right while the bot runs', async () => {
  const { machine, data, shown } = await played();
  const good = newPath();
  await printed(runExport, good, { data });
  spoilRow(data, BOBS, { after: '"B":"', offset: 20, flip: 0x80 });
  spoilRow(data, { pk: `channel#${HERE.channel}`, sk: 'holder' });
  await machine.start();
  expect(await shown()).toMatch('damaged');
  await machine.playGame(SUE);
  await printed(runImport, good, { data });
  await machine.playGame(BOB);
  expect(await shown()).toMatch('Games: **2**');
});

test.each([
  [
    '/snap forget',
    async (machine) => machine.press(BOB, 'Erase my data', (await machine.type(BOB, 'forget')).message),
  ],
  ['player --erase', ({ data }) => printed(runPlayer, BOB.id, { data, erase: true })],
])('%s erases a damaged stats row', async (_, erase) => {
  const { machine, data, shown } = await played();
  spoilRow(data, BOBS);
  await machine.start();
  await erase(machine);
  expect(await shown()).toMatch('has not finished');
  expect(await printed(runDamaged, { data })).toBe('Found 0 damaged rows.\n');
});

test.each([
  ['index', 0x01],
  ['table', 0x01],
  ['table', 0x80],
])(
  'a key that has changed in the %s by %i keeps no row out of an export, and is mended at the start',
  async (where, flip) => {
    const { machine, data, shown } = await played();
    spoilKey(data, BOBS, where, flip);
    const path = newPath();
    await printed(runExport, path, { data });
    expect(readFileSync(path, 'utf8')).toContain(`"${BOBS.sk}"`);
    expect((await attempt(runStatus, { data })).error.message).toMatch('an index is damaged');
    await machine.start();
    expect([await shown(), machine.lines]).toEqual([
      expect.stringMatching(/Games: \*\*1/),
      [expect.stringMatching('has been rebuilt')],
    ]);
  },
);

test('a row whose key and item are both garbled can be erased', async () => {
  const { data } = await played();
  spoilRow(data, BOBS);
  spoilKey(data, BOBS, 'table', 0x80);
  expect(await printed(runDamaged, { data, erase: true })).toMatch('Erased 1 damaged row.');
  expect(await printed(runStatus, { data })).not.toMatch('Damaged');
});

test('while backups have to leave out a damaged row, the last one that has it is kept', async () => {
  const { machine, data } = await played();
  for (let day = 2; day <= 10; day++) {
    machine.clock.jump(DAY);
    await machine.start();
    await machine.clock.advance(HOUR);
    await machine.stop();
    if (day === 2) spoilRow(data, BOBS);
  }
  const backups = readdirSync(join(data, 'backups'));
  expect([backups.length, ...backups.slice(0, 2)]).toEqual([
    8,
    '2027-03-02.jsonl',
    '2027-03-04.incomplete.jsonl',
  ]);
  expect(machine.lines[0]).toMatch(`left out of the backup: ${BOBS.pk}`);
});

test("with all of a server's own rows damaged, and everyone else's, two newcomers still play each game to its end", async () => {
  const { items, now } = await folderOfEveryKind();
  const table = await openTactics({ sqlite: true });
  const { world, clock } = table;
  await clock.run(now - clock.now());
  for (const { pk, sk } of [...items, { pk: `server#${HERE.guild}`, sk: 'season' }])
    await world.database.put({ pk, sk });
  const [ann, ben] = ['Ann', 'Ben'].map((name, index) => ({ id: `60000000000000000${index}`, name }));
  await table.startSnap([ann, ben], { rounds: 2 });
  await table.untilOver();
  await table.begin(ann, ben);
  for (const person of [ann, ben]) await table.tap(person, 5);
  await table.resign(ann);
  let flip = (await table.tap(ann, 'Start', (await table.type(ann, 'snap daily')).message)).message;
  while (buttonId(flip, 'Pass')) flip = (await table.tap(ann, 'Pass', flip)).message;
  await table.untilQuiet();
  const { totals } = await world.stores.records.loadStats(ann.id, HERE.guild);
  expect(Object.keys(totals)).toEqual(['snap', 'tactics', 'daily']);
});
