import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../home/storage/data-folder.ts';
import { runRestore } from '../../home/transfer/commands.ts';
import { serveDynalite } from '../../simulation/dynalite-server.ts';
import { titleOf } from '../../simulation/screen.ts';
import { BOB, HERE, SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { DAY, itemsAt, laptop } from './laptop.ts';
import { printed } from './operate.ts';

const hasPrlimit = !spawnSync('prlimit', ['--version']).error;

/** No file of this process can grow past `bytes`, which fails a write part-way, as a full disk does. */
function limitFiles(bytes) {
  execFileSync('prlimit', ['--pid', String(process.pid), `--fsize=${bytes}:`]);
}

test.runIf(hasPrlimit)(
  'on a full disk, players are told to try again, and nothing acknowledged is lost',
  async () => {
    const machine = await laptop();
    const health = async () => (await fetch(new URL('/health', machine.bot.url))).status;
    await machine.start();
    await machine.playGame(SUE);
    await machine.type(BOB, 'start', { players: 4, rounds: 4 });
    await machine.press(BOB, 'Start');
    await machine.untilRound(2);

    onTestFinished(() => limitFiles('unlimited'));
    limitFiles(statSync(databaseFile(machine.data)).size / 2);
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
      expect.stringMatching(/^error: the data folder .* cannot be used \(.*\): .*free space/),
    ]);
    const kept = (await machine.items()).map(({ sk }) => sk.split('#')[0]);
    expect(kept.filter((kind) => kind === 'replay' || kind === 'stats')).toEqual([
      'stats',
      'stats',
      'replay',
      'replay',
    ]);
  },
);

/** A folder whose latest backup has Bob's stats. Sue played later. */
async function backedUp() {
  const machine = await laptop();
  await machine.start();
  await machine.playGame(BOB);
  machine.clock.jump(DAY);
  await machine.clock.advance(0);
  await machine.playGame(SUE);
  await machine.stop();
  return machine;
}

test('a file that is damaged or gone stops each start with one line, whose advice restores the stats', async () => {
  const machine = await backedUp();
  const overwrite = (from, to) => (file) => writeFileSync(file, readFileSync(file).fill(0xaa, from, to));
  const harms = {
    halved: (file) => truncateSync(file, statSync(file).size / 2),
    emptied: (file) => truncateSync(file, 0),
    'with no header': overwrite(0, 100),
    'overwritten in the middle': overwrite(4096, 8192),
    deleted: rmSync,
  };
  for (const [name, harm] of Object.entries(harms)) {
    const data = newFolder();
    cpSync(machine.data, data, { recursive: true });
    const file = databaseFile(data);
    harm(file);
    const restore = `run "npx snapwar restore --data ${data}"`;
    const line =
      harm === rmSync
        ? `^the database ${file} is missing: ${restore} .*$`
        : `^the data folder ${data} is damaged \\(.+\\): with the bot stopped, ${restore} .*$`;
    // A service manager starts it again, and the damage must still show.
    for (const _ of [1, 2]) await expect(itemsAt(data), name).rejects.toThrow(new RegExp(line));

    await printed(runRestore, undefined, { data });
    const kept = readdirSync(join(data, 'backups')).filter((name) => name.endsWith('.replaced.db'));
    expect(kept, name).toHaveLength(harm === rmSync ? 0 : 1);
    const restored = (await itemsAt(data)).filter(({ sk }) => sk.startsWith('stats'));
    expect(restored.map(({ pk }) => pk)).toEqual([`player#${BOB.id}`]);
  }
});

test('an external database that has lost everything does not cost the last backup', async () => {
  const machine = await backedUp();
  const empty = await serveDynalite();
  onTestFinished(empty.close);
  machine.options.dynamodbEndpoint = empty.endpoint;
  machine.clock.jump(30 * DAY);
  await machine.start();
  expect(readdirSync(join(machine.data, 'backups'))).toEqual(['2027-03-02.jsonl']);
});
