import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

const SNAPWAR = ['--import', 'tsx', 'bin/snapwar.ts'];

test.each([
  [['snap', '4', '9', '--sed\x1b'], "error: unknown option '--sed' (Did you mean --seed?)\n"],
  [['replay', 'no\x1b\nfile'], 'error: no file: no such file or directory\n'],
])('%j exits with 2 and one plain line', (args, stderr) => {
  const result = spawnSync(process.execPath, [...SNAPWAR, ...args], { encoding: 'utf8' });
  expect(result).toMatchObject({ status: 2, stdout: '', stderr });
});

test.each([
  ['its reader closes the pipe', 'y\n'.repeat(20_000), (child) => child.stdout.destroy()],
  ['the answer is no, though its input stays open', 'A\nB\nn\n', () => {}],
])('war ends quietly when %s', async (_, input, interfere) => {
  const child = spawn(process.execPath, [...SNAPWAR, 'war']);
  child.stdin.write(input);
  child.stdout.once('data', () => interfere(child));
  expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
});
