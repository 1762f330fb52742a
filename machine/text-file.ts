import { isUtf8 } from 'node:buffer';
import { createReadStream, fstatSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import type { Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export const NOT_UTF8 = 'is not UTF-8 text: save it again as UTF-8';

interface Limit {
  bytes: number;
  label: string;
}

/** `/dev/stdin` cannot be opened by name when it is a socket, as it is under many test runners. */
export function isStandardInput(path?: string): boolean {
  return ['-', '/dev/stdin', '/dev/fd/0', '/proc/self/fd/0'].includes(path ?? '');
}

/** Whether writing to `path` would write to standard output, by whichever of its names. */
export function isStandardOutput(path: string): boolean {
  if (path === '-') return true;
  const [named, output] = [statSync(path, { throwIfNoEntry: false }), fstatSync(1)];
  return named?.ino === output.ino && named.dev === output.dev;
}

/** Reads a file, pipe or device, and parses its text. Any failure is one line that names the file. */
export async function readTextFile<T>(
  terminal: Terminal,
  path: string,
  limit: Limit,
  parse: (text: string) => T,
): Promise<T> {
  try {
    return parse(textOf(await readBytes(terminal, path, limit)));
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
    throw new UsageError(`${isStandardInput(path) ? 'standard input' : path}: ${cause}`);
  }
}

async function readBytes(terminal: Terminal, path: string, limit: Limit): Promise<Buffer> {
  const tooBig = new Error(`too big: the limit is ${limit.label}`);
  if (!isStandardInput(path)) {
    const file = await stat(path);
    if (file.isDirectory()) throw new Error('is a directory, not a file');
    if (file.size > limit.bytes) throw tooBig;
  }
  // A pipe or a device has no size, and may never end.
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of isStandardInput(path)
    ? terminal.stdin
    : createReadStream(path, { end: limit.bytes })) {
    length += chunk.length;
    if (length > limit.bytes) throw tooBig;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The decoder for every file that Snapwar reads. It drops a byte-order mark, and throws on anything but UTF-8. */
export function utf8Decoder(): TextDecoder {
  return new TextDecoder('utf-8', { fatal: true });
}

export function textOf(bytes: Buffer): string {
  // UTF-16 with no byte-order mark would pass for UTF-8, with a NUL beside every letter.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(NOT_UTF8);
  return utf8Decoder().decode(bytes);
}
