import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScript } from '../support/run-script.ts';
import { newFolder } from '../support/temporary.ts';

test('a deploy with nothing set names all that is missing, a line each', async () => {
  const { code, stderr } = await runScript('deploy.ts', [], newFolder(), {});
  expect(code).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^error: DISCORD_PUBLIC_KEY is not set/),
    expect.stringMatching(/^error: no usable AWS credentials.*aws configure/),
    expect.stringMatching(/^error: no AWS region.*AWS_REGION/),
  ]);
});

test('a bot token in place of the key stops the synth with one line that does not show it', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, '.env'), `DISCORD_PUBLIC_KEY="${'M'.repeat(26)}.abcdef.${'x'.repeat(38)}"\r\n`);
  expect(await runScript('app.ts', [], folder, {})).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^(?!.*abcdef)error: DISCORD_PUBLIC_KEY looks like a bot token.*\n$/),
  });
});

test.each([
  ['deploy.ts', ['--bootstrap'], {}, /^error: no AWS region.*\n$/],
  [
    'deploy.ts',
    ['--bootstrap', '--profile', 'spain'],
    {},
    /^error: eu-south-2 has no Lambda Function URLs.*\n$/,
  ],
  ['app.ts', [], { CDK_DEFAULT_REGION: 'ca-west-1' }, /^error: ca-west-1 has no Lambda Function URLs.*\n$/],
])('%s %j stops for the region before CDK makes anything', async (script, flags, settings, line) => {
  const folder = newFolder();
  const keys = 'aws_access_key_id=test\naws_secret_access_key=test';
  const AWS_CONFIG_FILE = join(folder, 'config');
  writeFileSync(AWS_CONFIG_FILE, `[default]\n${keys}\n[profile spain]\n${keys}\nregion=eu-south-2\n`);
  const run = await runScript(script, flags, folder, {
    DISCORD_PUBLIC_KEY: 'ab'.repeat(32),
    AWS_CONFIG_FILE,
    ...settings,
  });
  expect(run).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(line) });
});
