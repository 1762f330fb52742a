import { replayParty } from '../games/party.ts';
import { playWar } from '../games/play.ts';
import { type GameRecord, replaySnap } from '../games/record.ts';
import { partyLines } from './party-text.ts';
import { snapLines } from './snap-text.ts';
import { warLines } from './war-text.ts';
import { seedLine } from './wording.ts';

/** The terminal's text of a whole recorded game. */
export function transcript(record: GameRecord): string {
  return `${[...recordLines(record)].join('\n')}\n`;
}

function* recordLines(record: GameRecord): Generator<string> {
  if (record.game === 'war') {
    yield* ['War', `Fingerprint: ${record.fingerprint}`];
    yield* warLines(playWar({ seed: record.seed }), record.names);
    return;
  }
  if (record.game === 'party') {
    yield `Snap party: people ${record.people}, rounds ${record.options.rounds}, pace ${record.options.pace}`;
    yield* [`Fingerprint: ${record.fingerprint}`, seedLine(record.seed)];
    yield* partyLines(replayParty(record), record.names);
    return;
  }
  const { players, rounds, mode, pace, until, bots, rules } = record.options;
  yield `Snap: players ${players}, rounds ${rounds}, mode ${mode}, pace ${pace}, until ${until}, bots ${bots}${rules ? `, rules ${rules}` : ''}`;
  yield `Fingerprint: ${record.fingerprint}`;
  yield* snapLines(replaySnap(record), { names: record.names, race: mode === 'race', shouts: record.shouts });
}
