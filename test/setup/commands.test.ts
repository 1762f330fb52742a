import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addSetupCommands } from '../../cli/setup-commands.ts';
import { runScript } from '../support/run-script.ts';
import { newcomer } from './newcomer.ts';

test.each([
  ['setup --token SECRET', 'set DISCORD_BOT_TOKEN'],
  ['doctor --token=SECRET', 'set DISCORD_BOT_TOKEN'],
  ['setup --endpoint SECRET', 'a whole address'],
  ['setup --server SECRET', 'Copy Server ID'],
])('%s is refused without repeating the value', async (line, advice) => {
  const program = new Command().exitOverride();
  addSetupCommands(program);
  const parsed = program.parseAsync(line.split(' '), { from: 'user' });
  await expect(parsed).rejects.toThrow(new RegExp(`^(?!.*SECRET).*${advice}`));
});

test('the command line exits with 2 without a token, 0 after setup, and 1 when doctor finds a fault', async () => {
  const { discord, environment, folder, saved } = await newcomer();
  const snapwar = (args, settings = environment) => runScript('snapwar.ts', args, folder, settings);

  expect(await snapwar(['setup'], { DISCORD_API_URL: environment.DISCORD_API_URL })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^error: no bot token was given.*\n$/),
  });
  expect(await snapwar(['setup', '--no-emojis'])).toMatchObject({ code: 0, stderr: '' });
  expect(saved().DISCORD_PUBLIC_KEY).toBe(discord.details.verify_key);
  discord.commands.global.pop();
  expect(await snapwar(['doctor'])).toMatchObject({ code: 1, stdout: expect.stringContaining('1 to fix') });
});
