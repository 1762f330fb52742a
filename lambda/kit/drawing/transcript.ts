import { fingerprint } from '../../../core/cards/random.ts';
import { type GameRecord, recordFormat } from '../../../core/games/record.ts';
import { lazy } from '../../door/index.ts';

const transcriptText = lazy(() => import('../../../core/text/transcript.ts'));

type Unsealed<Record> = Record extends GameRecord ? Omit<Record, 'format' | 'fingerprint'> : never;

/** The terminal's text of a game, and the record that `snapwar replay` reads. No frame needs that code. */
export async function transcriptOf(
  played: Unsealed<GameRecord>,
): Promise<{ text: string; record: GameRecord }> {
  const { transcript } = await transcriptText();
  const record: GameRecord = {
    format: recordFormat(played),
    fingerprint: fingerprint(played.seed),
    ...played,
  };
  return { text: transcript(record), record };
}
