// An export is lines of JSON: a header, one item a line in DynamoDB's own JSON, and a footer with a SHA-256.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as v from 'valibot';
import type { Item } from '../../lambda/store/table.ts';
import { isStandardInput, NOT_UTF8, utf8Decoder } from '../../machine/text-file.ts';
import { itemToJson, parseItemJson } from '../storage/item-json.ts';
import type { Line } from '../storage/sqlite/store.ts';

/** Version 2 added games under way, and the time, and put the header in the checksum. */
const VERSION = 2;
/** Well over DynamoDB's largest item, in base64. */
const MAX_LINE = 1024 * 1024;
const GZIP_FIRST_BYTE = 0x1f;
const NOT_AN_EXPORT = 'is not a Snapwar export';

const header = v.object({
  snapwar: v.literal('export'),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  at: v.optional(v.pipe(v.string(), v.isoTimestamp())),
});
const footer = v.strictObject({ rows: v.number(), sha256: v.string() });

/** Something wrong with an export. Its message follows the file's name. */
export class BadFile extends Error {}

export interface Export {
  /** When it was begun. Version 1 does not say. */
  at?: number;
  /** They can be read once. Only reaching the end proves that they are sound. */
  pages: AsyncGenerator<NumberedLine[]>;
}

export type NumberedLine = Line & { number: number };
type Text = { text: string; number: number };

export async function* exportText(
  pages: AsyncIterable<Item[]> | Item[][],
  at: number,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  let rows = 0;
  const first = `${JSON.stringify({ snapwar: 'export', version: VERSION, at: new Date(at) })}\n`;
  hash.update(first);
  yield first;
  for await (const items of pages) {
    const lines = items.map((item) => `${itemToJson(item)}\n`).join('');
    hash.update(lines);
    rows += items.length;
    yield lines;
  }
  yield `${JSON.stringify({ rows, sha256: hash.digest('hex') })}\n`;
}

/** Reads a file, a pipe or `-`, compressed by gzip or not. `onProgress` goes from 0 to 1, if the size is known. */
export async function readExport(path: string, onProgress?: (done: number) => void): Promise<Export> {
  const pages = textsOf(await bytesOf(path, onProgress));
  const [first, ...others] = (await pages.next()).value ?? [];
  const found = parse(first?.text ?? '');
  if (!v.is(header, found) || found.version > VERSION) {
    await pages.return(undefined);
    const isNewer = Object(found).snapwar === 'export' && Object(found).version > VERSION;
    throw new BadFile(isNewer ? 'is from a newer Snapwar: upgrade to read it' : NOT_AN_EXPORT);
  }
  return {
    at: found.at === undefined ? undefined : Date.parse(found.at),
    pages: checked(found.version > 1 ? `${first?.text}\n` : '', startingWith(others, pages)),
  };
}

async function* checked(hashedHeader: string, pages: AsyncIterable<Text[]>): AsyncGenerator<NumberedLine[]> {
  const hash = createHash('sha256').update(hashedHeader);
  let rows = 0;
  /** The first line that is no item, which must be the footer and the last. */
  let end: Text | undefined;
  for await (const texts of pages) {
    const lines: NumberedLine[] = [];
    for (const { text, number } of texts) {
      if (end) {
        const isWhole = v.is(footer, parse(end.text));
        throw new BadFile(
          isWhole ? `goes on past its end, at line ${number}` : `is damaged at line ${end.number}`,
        );
      }
      const raw = parseItemJson(text);
      if (raw) lines.push({ json: text, raw, number });
      else end = { text, number };
    }
    hash.update(lines.map(({ json }) => `${json}\n`).join(''));
    rows += lines.length;
    yield lines;
  }
  const last = parse(end?.text ?? '');
  if (last === undefined) throw new BadFile(`is cut short, after ${rows} rows: copy or export it again`);
  if (!v.is(footer, last)) throw new BadFile(`is damaged at line ${end?.number}`);
  if (last.rows !== rows)
    throw new BadFile(`is damaged: it holds ${rows} rows, and should hold ${last.rows}`);
  if (last.sha256 !== hash.digest('hex')) throw new BadFile('is damaged or edited: its checksum is wrong');
}

async function bytesOf(path: string, onProgress?: (done: number) => void): Promise<AsyncIterable<Buffer>> {
  const file = isStandardInput(path) ? undefined : await stat(path);
  if (file?.isDirectory()) throw new BadFile('is not a plain file');
  if (!file && process.stdin.isTTY) throw new BadFile('is a terminal: pipe an export in, or name a file');
  async function* counted(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of file ? createReadStream(path) : process.stdin) {
      bytes += chunk.length;
      if (file?.size) onProgress?.(bytes / file.size);
      yield chunk;
    }
  }
  const chunks = counted();
  const first: Buffer = (await chunks.next()).value ?? Buffer.alloc(0);
  const whole = startingWith(first, chunks);
  return first[0] === GZIP_FIRST_BYTE ? pipeline(Readable.from(whole), createGunzip(), () => {}) : whole;
}

/** The lines that are not blank, trimmed. One that runs past `MAX_LINE` comes in pieces, which parse as nothing. */
async function* textsOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Text[], undefined> {
  const decoder = utf8Decoder();
  let rest = '';
  let count = 0;
  const numbered = (lines: string[]): Text[] =>
    lines.map((line) => ({ text: line.trim(), number: ++count })).filter(({ text }) => text);
  try {
    for await (const chunk of chunks) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
      rest = (lines.at(-1) as string).length > MAX_LINE ? '' : (lines.pop() as string);
      const texts = numbered(lines);
      if (texts.length > 0) yield texts;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code.startsWith('Z_'))
      throw new BadFile(`is a damaged gzip file (${message}): copy or export it again`);
    throw code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? new BadFile(`is damaged, or ${NOT_UTF8}`) : error;
  }
  yield numbered([rest]);
}

async function* startingWith<Part>(first: Part, others: AsyncGenerator<Part>): AsyncGenerator<Part> {
  try {
    yield first;
    yield* others;
  } finally {
    await others.return(undefined);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
