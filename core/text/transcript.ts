import { replayParty } from '../games/party.ts';
import { playWar } from '../games/play.ts';
import { type GameRecord, replaySnap } from '../games/record.ts';
import { replayTactics } from '../games/tactics.ts';
import { dailyLines, ruleLine } from './daily-text.ts';
import { partyLines } from './party-text.ts';
import { snapLines } from './snap-text.ts';
import { tacticsLines } from './tactics-text.ts';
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
  if (record.game === 'tactics') {
    yield* [
      `War: mode tactics${record.bots ? `, bots ${record.bots}` : ''}`,
      `Fingerprint: ${record.fingerprint}`,
    ];
    yield* tacticsLines(replayTactics(record), record.names);
    return;
  }
  if (record.game === 'daily') {
    yield* [`Snap daily: rule ${record.rule}`, ruleLine(record.rule)];
    yield* [`Fingerprint: ${record.fingerprint}`, seedLine(record.seed)];
    yield* dailyLines(record, record.names);
    return;
  }
  if (record.game === 'party') {
    const { rounds, pace, rule } = record.options;
    yield `Snap party: people ${record.people}, rounds ${rounds}, pace ${pace}${rule ? `, rule ${rule}` : ''}`;
    if (rule) yield ruleLine(rule);
    yield* [`Fingerprint: ${record.fingerprint}`, seedLine(record.seed)];
    yield* partyLines(replayParty(record), record.names);
    return;
  }
  const { players, rounds, mode, pace, until, bots, rules } = record.options;
  yield `Snap: players ${players}, rounds ${rounds}, mode ${mode}, pace ${pace}, until ${until}, bots ${bots}${rules ? `, rules ${rules}` : ''}`;
  yield `Fingerprint: ${record.fingerprint}`;
  yield* snapLines(replaySnap(record), { names: record.names, race: mode === 'race', shouts: record.shouts });
}
