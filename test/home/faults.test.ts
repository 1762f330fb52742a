import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../home/database.ts';
import { runImport } from '../../home/transfer/commands.ts';
import { titleOf } from '../../simulation/screen.ts';
import { BOB, HERE, SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { DAY, itemsIn, laptop } from './laptop.ts';

const hasPrlimit = !spawnSync('prlimit', ['--version']).error;

/** No file of this process can grow past `bytes`, which fails a write part-way, as a full disk does. */
function limitFiles(bytes) {
  execFileSync('prlimit', ['--pid', String(process.pid), `--fsize=${bytes}:`]);
}

function fileEnding(data, ending) {
  const folder = join(data, 'dynamodb');
  return join(
    folder,
    readdirSync(folder).find((name) => ending.test(name)),
  );
}

test.runIf(hasPrlimit)(
  'on a full disk, players are told to try again, and nothing acknowledged is lost',
  async () => {
    const machine = await laptop({ onDisk: true });
    const health = async () => (await fetch(new URL('/health', machine.bot.url))).status;
    await machine.start();
    await machine.playGame(SUE);
    await machine.type(BOB, 'start', { players: 4, rounds: 4 });
    await machine.press(BOB, 'Start');
    await machine.untilRound(2);

    onTestFinished(() => limitFiles('unlimited'));
    limitFiles(statSync(fileEnding(machine.data, /\.log$/)).size + 10);
    await machine.clock.step();
    limitFiles(0);
    for (const _ of [1, 2]) {
      const { message } = await machine.discord.command(
        SUE,
        { ...HERE, channel: '2' },
        { name: 'snap', subcommand: 'start' },
      );
      expect(message.content).toMatch(/try again/);
    }
    await machine.clock.advance(30_000);
    expect(await health()).toBe(503);

    limitFiles('unlimited');
    await machine.clock.advance(60_000);
    expect([titleOf(machine.board()), await health()]).toEqual(['Game over', 200]);
    expect(machine.lines).toEqual([
      expect.stringMatching(/^error: the data folder .* cannot be used \(.*File too large\): .*free space/),
    ]);
    const kept = (await machine.items()).map(({ sk }) => sk.S.split('#')[0]);
    expect(kept.filter((kind) => kind === 'replay' || kind === 'stats')).toEqual([
      'stats',
      'stats',
      'replay',
      'replay',
    ]);
  },
);

test('a file that is cut in half, or gone, gets one line, whose advice restores the stats', async () => {
  const machine = await laptop({ onDisk: true });
  await machine.start();
  await machine.playGame(BOB);
  await machine.stop();
  await machine.clock.advance(DAY);
  await machine.start();
  await machine.playGame(SUE);
  await machine.stop();

  const halve = (file) => truncateSync(file, Math.floor(statSync(file).size / 2));
  let advice = [];
  for (const harm of [halve, rmSync]) {
    for (const ending of [/\.log$/, /\.ldb$/, /^MANIFEST/, /^CURRENT$/]) {
      const data = newFolder();
      cpSync(machine.data, data, { recursive: true });
      harm(fileEnding(data, ending));
      // A service manager starts it again, and the damage must still show.
      for (const _ of [1, 2]) {
        const { message } = await openDatabase({ data }).then(
          ({ close }) => close().then(() => ({})),
          (error) => error,
        );
        advice =
          /^the data folder \S+ is damaged \(.+\): move (\S+) away, then run "npx snapwar import (\S+) --data (\S+)"$/.exec(
            message,
          );
        expect(advice?.[3], `${harm.name} ${ending}: ${message}`).toBe(data);
      }
    }
  }

  const [, damaged, backup, data] = advice;
  rmSync(damaged, { recursive: true });
  await runImport(backup, { data }, { stdout: new PassThrough(), stderr: new PassThrough() });
  const database = await openDatabase({ data });
  const items = await itemsIn(database).finally(database.close);
  expect(items.filter(({ sk }) => sk.S.startsWith('stats')).map(({ pk }) => pk.S)).toEqual([
    `player#${BOB.id}`,
  ]);
});

test("damage to the lock's files, which hold no data, stops nothing", async () => {
  const data = newFolder();
  await (await openDatabase({ data })).close();
  for (const name of readdirSync(join(data, 'lock'))) truncateSync(join(data, 'lock', name), 3);
  await expect(openDatabase({ data }).then(({ close }) => close())).resolves.toBeUndefined();
});
