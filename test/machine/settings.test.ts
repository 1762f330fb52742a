import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { allowedServersFrom, publicKeyFrom, readSettings, saveSetting } from '../../machine/settings.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { newFolder } from '../support/temporary.ts';

let file: string;
beforeEach(() => {
  file = join(newFolder(), '.env');
});

describe('readSettings', () => {
  test.each([
    ['plain lines', 'A=1\nB=x y\n'],
    ['CRLF', 'A=1\r\nB=x y\r\n'],
    ['CR', 'A=1\rB=x y'],
    ['spaces', '  A = 1  \n\n\tB=\u00a0x y \n'],
    ['quotes', `A="1"\nB=' x y '\n`],
    ['curly quotes', 'A=“1”\nB=‘x y’\n'],
    ['comments', '# A=2\nA=1 # one\nB="x y" # "two"\nC= # none\n'],
    ['export', 'export A=1\nexport B="x y"\n'],
    ['a repeated name', 'A=2\nA=1\nB=x y\nB=\n'],
    ['a byte-order mark', '\ufeffA=1\nB=x y\n'],
  ])('reads %s', (_, contents) => {
    writeFileSync(file, contents);
    expect(readSettings({}, file)).toEqual({ A: '1', B: 'x y' });
  });

  test.each([
    ['UTF-16', Buffer.from('\ufeffA=1\r\nB=x y\r\n', 'utf16le')],
    ['big-endian UTF-16', Buffer.from('\ufeffA=1\r\nB=x y\r\n', 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from('A=1\r\nB=x y\r\n', 'utf16le')],
    ['UTF-16 appended to UTF-8', Buffer.concat([Buffer.from('A=1\n'), Buffer.from('B=x y\r\n', 'utf16le')])],
    ['Latin-1', Buffer.from('# clé\nA=1\nB=x y\n', 'latin1')],
  ])('refuses %s by name, and does not save over it', (_, contents) => {
    writeFileSync(file, contents);
    expect(() => readSettings({}, file)).toThrow(`${file} is not UTF-8 text: save it again as UTF-8`);
    expect(() => saveSetting('B', 'new', file)).toThrow('is not UTF-8');
  });

  test('keeps a # or = that is part of a value', () => {
    writeFileSync(file, 'A=https://example.com/?a=b#privacy\nB="x # y"\n');
    expect(readSettings({}, file)).toEqual({ A: 'https://example.com/?a=b#privacy', B: 'x # y' });
  });

  test.each(['C:\\new\\root', 'https://example.com/a%20b%23', '100%'])('keeps %s as it is', (value) => {
    writeFileSync(file, `A="${value}"#note\nB=${value}\n`);
    expect(readSettings({}, file)).toEqual({ A: value, B: value });
  });

  test('reads on past a quote that is never closed', () => {
    writeFileSync(file, 'A="1\nB=2"\n');
    expect(Object.keys(readSettings({}, file))).toEqual(['A', 'B']);
  });

  test('prefers the environment, unless it is blank', () => {
    writeFileSync(file, 'A=file\nB=file\n');
    expect(readSettings({ A: ' "shell"\r', B: '' }, file)).toEqual({ A: 'shell', B: 'file' });
  });

  test('needs no file, and passes over a folder of that name', () => {
    expect(readSettings({ A: '1' }, file)).toEqual({ A: '1' });
    mkdirSync(file);
    expect(readSettings({ A: '1' }, file)).toEqual({ A: '1' });
  });
});

describe('saveSetting', () => {
  test.each([
    ['# note\nA=1', '# note\nA=1\nB=new\n'],
    ['A = "1"\r\n\r\nB=\r\n# B=old\r\n', 'A = "1"\r\n\r\nB=new\r\n# B=old\r\n'],
    ['B=old\nBB=1\nexport B=older\n', 'B=new\nBB=1\nB=new\n'],
    ['\ufeff# clé\r\n', '# clé\r\nB=new\r\n'],
  ])('changes only its own line of %j', (before, after) => {
    writeFileSync(file, before);
    saveSetting('B', 'new', file);
    expect(readFileSync(file, 'utf8')).toBe(after);
  });

  test.skipIf(process.platform === 'win32')('creates a file that only its owner can read', () => {
    saveSetting('B', 'new', file);
    expect(readFileSync(file, 'utf8')).toBe('B=new\n');
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test.skipIf(process.platform === 'win32')('makes a file private when the token goes into it', () => {
    writeFileSync(file, 'A=1\n', { mode: 0o644 });
    saveSetting('DISCORD_BOT_TOKEN', 'secret', file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test('names a file that cannot be written', () => {
    mkdirSync(file);
    expect(() => saveSetting('B', 'new', file)).toThrow(`B cannot be saved in ${file} (EISDIR)`);
  });
});

describe('publicKeyFrom', () => {
  test('takes 64 hex digits in either case', () => {
    expect(publicKeyFrom({ DISCORD_PUBLIC_KEY: 'aB'.repeat(32) })).toBe('ab'.repeat(32));
  });

  test.each([
    [undefined, 'is not set'],
    ['123456789012345678', 'application id'],
    [`${'M'.repeat(26)}.abcdef.${'x'.repeat(38)}`, 'bot token'],
    ['a'.repeat(63), '64 hexadecimal digits'],
    ['g'.repeat(64), '64 hexadecimal digits'],
  ])('refuses %s in one line that says where the key is, without the value', (key, cause) => {
    const read = () => publicKeyFrom({ DISCORD_PUBLIC_KEY: key });
    expect(read).toThrow(UsageError);
    expect(read).toThrow(new RegExp(`^(?!.*${key}).*${cause}.*General Information.*$`));
  });
});

describe('allowedServersFrom', () => {
  const [A, B] = ['900000000000000001', '1200000000000000002'];

  test.each([
    ['', undefined],
    [A, [A]],
    [`${A},${B}`, [A, B]],
    [` ${A} , ${B}, ${A}, # ours`, [A, B]],
    [`${A} ${B}`, [A, B]],
    [`${A};${B}`, [A, B]],
    [`"${A}", "${B}"`, [A, B]],
    [`["${A}", "${B}"]`, [A, B]],
  ])('reads ALLOWED_SERVERS=%s', (line, servers) => {
    writeFileSync(file, `ALLOWED_SERVERS=${line}\n`);
    expect(allowedServersFrom(readSettings({}, file))).toEqual(servers);
  });

  test.each([
    [',', 'Copy Server ID'],
    ['My Server', 'Copy Server ID'],
    [`${A},9000000000`, 'Copy Server ID'],
    ['9.00000000000000E+17', 'Copy Server ID'],
    [Array.from({ length: 81 }, (_, n) => BigInt(A) + BigInt(n)).join(), 'at most 80 ids, not 81'],
  ])('refuses a list that would shut out or let in the wrong servers (%#)', (ALLOWED_SERVERS, advice) => {
    expect(() => allowedServersFrom({ ALLOWED_SERVERS })).toThrow(advice);
  });
});
