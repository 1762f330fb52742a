import { standingsOf } from '../../../core/games/standings.ts';
import { resignedLine, standingRows, verdictLine } from '../../discord/views/final.ts';
import { type Look, small } from '../../discord/views/message.ts';
import { fastestLines, rankingLines } from '../races.ts';
import { raceOf } from './results.ts';
import { newsLines } from './round-view.ts';
import { playedOut } from './rounds.ts';
import type { StoredScript } from './state.ts';

export function snapEnding(look: Look, script: StoredScript): string[] {
  const { lines } = look;
  const { rounds, end } = playedOut(script);
  const race = raceOf(script, rounds, end);
  const wentOut = rounds.at(-1)?.outcomes.filter(({ type }) => type === 'out') ?? [];
  return [
    verdictLine(look, end.winners, race.isVoid),
    '',
    ...standingRows(look, standingsOf(end.counts, end.resigned), lines.cards),
    ...(end.pool > 0 ? [`${lines.round.pool} · ${lines.cards(end.pool)}`] : []),
    '',
    resignedLine(look, script) ?? lines.final[end.reason](script.played),
    ...fastestLines(look, race),
    ...newsLines(look, wentOut).map(small),
    ...(script.chosen ? rankingLines(lines, race) : []),
  ];
}
