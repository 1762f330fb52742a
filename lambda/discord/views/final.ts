import type { APIEmbed } from 'discord.js';
import type { Standing } from '../../../core/games/standings.ts';
import type { Replay } from '../../referee/ports.ts';
import type { ShownKind } from '../shown-kind.ts';
import { COLOUR, code, column, type Look, small } from './message.ts';
import { fitLine, fitName } from './names.ts';

/** The only frame that shows the seed. */
export function finalEmbed({ views }: ShownKind, look: Look, { script, seed }: Replay): APIEmbed {
  const { final } = look.lines;
  return {
    title: final.title,
    description: [...views.ending(look, script), small(`${final.seed} ${code(seed)}`)].join('\n'),
    color: COLOUR.gold,
  };
}

export function verdictLine(
  { lines: { final }, names }: Look,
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
  { lines, names }: Look,
  { resigned, played }: { resigned?: number; played: number },
): string | undefined {
  return resigned === undefined ? undefined : lines.final.resigned(fitName(names[resigned] ?? ''), played);
}
