import { createWriteStream } from 'node:fs';
import { readlink, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pipeline as pipe, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { isStandardOutput } from '../../machine/text-file.ts';
import { renameForGood } from '../storage/files.ts';

/** Writes to a file, a pipe, a device or `-`. A name that ends in `.gz` is compressed. */
export async function saveText(path: string, text: AsyncIterable<string>): Promise<void> {
  const content = /\.gz$/i.test(path) ? pipe(Readable.from(text), createGzip(), () => {}) : text;
  if (isStandardOutput(path)) await pipeline(content, process.stdout, { end: false });
  else if (await isStream(path)) await pipeline(content, createWriteStream(path));
  else await replaceFile(path, content);
}

/** Whether saving to `path` would replace something that is there. */
export async function wouldReplace(path: string): Promise<boolean> {
  if (isStandardOutput(path) || (await isStream(path))) return false;
  const found = await stat(path).catch((error) =>
    error.code === 'ENOENT' ? undefined : Promise.reject(error),
  );
  return found !== undefined && (found.size > 0 || !found.isFile());
}

async function isStream(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  return Boolean(found?.isFIFO() || found?.isCharacterDevice());
}

/** The file appears whole or not at all, and only its owner can read it. A link to it stays a link. */
async function replaceFile(path: string, content: AsyncIterable<string | Buffer>): Promise<void> {
  const target = await readlink(path).catch(() => undefined);
  if (target) return replaceFile(resolve(await realpath(dirname(path)), target), content);
  const partial = `${path}.partial`;
  await rm(partial, { force: true });
  try {
    await writeFile(partial, content, { flag: 'wx', mode: 0o600, flush: true });
    await renameForGood(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
