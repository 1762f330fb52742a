import type { Readable, Writable } from 'node:stream';
import { plainJson } from '../core/text/plain-text.ts';

/** The streams of `process`. */
export interface Terminal {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
}

/** Resolves once the text is written, so that a slow or closed pipe holds back the next game. */
export function write({ stdout }: Terminal, text: string): Promise<void> {
  return new Promise((resolve) => stdout.write(text, () => resolve()));
}

export function printLines(terminal: Terminal, lines: Iterable<string>): Promise<void> {
  return write(terminal, `${[...lines].join('\n')}\n`);
}

export function printJson(terminal: Terminal, values: Iterable<unknown>): Promise<void> {
  return printLines(terminal, Array.from(values, plainJson));
}
