import { createInterface } from 'node:readline';
import { plainText } from '../core/text/plain-text.ts';
import { type Terminal, write } from '../machine/terminal.ts';
import { UsageError } from '../machine/usage-error.ts';

const LONGEST_ANSWER = 1000;

/** Resolves to the answer as plain text, or to `null` after end of input or Ctrl-C. */
export type Ask = (question: string) => Promise<string | null>;

/** Holds a conversation on a terminal or a pipe. */
export async function withPrompts(terminal: Terminal, converse: (ask: Ask) => Promise<void>): Promise<void> {
  const { stdin, stdout } = terminal;
  const editing = Boolean(stdin.isTTY && stdout.isTTY);
  const reader = createInterface({ input: stdin, output: stdout, terminal: editing, crlfDelay: Infinity });
  // Unlike `question`, the iterator keeps lines that arrive before they are asked for.
  const answers = reader[Symbol.asyncIterator]();
  const tooLong = new UsageError(`an answer must be at most ${LONGEST_ANSWER} characters`);
  let unendedBytes = 0;
  // readline would gather a line that never ends until memory ran out.
  stdin.on('data', (chunk: Buffer) => {
    unendedBytes = chunk.includes('\n') || chunk.includes('\r') ? 0 : unendedBytes + chunk.length;
    if (unendedBytes > 4 * LONGEST_ANSWER) reader.emit('error', tooLong);
  });

  async function ask(question: string): Promise<string | null> {
    // The line editor needs the question only to redraw it.
    reader.setPrompt(question);
    await write(terminal, question);
    const { done, value } = await answers.next();
    if (!done && value.length > LONGEST_ANSWER) throw tooLong;
    const answer = done ? null : plainText(value);
    // A terminal has shown the answer already; anything else gets it here, so the output reads the same.
    if (done || !editing) await write(terminal, `${answer ?? ''}\n`);
    return answer;
  }

  try {
    await converse(ask);
  } finally {
    reader.close();
    stdin.destroy();
  }
}
