import { replaySnap } from '../../../core/games/record.ts';
import type { SnapEnd } from '../../../core/games/snap-events.ts';
import { standingRows, verdictLine } from '../../discord/views/final.ts';
import { type Look, small } from '../../discord/views/message.ts';
import { fitName } from '../../discord/views/names.ts';
import { newsLines } from './round-view.ts';
import { type Round, roundsOf } from './rounds.ts';
import type { StoredScript } from './state.ts';

export function snapEnding(look: Look, script: StoredScript): string[] {
  const { lines } = look;
  const rounds = roundsOf(script);
  const { counts, pool, winners, reason } = [...replaySnap(script)].at(-1) as SnapEnd;
  const wentOut = rounds.at(-1)?.outcomes.filter(({ type }) => type === 'out') ?? [];
  return [
    verdictLine(look, winners, reason === 'stopped'),
    '',
    ...standingRows(look, counts, lines.cards),
    ...(pool > 0 ? [`${lines.round.pool} · ${lines.cards(pool)}`] : []),
    '',
    lines.final[reason](script.played),
    ...fastestLine(
      look,
      rounds.filter(({ flip }) => !script.guessed.includes(flip.round)),
    ),
    ...newsLines(look, wentOut).map(small),
  ];
}

function fastestLine({ lines, names }: Look, rounds: Round[]): string[] {
  const [fastest] = rounds
    .flatMap(({ outcomes: [won] }) =>
      won?.type === 'snap' ? won.shouts.filter(({ seat }) => seat === won.seat) : [],
    )
    .sort((one, other) => (one.ms ?? 0) - (other.ms ?? 0));
  return fastest?.ms
    ? [`⚡ ${lines.final.fastest(fitName(names[fastest.seat] ?? ''), lines.seconds(fastest.ms))}`]
    : [];
}
