import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { installed } from '../../simulation/moto.ts';
import { newcomer } from '../setup/newcomer.ts';
import { BOB, HERE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { soon, start } from './program.ts';

const SNAPWAR = resolve('bin/snapwar.cjs');
const CONNECT = ['connect', '--no-emojis'];
/** Runs a command on a terminal, closes that once the bot is connected, and exits as the command did. */
const HANG_UP = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
seen = b''
while b'is connected' not in seen: seen += os.read(terminal, 4096)
os.close(terminal)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

/** A folder in which `snapwar` is installed, beside a stand-in for Discord. */
async function server() {
  const host = await newcomer();
  mkdirSync(join(host.folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(SNAPWAR, join(host.folder, 'node_modules/.bin/snapwar'));
  const env = {
    ...host.environment,
    PATH: process.env.PATH,
    HOME: newFolder(),
    AWS_EC2_METADATA_DISABLED: 'true',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  const launch = ([command, ...args], settings) =>
    start(command, args, { cwd: host.folder, env: { ...env, ...settings } });
  return {
    ...host,
    env,
    launch,
    async connected(launcher) {
      const program = launch([...launcher, ...CONNECT]);
      await soon(() => expect(program.stdout).toContain('Snapwar is connected'));
      return program;
    },
    /** Only a bot that hung up properly has ended its session, so that Discord keeps nothing for it. */
    hasLeft: () => soon(() => expect(host.gateway.hasSession).toBe(false)),
  };
}

describe('connect closes cleanly', () => {
  test.each(['SIGTERM', 'SIGINT', 'SIGQUIT'])('at %s, even if it comes twice', async (signal) => {
    const host = await server();
    const { child, exited } = await host.connected([SNAPWAR]);
    child.kill(signal);
    await sleep(1);
    child.kill(signal);
    expect(await exited).toBe(0);
    await host.hasLeft();
  });

  test.each([
    ['SIGTERM to npx alone', ({ child }) => child.kill('SIGTERM')],
    ['Ctrl-C, which reaches npx too', (program) => program.signalAll('SIGINT')],
  ])('at %s', async (_, stop) => {
    const host = await server();
    const program = await host.connected(['npx', 'snapwar']);
    stop(program);
    await program.exited;
    await host.hasLeft();
  });

  test('when its terminal is closed', async () => {
    const host = await server();
    expect(await host.launch([installed('python'), '-c', HANG_UP, SNAPWAR, ...CONNECT]).exited).toBe(0);
    await host.hasLeft();
  });
});

test.each([[[SNAPWAR]], [['npx', 'snapwar']]])('under nohup, %j plays on after SIGHUP', async (launcher) => {
  const host = await server();
  (await host.connected(['nohup', ...launcher])).signalAll('SIGHUP');
  await sleep(1500);
  expect((await host.chat.command(BOB, HERE, { name: 'snap', subcommand: 'help' })).ok).toBe(true);
});

test('a start that waits for the network can be stopped', async () => {
  const host = await server();
  const program = host.launch([SNAPWAR, ...CONNECT], { DISCORD_API_URL: process.env.DISCORD_API_URL });
  await soon(() => expect(program.stdout).toContain('will be tried until it answers'));
  program.child.kill();
  expect([await program.exited, program.stderr]).toEqual([0, '']);
});

test.each([
  ['connect --no-emojis', { DISCORD_BOT_TOKEN: 'refused' }],
  ['connect --no-emojis --data /dev/null/data', {}],
  ['serve --port 0', {}],
  ['play --port 0 --data /dev/null/data', {}],
])('%s fails with a code other than 0, though nobody reads its output', async (line, settings) => {
  const { child, exited } = (await server()).launch([SNAPWAR, ...line.split(' ')], settings);
  child.stdout.destroy();
  expect([1, 2]).toContain(await exited);
});

test('an export goes down a pipe into an import, from a folder named with ~', async () => {
  const host = await server();
  const bot = host.launch([SNAPWAR, ...CONNECT, '--data=~/snapwar']);
  await soon(() => expect(bot.stdout).toContain('Snapwar is connected'));
  const { message } = await host.chat.command(BOB, HERE, { name: 'snap', subcommand: 'forget' });
  await host.chat.press(BOB, message.id, 'forget');
  bot.child.kill();
  await bot.exited;
  expect(readdirSync(host.env.HOME)).toEqual(['snapwar']);

  for (const [to, from] of [
    ['-', '-'],
    ['/dev/stdout', '/dev/stdin'],
  ]) {
    const line = `"$0" export ${to} --data=~/snapwar | "$0" import ${from} --data '${newFolder()}'`;
    const piped = host.launch(['sh', '-c', line, SNAPWAR]);
    expect([await piped.exited, piped.stdout]).toEqual([
      0,
      expect.stringMatching(/^Imported 1 row.* 1 added/m),
    ]);
  }
});
