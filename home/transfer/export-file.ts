import { createHash } from 'node:crypto';
import { type FileHandle, open, rename, rm, stat } from 'node:fs/promises';
import * as v from 'valibot';
import type { Item } from '../../lambda/store/dynamo.ts';

// An export is lines of JSON: a header, one item a line in DynamoDB's own JSON, and a footer with the
// SHA-256 of the items' lines. Items of one partition are next to each other.

const VERSION = 1;
/** Well over DynamoDB's largest item, in base64. */
const MAX_LINE = 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

const header = v.object({
  snapwar: v.literal('export'),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const footer = v.strictObject({ rows: v.number(), sha256: v.string() });
const key = v.strictObject({ S: v.string() });
const row = v.objectWithRest({ pk: key, sk: key }, v.looseObject({}));

/** Something wrong with an export. Its message follows the file's name. */
export class BadFile extends Error {}

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeExport(path: string, pages: AsyncIterable<Item[]>): Promise<number> {
  await checkReplaceable(path);
  const partial = `${path}.partial`;
  await rm(partial, { force: true });
  const file = await open(partial, 'wx', 0o600);
  try {
    const hash = createHash('sha256');
    let rows = 0;
    await file.appendFile(lineOf({ snapwar: 'export', version: VERSION }));
    for await (const items of pages) {
      const text = items.map(lineOf).join('');
      hash.update(text);
      rows += items.length;
      await file.appendFile(text);
    }
    await file.appendFile(lineOf({ rows, sha256: hash.digest('hex') }));
    await file.sync();
    await file.close();
    await rename(partial, path);
    return rows;
  } catch (error) {
    await file.close();
    await rm(partial, { force: true });
    throw error;
  }
}

/** Opens a file to be read more than once, which a pipe cannot be. */
export async function openExport(path: string): Promise<FileHandle> {
  if (!(await stat(path)).isFile()) throw new BadFile('is not a plain file');
  return open(path);
}

/** Reads from the start. Only reaching the end proves that the items are sound. */
export async function* readExport(file: FileHandle): AsyncGenerator<{ item: Item; line: number }> {
  const lines = linesOf(file);
  const version = await versionOf(lines);
  if (version === undefined) throw new BadFile('is not a Snapwar export');
  if (version > VERSION)
    throw new BadFile(`is from a newer Snapwar (export version ${version}): upgrade to import it`);
  const hash = createHash('sha256');
  let rows = 0;
  for await (const { text, line } of lines) {
    const value = parse(text);
    if (v.is(row, value)) {
      hash.update(`${text}\n`);
      rows++;
      yield { item: value as unknown as Item, line };
      continue;
    }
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

/** A slip of the tab key must not cost someone their `.env`. */
async function checkReplaceable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const file = await openExport(path);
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
  await file.read(buffer, 0, 1, 0);
  // PowerShell's > saves UTF-16, and begins it with this byte.
  const decoder = new TextDecoder(buffer[0] === 0xff ? 'utf-16le' : 'utf-8');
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
  const json = JSON.stringify(value, (_, part) =>
    part?.B instanceof Uint8Array ? { B: Buffer.from(part.B).toString('base64') } : part,
  );
  return `${json}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text, (name, part) =>
      name === 'B' && typeof part === 'string' ? Buffer.from(part, 'base64') : part,
    );
  } catch {
    return undefined;
  }
}
