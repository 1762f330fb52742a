import { fingerprint } from '../../core/cards/random.ts';
import { type GameRecord, recordFormat } from '../../core/games/record.ts';
import { transcript } from '../../core/text/transcript.ts';

type Unsealed<Record> = Record extends GameRecord ? Omit<Record, 'format' | 'fingerprint'> : never;

/** The terminal's text of a game, and the record that `snapwar replay` reads. */
export function transcriptOf(played: Unsealed<GameRecord>): { text: string; record: GameRecord } {
  const record: GameRecord = {
    format: recordFormat(played),
    fingerprint: fingerprint(played.seed),
    ...played,
  };
  return { text: transcript(record), record };
}
