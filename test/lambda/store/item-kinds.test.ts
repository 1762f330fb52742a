import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { KEY_SHAPES } from '../../../lambda/store/item-kind.ts';
import { ITEM_KINDS, recognize } from '../../../lambda/store/item-kinds.ts';
import type { Key } from '../../../lambda/store/table.ts';

const sources = readdirSync('lambda', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => ({ name, text: readFileSync(`lambda/${name}`, 'utf8') }));

test('every shape of key that the bot can make has its kind declared', async () => {
  for (const { name, text } of sources) if (text.includes('keyShape(')) await import(resolve('lambda', name));
  const named = ({ pk, sk }) => `${pk} ${sk}`;
  expect(ITEM_KINDS.map(({ key }) => named(key)).sort()).toEqual(KEY_SHAPES.map(named).sort());
});

test('no key is spelled out by hand', () => {
  expect(sources.filter(({ text }) => /\b[ps]k: ['`]/.test(text)).map(({ name }) => name)).toEqual([]);
});

test.each(ITEM_KINDS)('a key of the shape $key.pk, $key.sk is taken for no other', (kind) => {
  const names = [...`${kind.key.pk}${kind.key.sk}`.matchAll(/<(\w+)>/g)].map(([, name]) => name);
  const key = (kind.key as unknown as (...parts: string[]) => Key)(...names.map((_, index) => String(index)));
  const parts = Object.fromEntries(names.map((name, index) => [name, String(index)]));
  expect(recognize(key)).toEqual({ kind, parts });
});

test("a slot may have any name, and format 2's presser has no channel", () => {
  expect(recognize({ pk: 'daily#1#2#3', sk: 'holder' })?.parts).toEqual({ slot: 'daily#1#2#3' });
  expect(recognize({ pk: 'game#1', sk: 'presser#2' })?.parts).toEqual({ game: '1', user: '2' });
  expect(recognize({ pk: 'game#1', sk: 'other' })).toBeUndefined();
});

test('the bundle that answers a press holds no declaration', async () => {
  const { outputFiles } = await build({
    entryPoints: ['lambda/interactions.ts'],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    splitting: true,
    outdir: 'unwritten',
    packages: 'external',
  });
  const bundle = outputFiles.map(({ text }) => text).join('');
  expect(bundle).toContain('stats#<server>');
  expect(bundle).not.toContain('ifBothHold');
});
