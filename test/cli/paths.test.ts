import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addGameCommands } from '../../cli/game-commands.ts';
import { filePath, folderPath } from '../../cli/paths.ts';
import { addServerCommands } from '../../cli/server-commands.ts';
import { addConnectCommand, addSetupCommands } from '../../cli/setup-commands.ts';
import { newStore } from '../../home/storage/sqlite/store.ts';
import { exportStore } from '../../home/transfer/export.ts';
import { readExport } from '../../home/transfer/export-file.ts';
import { writeExport } from '../home/operate.ts';
import { stats } from '../home/transfer/rows.ts';
import { newFolder } from '../support/temporary.ts';

test('every flag and argument that names a file or a folder is parsed as one', () => {
  const program = new Command();
  for (const add of [addGameCommands, addServerCommands, addConnectCommand, addSetupCommands]) add(program);
  const inputs = program.commands.flatMap(({ options, registeredArguments }) => [
    ...options.map(({ flags, parseArg }) => [flags, parseArg]),
    ...registeredArguments.map((argument) => [`<${argument.name()}>`, argument.parseArg]),
  ]);
  const parsersOf = (pattern) => new Set(inputs.filter(([name]) => pattern.test(name)).map(([, by]) => by));
  expect(parsersOf(/<(dir|folder)>/)).toEqual(new Set([folderPath]));
  expect(parsersOf(/<(file|path|record)>/)).toEqual(new Set([filePath]));
});

test.each([
  ['~', homedir()],
  ['~/snapwar-of-a-test', `${homedir()}/snapwar-of-a-test`],
  ['./~/snapwar', './~/snapwar'],
  ['~draft.txt', '~draft.txt'],
  ['my games ~', 'my games ~'],
])('%s is %s', (typed, path) => {
  expect([filePath(typed), folderPath(typed)]).toEqual([path, path]);
});

test('a folder named ~ that an earlier release made is still opened', () => {
  const before = process.cwd();
  process.chdir(newFolder());
  onTestFinished(() => process.chdir(before));
  mkdirSync('~/snapwar', { recursive: true });
  expect([folderPath('~/snapwar'), folderPath('~/other')]).toEqual(['~/snapwar', `${homedir()}/other`]);
});

describe.skipIf(process.platform === 'win32')('on Unix', () => {
  const ROWS = [stats('Zoë')];
  async function rowsAt(path) {
    const rows = [];
    for await (const lines of (await readExport(path)).pages) rows.push(...lines.map(({ raw }) => raw));
    return rows;
  }

  test('what cannot be a folder is refused by name, and a link to one is taken', () => {
    const [file, link, broken] = ['file', 'link', 'broken'].map((name) => join(newFolder(), name));
    writeFileSync(file, '');
    symlinkSync(newFolder(), link);
    symlinkSync('nowhere', broken);
    expect(folderPath(link)).toBe(link);
    for (const path of ['-', '/dev/null', file]) expect(() => folderPath(path)).toThrow('must be a folder');
    for (const path of [broken, `${broken}/`]) expect(() => folderPath(path)).toThrow('leads nowhere');
    expect(() => folderPath('~sue/snapwar')).toThrow('~sue');
    expect(() => folderPath(' ')).toThrow('blank');
  });

  test('an export goes through a link, whether or not its file exists yet', async () => {
    const folder = newFolder();
    const link = join(folder, 'latest');
    symlinkSync('export.jsonl', link);
    for (const rows of [[], ROWS]) await writeExport(link, [rows]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(await rowsAt(join(folder, 'export.jsonl'))).toMatchObject([{ name: { S: ROWS[0].name } }]);

    symlinkSync('loop', join(folder, 'loop'));
    await expect(exportStore(newStore(), join(folder, 'loop'))).rejects.toThrow('ELOOP');
  });

  test('an export is written to a pipe, and read from one', async () => {
    const [pipe, file] = ['pipe', 'file'].map((name) => join(newFolder(), name));
    const rows = Array.from({ length: 1000 }, (_, user) => stats('Bob', 0, String(user)));
    execFileSync('mkfifo', [pipe]);
    await writeExport(file, [rows]);
    const [piped] = await Promise.all([readFile(pipe, 'utf8'), writeExport(pipe, [rows])]);
    expect(piped).toBe(readFileSync(file, 'utf8'));
    expect((await Promise.all([rowsAt(pipe), writeFile(pipe, piped)]))[0]).toHaveLength(rows.length);
  });

  test('a device that never ends is refused', async () => {
    await expect(readExport('/dev/zero')).rejects.toThrow('is not a Snapwar export');
  });
});
