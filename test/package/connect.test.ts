import { execFile } from 'node:child_process';
import { statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { CreateTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { CREDENTIALS, installed, startMoto } from '../../simulation/moto.ts';
import { buttonId, titleOf } from '../../simulation/screen.ts';
import { newcomer } from '../setup/newcomer.ts';
import { BOB, HERE, SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { IN_A_TERMINAL, soon, start } from './program.ts';

const WITH_INSTALL_MS = 600_000;

const run = promisify(execFile);

/** Packing rebuilds dist/, so it is done in a clone. What is tested is the committed HEAD. */
async function installTarball(folder) {
  const clone = newFolder();
  await run('git', ['clone', '--quiet', '.', clone]);
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'));
  const { stdout } = await run('npm', ['pack', '--silent'], { cwd: clone });
  const tarball = join(clone, stdout.trim().split('\n').at(-1));
  await run('npm', ['install', tarball, '--prefix', folder, '--no-audit', '--no-fund', '--prefer-offline']);
}

test(
  'one command and a pasted token end in a finished game, whose stats move to a table on AWS',
  async () => {
    const { chat, discord, environment, folder, gateway, settingsFile } = await newcomer();
    const moto = await startMoto();
    onTestFinished(moto.close);
    await installTarball(folder);
    const env = {
      PATH: process.env.PATH,
      HOME: newFolder(),
      DISCORD_API_URL: environment.DISCORD_API_URL,
      AWS_ENDPOINT_URL: moto.url,
      AWS_EC2_METADATA_DISABLED: 'true',
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
    };

    const terminal = start(installed('python'), ['-c', IN_A_TERMINAL, 'npx', 'snapwar', 'connect'], {
      cwd: folder,
      env,
    });
    await soon(() => expect(terminal.stdout).toContain('It stays hidden'));
    terminal.child.stdin.write(`${discord.token}\r`);
    await soon(() => expect(terminal.stdout).toContain('Save it in .env'));
    terminal.child.stdin.write('\r');
    await soon(() => expect(terminal.stdout).toContain('Snapwar is connected'));
    expect(terminal.stdout).toContain('https://discord.com/oauth2/authorize');
    expect(terminal.stdout).not.toContain(discord.token);
    expect(statSync(settingsFile).mode & 0o777).toBe(0o600);

    const type = (subcommand, options) => chat.command(BOB, HERE, { name: 'snap', subcommand, options });
    const noStats = (await type('stats')).message.embeds;
    const { message: lobby } = await type('start', { players: 2, rounds: 2, mode: 'classic', pace: 'fast' });
    await chat.press(SUE, lobby.id, buttonId(lobby, 'Join'));
    const boards = [];
    chat.onChange((board) => boards.push(board));
    await soon(() =>
      expect(titleOf(chat.messages(HERE.channel).find(({ id }) => id === lobby.id))).toBe('Game over'),
    );
    expect(discord.emojis.some(({ id }) => JSON.stringify(boards).includes(id))).toBe(true);
    const stats = (await type('stats')).message.embeds;
    expect(stats).not.toEqual(noStats);

    terminal.child.stdin.write('\x03');
    await terminal.exited;
    await soon(() => expect(gateway.isConnected).toBe(false));

    // The name that a bot gives its table behind DYNAMODB_ENDPOINT, so that one can show what arrived.
    const table = 'snapwar';
    await new DynamoDBClient(moto.clientConfig).send(new CreateTableCommand(tableDefinition(table)));
    const snapwar = join(folder, 'node_modules/.bin/snapwar');
    await run(snapwar, ['export', 'home.jsonl'], { cwd: folder, env });
    await run(snapwar, ['import', 'home.jsonl', '--table', table], {
      cwd: folder,
      env: { ...env, ...CREDENTIALS },
    });

    // This start has no terminal, so its token is the saved one.
    const moved = start(snapwar, ['connect', '--data', 'empty'], {
      cwd: folder,
      env: { ...env, DYNAMODB_ENDPOINT: moto.url },
    });
    await soon(() => expect(moved.stdout).toContain('Snapwar is connected'));
    expect((await type('stats')).message.embeds).toEqual(stats);

    discord.token = 'reset';
    gateway.drop();
    expect(await moved.exited).toBe(2);
    expect(moved.stderr).toMatch(/^error: Discord refused the bot token.*Reset Token.*\n$/);
    expect([...chat.violations, ...gateway.violations]).toEqual([]);
  },
  WITH_INSTALL_MS,
);
