import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { systemClock } from '../../lambda/referee/clock.ts';
import { gameOf } from '../../simulation/screen.ts';
import { StandIn } from '../../standin/discord.ts';
import { deliverTo, withDiscordTime } from '../../standin/server.ts';
import { newFolder, serve } from '../support/temporary.ts';
import { soon, start } from './program.ts';

export const SNAPWAR = [process.execPath, fileURLToPath(new URL('../../dist/snapwar.cjs', import.meta.url))];
export const PEOPLE = 600_000_000_000_000_000n;
export const hasStrace = spawnSync('strace', ['true']).status === 0;

/** `serve` on one data folder, as often as it is started. */
export async function host() {
  const data = newFolder();
  let url = '';
  let people = 0;
  const discord = new StandIn({
    clock: systemClock,
    deliver: (request) => deliverTo(url)(request).catch(() => ({ status: 502, body: '' })),
  });
  const api = await serve(withDiscordTime(systemClock, (request) => discord.rest(request)));
  const env = {
    PATH: process.env.PATH,
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_API_URL: `${api}/api/v10`,
  };
  const run = ([command, ...args]) => start(command, [...args, '--data', data], { env, cwd: data });
  return {
    data,
    discord,
    run,
    async startBot(launcher = []) {
      const bot = run([...launcher, ...SNAPWAR, 'serve', '--port', '0']);
      await soon(() => expect(bot.stdout, bot.stderr).toMatch('Data folder'));
      url = /http\S+/.exec(bot.stdout)[0];
      return bot;
    },
    /** The lobby's board, if the bot answered with one. */
    async openLobby() {
      const id = String(PEOPLE + BigInt(++people));
      const command = { name: 'snap', subcommand: 'start' };
      const { message } = await discord.command(
        { id, name: 'Bob' },
        { channel: String(people), guild: '1' },
        command,
      );
      return message && gameOf(message) ? message : undefined;
    },
  };
}

/** Runs a command on a folder, and kills it at the `nth` of these system calls. Says whether it got that far. */
export async function isKilledAt(call, nth, args, data) {
  const strace = [
    '-f',
    '-o',
    '/dev/null',
    '-e',
    `trace=${call}`,
    '-e',
    `inject=${call}:signal=KILL:when=${nth}`,
  ];
  // With one thread for work on files, every run makes its calls in the same order.
  const env = { PATH: process.env.PATH, UV_THREADPOOL_SIZE: '1' };
  return (
    (await start('strace', [...strace, ...SNAPWAR, ...args, '--data', data], { env, cwd: data }).exited) !== 0
  );
}
