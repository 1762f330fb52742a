import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { type FileHandle, open, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as v from 'valibot';
import type { Item } from '../../lambda/store/table.ts';
import { decoderFor, isStandardInput, isStandardOutput } from '../../machine/text-file.ts';
import { itemFromJson, itemToJson } from '../storage/item-json.ts';

// An export is lines of JSON: a header, one item a line in DynamoDB's own JSON, and a footer with the
// SHA-256 of the items' lines. Items of one partition are next to each other.

const VERSION = 1;
/** Well over DynamoDB's largest item, in base64. */
const MAX_LINE = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;
const NOT_AN_EXPORT = 'is not a Snapwar export';

const header = v.object({
  snapwar: v.literal('export'),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const footer = v.strictObject({ rows: v.number(), sha256: v.string() });

/** Something wrong with an export. Its message follows the file's name. */
export class BadFile extends Error {}

/** Writes to a file, a pipe or a device, and returns the number of rows. */
export async function writeExport(path: string, pages: AsyncIterable<Item[]>): Promise<number> {
  let rows = 0;
  async function* text(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    yield lineOf({ snapwar: 'export', version: VERSION });
    for await (const items of pages) {
      const lines = items.map((item) => `${itemToJson(item)}\n`).join('');
      hash.update(lines);
      rows += items.length;
      yield lines;
    }
    yield lineOf({ rows, sha256: hash.digest('hex') });
  }

  if (isStandardOutput(path)) await pipeline(text, process.stdout, { end: false });
  else if (await isStream(path)) await pipeline(text, createWriteStream(path));
  else await replaceFile(path, text());
  return rows;
}

/** Opens an export to be read more than once. A pipe cannot be, so it is copied to a file with no name. */
export async function openExport(path: string): Promise<FileHandle> {
  if (!isStandardInput(path) && !(await isStream(path))) return openFile(path);
  const name = join(tmpdir(), `snapwar-${randomUUID()}`);
  const copy = await open(name, 'wx+', 0o600);
  try {
    await rm(name);
    const source = isStandardInput(path) ? process.stdin : createReadStream(path);
    let isExport = false;
    for await (const chunk of source) {
      await copy.appendFile(chunk);
      // Anything else might go on until it had filled the disk.
      if (isExport || (await copy.stat()).size < CHUNK_BYTES) continue;
      isExport = (await versionOf(linesOf(copy))) !== undefined;
      if (!isExport) throw new BadFile(NOT_AN_EXPORT);
    }
    return copy;
  } catch (error) {
    await copy.close();
    throw error;
  }
}

/** Reads from the start. Only reaching the end proves that the items are sound. */
export async function* readExport(file: FileHandle): AsyncGenerator<{ item: Item; line: number }> {
  const lines = linesOf(file);
  const version = await versionOf(lines);
  if (version === undefined) throw new BadFile(NOT_AN_EXPORT);
  if (version > VERSION)
    throw new BadFile(`is from a newer Snapwar (export version ${version}): upgrade to import it`);
  const hash = createHash('sha256');
  let rows = 0;
  for await (const { text, line } of lines) {
    const item = itemFromJson(text);
    if (item) {
      hash.update(`${text}\n`);
      rows++;
      yield { item, line };
      continue;
    }
    const value = parse(text);
    const next = await lines.next();
    if (!v.is(footer, value)) {
      if (next.done && value === undefined) break;
      throw new BadFile(`is damaged at line ${line}`);
    }
    if (!next.done) throw new BadFile(`goes on past its end, at line ${next.value.line}`);
    if (value.rows !== rows)
      throw new BadFile(`is damaged: it holds ${rows} rows, and should hold ${value.rows}`);
    if (value.sha256 !== hash.digest('hex')) throw new BadFile('is damaged or edited: its checksum is wrong');
    return;
  }
  throw new BadFile(`is cut short, after ${rows} rows: copy or export it again`);
}

async function isStream(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  return Boolean(found?.isFIFO() || found?.isCharacterDevice());
}

async function openFile(path: string): Promise<FileHandle> {
  if (!(await stat(path)).isFile()) throw new BadFile('is not a plain file');
  return open(path);
}

/** The file appears whole or not at all, and only its owner can read it. A link to it stays a link. */
async function replaceFile(path: string, text: AsyncIterable<string>): Promise<void> {
  await checkReplaceable(path);
  const target = await readlink(path).catch(() => undefined);
  if (target) return replaceFile(resolve(await realpath(dirname(path)), target), text);
  const partial = `${path}.partial`;
  await rm(partial, { force: true });
  try {
    await writeFile(partial, text, { flag: 'wx', mode: 0o600, flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** A slip of the tab key must not cost someone their `.env`. */
async function checkReplaceable(path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const file = await openFile(path);
  const version = await versionOf(linesOf(file)).finally(() => file.close());
  if (version === undefined) throw new BadFile('already exists, and is not an export: choose another name');
}

async function versionOf(lines: ReturnType<typeof linesOf>): Promise<number | undefined> {
  const first = parse((await lines.next()).value?.text ?? '');
  return v.is(header, first) ? first.version : undefined;
}

/** The lines that are not blank, trimmed. One that runs past `MAX_LINE` comes in pieces, which parse as nothing. */
async function* linesOf(file: FileHandle): AsyncGenerator<{ text: string; line: number }, undefined> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  await file.read(buffer, 0, 2, 0);
  const decoder = decoderFor(buffer.subarray(0, 2));
  let rest = '';
  let line = 0;
  for (let position = 0, isOver = false; !isOver; ) {
    const { bytesRead } = await file.read(buffer, 0, CHUNK_BYTES, position);
    position += bytesRead;
    isOver = bytesRead === 0;
    const texts = (rest + decoder.decode(buffer.subarray(0, bytesRead), { stream: !isOver })).split('\n');
    rest = isOver || (texts.at(-1) as string).length > MAX_LINE ? '' : (texts.pop() as string);
    for (const text of texts) {
      line++;
      if (text.trim()) yield { text: text.trim(), line };
    }
  }
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
