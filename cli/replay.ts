import { FINGERPRINT_DIGITS } from '../core/cards/random.ts';
import { readRecord } from '../core/games/record-reader.ts';
import { transcript } from '../core/text/transcript.ts';
import { type Terminal, write } from '../machine/terminal.ts';
import { readTextFile } from '../machine/text-file.ts';

/** The largest party is under 1 MB as sent, and about 2 MB once indented. */
const RECORD_LIMIT = { bytes: 8 * 1024 * 1024, label: '8 MB' };
const VERDICT = `The seed fits the record's fingerprint. Compare its first ${FINGERPRINT_DIGITS} digits with those on the game's first frame.`;

export async function replay(terminal: Terminal, path: string): Promise<void> {
  const record = await readTextFile(terminal, path, RECORD_LIMIT, readRecord);
  await write(terminal, `${transcript(record)}\n${VERDICT}\n`);
}
