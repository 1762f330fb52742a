import { standingsOf } from '../../../core/games/standings.ts';
import { resignedLine, standingRows, verdictLine } from '../../discord/views/final.ts';
import type { Look } from '../../discord/views/message.ts';
import { fitName } from '../../discord/views/names.ts';
import { fastestLines, rankingLines } from '../races.ts';
import { raceOf } from './results.ts';
import { playedOut } from './rounds.ts';
import type { StoredScript } from './state.ts';

export function snapEnding(look: Look, script: StoredScript): string[] {
  const { lines } = look;
  const { rounds, end } = playedOut(script);
  const race = raceOf(script, rounds, end);
  const out = look.names.filter((_, seat) => end.counts[seat] === 0).map((name) => fitName(name));
  const { reason } = end;
  const why =
    reason === 'first-out'
      ? lines.final[reason](out.join(', '), script.played)
      : lines.final[reason](script.played);
  return [
    verdictLine(look, end.winners, race.isVoid),
    '',
    ...standingRows(look, standingsOf(end.counts, end.resigned), lines.cards),
    ...(end.pool > 0 ? [`${lines.round.pool} · ${lines.cards(end.pool)}`] : []),
    '',
    resignedLine(look, script) ?? why,
    ...fastestLines(look, race),
    ...(script.chosen ? rankingLines(lines, race) : []),
  ];
}
