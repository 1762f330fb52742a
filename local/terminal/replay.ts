import { readRecord } from '../../core/games/record-reader.ts';
import { transcript } from '../../core/text/transcript.ts';
import { type Terminal, write } from './terminal.ts';
import { readTextFile } from './text-file.ts';

const RECORD_LIMIT = { bytes: 1024 * 1024, label: '1 MB' };
const VERDICT =
  "The seed fits the record's fingerprint. Compare that with the one on the game's first frame.";

export async function replay(terminal: Terminal, path: string): Promise<void> {
  const record = await readTextFile(terminal, path, RECORD_LIMIT, readRecord);
  await write(terminal, `${transcript(record)}\n${VERDICT}\n`);
}
