import type { APIEmbed } from 'discord.js';
import type { Replay } from '../../referee/ports.ts';
import type { ShownKind } from '../shown-kind.ts';
import { COLOUR, code, type Look, small } from './message.ts';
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

/** A row for each seat, the highest score first. Equal scores share a place. */
export function standingRows({ names }: Look, scores: number[], show: (score: number) => string): string[] {
  return scores
    .map((score, seat) => ({ score, seat, place: 1 + scores.filter((other) => other > score).length }))
    .sort((one, other) => one.place - other.place)
    .map(({ score, seat, place }) =>
      fitLine(names[seat] ?? '', (name) => `${code(place)} **${name}** · ${show(score)}`),
    );
}
