import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { databaseFile } from '../../home/storage/data-folder.ts';
import { connect } from '../../home/storage/sqlite/driver.ts';
import manifest from '../../package.json' with { type: 'json' };
import { gameOf } from '../../simulation/screen.ts';
import { itemsAt, laptop } from '../home/laptop.ts';
import { fileWith } from '../home/operate.ts';
import { season, stats } from '../home/transfer/rows.ts';
import { newcomer } from '../setup/newcomer.ts';
import { BOB, HERE, SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { hasStrace, host, isKilledAt, SNAPWAR } from './host.ts';
import { soon, start } from './program.ts';

const [NODE, BUILT] = SNAPWAR;

/** The stand-in counts a first response that takes over 3 s among its violations. */
async function expectAnswersWithNoDisk({ discord, openLobby }) {
  const type = (subcommand) => discord.command(BOB, HERE, { name: 'snap', subcommand });
  const [lobby, help] = await Promise.all([openLobby(), type('help')]);
  expect([lobby, help.ok, discord.violations]).toEqual([undefined, true, []]);
}

test('while a viewer keeps a read open, every command is answered, the log names the lock, and nothing is lost', async () => {
  const machine = await host();
  const bot = await machine.startBot();
  const before = await machine.openLobby();
  const viewer = connect(databaseFile(machine.data));
  onTestFinished(viewer.close);
  viewer.run('BEGIN');
  viewer.run('SELECT count(*) FROM items');
  await expectAnswersWithNoDisk(machine);
  const { message } = await machine.discord.command(BOB, HERE, { name: 'snap', subcommand: 'stats' });
  expect(message.content).toMatch('has not finished');
  expect(bot.stderr).toMatch(/^error: the data folder .* is locked by another program.*\n$/);

  viewer.run('COMMIT');
  const after = await machine.openLobby();
  bot.signalAll('SIGKILL');
  await bot.exited;
  const games = (await itemsAt(machine.data)).filter(({ sk }) => sk === 'game').map(({ pk }) => pk);
  expect(games).toEqual([before, after].map((board) => `game#${gameOf(board)}`));
});

test.runIf(hasStrace)(
  'on a disk that takes seconds to flush, every command is answered, and the log names it',
  async () => {
    const machine = await host();
    await itemsAt(machine.data);
    const bot = await machine.startBot([
      'strace',
      '-f',
      '-o',
      '/dev/null',
      '-e',
      'trace=fsync',
      '-e',
      'inject=fsync:delay_enter=2s',
    ]);
    await expectAnswersWithNoDisk(machine);
    expect(bot.stderr).toMatch('its disk is slow');
    bot.signalAll('SIGKILL');
  },
);

test.runIf(hasStrace)(
  'a restore that is killed at any flush, rename or deletion leaves the old rows or the new',
  { timeout: 600_000 },
  async () => {
    const [old, restored] = [
      [stats('Old'), season(1)],
      [stats('New'), stats('Other', 0, '2')],
    ];
    const [first, path] = [newFolder(), await fileWith(restored)];
    execFileSync(NODE, [BUILT, 'restore', await fileWith(old), '--data', first], { cwd: first });
    const outcomes = [];
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    for (const call of ['fsync', '/^rename', '/^unlink']) {
      for (let nth = 1, isKilled = true; isKilled; nth++) {
        const data = newFolder();
        cpSync(first, data, { recursive: true });
        isKilled = await isKilledAt(call, nth, ['restore', path], data);
        const items = await itemsAt(data);
        expect(isKilled ? [old, restored] : [restored], `${call} ${nth}`).toContainEqual(items);
        if (isKilled) outcomes.push(items[0].name);
      }
    }
    expect(new Set(outcomes)).toEqual(new Set(['Old', 'New']));
  },
);

test('a machine at its limit refuses a new game, goes on with those under way, and takes new ones once it has room', async () => {
  const machine = await laptop();
  await machine.start();
  const open = async (number) => {
    const [person, place] = [
      { id: String(number), name: 'Ann' },
      { ...HERE, channel: String(number) },
    ];
    return (await machine.discord.command(person, place, { name: 'snap', subcommand: 'start' })).message;
  };
  async function keepThreadBusy() {
    for (const end = performance.now() + 2500; performance.now() < end; );
    await sleep(1);
  }
  await keepThreadBusy();
  const lobbies = await Promise.all(Array.from({ length: 50 }, (_, index) => open(index + 1)));
  expect(lobbies.filter((board) => !gameOf(board))).toEqual([]);

  await keepThreadBusy();
  expect((await open(51)).content).toMatch('as many games as I can');
  expect(JSON.stringify((await machine.press(SUE, 'Join', lobbies[0])).message)).toMatch('Sue');
  expect(machine.lines).toEqual([expect.stringMatching('new games are being refused')]);
  await sleep(2000);
  expect(gameOf(await open(51))).toBeDefined();
});

test('an export goes through pipes and gzip, as other tools do', async () => {
  const [cwd, rows] = [newFolder(), [stats('Zoë'), season(1)]];
  const script = `set -e -o pipefail
    snapwar() { "${NODE}" "${BUILT}" "$@"; }
    snapwar import - --data a < "${await fileWith(rows)}"
    snapwar export - --data a | gzip | snapwar restore - --data b
    snapwar export b.jsonl.gz --data b
    gunzip < b.jsonl.gz | snapwar import - --data c`;
  execFileSync('bash', ['-c', script], { cwd, stdio: 'pipe' });
  expect(await itemsAt(join(cwd, 'c'))).toEqual(rows);
});

test('where the driver has no binary, one line names the platform', async () => {
  const root = newFolder();
  for (const name of ['package.json', 'dist', 'node_modules/libsql'])
    cpSync(name, join(root, name), { recursive: true });
  mkdirSync(join(root, 'node_modules/@libsql'));
  for (const name of readdirSync('node_modules').filter((name) => !name.includes('libsql')))
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  const command = start(NODE, ['dist/snapwar.cjs', 'restore', await fileWith([])], { cwd: root, env: {} });
  expect([await command.exited, command.stderr]).toEqual([
    2,
    expect.stringMatching(
      `^error: the SQLite driver has no binary that loads on ${process.platform} ${process.arch}: .*\n$`,
    ),
  ]);
});

test('with --stay, a wrong setting is named once, and connect waits to be stopped', async () => {
  const { environment, folder } = await newcomer();
  const bot = start(NODE, [BUILT, 'connect', '--stay'], {
    cwd: folder,
    env: { ...environment, ALLOWED_SERVERS: 'mine' },
  });
  await soon(() => expect(bot.stderr).toMatch(/^error: ALLOWED_SERVERS .*\nSnapwar is not playing/));
  bot.signalAll('SIGTERM');
  expect(await bot.exited).toBe(0);
});

test("serve gives its version, and with the token, it and status say when Discord's commands are older", async () => {
  const { discord, environment, folder, setup } = await newcomer();
  await setup();
  const options = { cwd: folder, env: environment };
  async function statusWhileServing() {
    const bot = start(NODE, [BUILT, 'serve', '--port', '0'], options);
    await soon(() =>
      expect(readFileSync(join(folder, '.snapwar/serve/running.json'), 'utf8')).toMatch('commandsCheckedAt'),
    );
    const status = start(NODE, [BUILT, 'status'], options);
    const code = await status.exited;
    bot.signalAll('SIGTERM');
    await bot.exited;
    expect(bot.stdout).toContain(`Version: ${manifest.version}`);
    return [code, /^Commands +(\D+) at/m.exec(status.stdout)?.[1], bot.stderr];
  }
  expect(await statusWhileServing()).toEqual([0, 'up to date', '']);
  discord.commands.global[0].options.pop();
  expect(await statusWhileServing()).toEqual([
    1,
    'out of date',
    expect.stringMatching(/older.*npx snapwar setup/),
  ]);
});

test('a clone with core.autocrlf has no carriage returns, and git ignores exports and backups', () => {
  const clone = newFolder();
  execFileSync('git', ['clone', '--quiet', '--config', 'core.autocrlf=true', '.', clone]);
  expect(readFileSync(join(clone, 'bin/snapwar.cjs'), 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  const named = ['snapwar.jsonl', 'snapwar.jsonl.gz', 'backups/erased.txt'];
  expect(String(execFileSync('git', ['check-ignore', ...named], { cwd: clone }))).toBe(
    `${named.join('\n')}\n`,
  );
});
