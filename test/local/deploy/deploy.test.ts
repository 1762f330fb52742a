import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScript } from '../../support/run-script.ts';
import { newFolder } from '../../support/temporary.ts';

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
