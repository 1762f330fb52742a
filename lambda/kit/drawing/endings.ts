// The rows that tell how a game ended.
import type { Standing } from '../../../core/games/standings.ts';
import { code, column, fitLine, fitName, type Look, small } from '../../door/index.ts';
import type { KitLines } from '../lines/en.ts';
import { fastestOf, listsOf, type Race, rankingOf } from '../scoring/races.ts';

export function verdictLine(
  { lines: { final }, names }: Look<KitLines>,
  winners: number[],
  wasStopped = false,
): string {
  const [winner = 0] = winners;
  const verdict = final[wasStopped ? 'ahead' : 'wins'](fitName(names[winner] ?? ''));
  return `${wasStopped ? '🛑' : '🏆'} **${winners.length === 1 ? verdict : final.tie}**`;
}

export function standingRows(
  { names }: Look,
  standings: Standing[],
  show: (points: number) => string,
): string[] {
  const digits = String(standings.at(-1)?.place ?? '').length;
  return standings.map(({ seat, place, points }) =>
    fitLine(names[seat] ?? '', (name) => `${column(place, digits)} **${name}** · ${show(points)}`),
  );
}

export function resignedLine(
  { lines, names }: Look<KitLines>,
  { resigned, played }: { resigned?: number; played: number },
): string | undefined {
  return resigned === undefined ? undefined : lines.final.resigned(fitName(names[resigned] ?? ''), played);
}

/** Whoever plays a party alone has no such line. */
export function verdictLines(look: Look<KitLines>, { verdict: { kind, leaders } }: Race): string[] {
  return leaders.length > 0 ? [verdictLine(look, leaders, kind === 'void'), ''] : [];
}

export function rankingLines({ final }: KitLines, race: Race): string[] {
  if (race.people === 0) return [];
  const ranking = rankingOf(race);
  const isForSpeedAlone =
    ranking !== 'ranked' && listsOf(race).speed && race.wasReset !== undefined && race.shouts.length > 0;
  const speed = isForSpeedAlone ? [small(final.speedAlone)] : [];
  // A void game's own line says that it does not count.
  if (ranking === 'void') return speed;
  const options = race.unrankedOptions.map(code).join(', ');
  return [small(ranking === 'unrankedOptions' ? final[ranking](options) : final[ranking]), ...speed];
}

export function fastestLines({ lines, names }: Look<KitLines>, race: Race): string[] {
  const fastest = fastestOf(race);
  return fastest
    ? [`⚡ ${lines.final.fastest(fitName(names[fastest.seat] ?? ''), lines.seconds(fastest.ms))}`]
    : [];
}
