import type { Ranked, Stats } from '../../referee/ports.ts';
import type { Lines } from '../languages/en.ts';
import type { Request } from '../request.ts';
import { COLOUR, column, type Message, message } from './message.ts';
import { fitLine } from './names.ts';

export function statsView(
  { kinds, lines }: Pick<Request, 'kinds' | 'lines'>,
  name: string,
  stats: Stats,
): Message {
  return message({
    title: fitLine(name, lines.stats.title),
    color: COLOUR.table,
    fields: kinds.flatMap(({ views }) => views.stats(lines, stats)),
  });
}

export function leaderboardView(
  { stats: labels, seconds }: Lines,
  wins: Ranked[],
  fastest: Ranked[],
): Message {
  const fields = [
    { name: `🏆 ${labels.mostWins}`, value: ranking(wins, labels.winCount) },
    { name: `⚡ ${labels.fastest}`, value: ranking(fastest, seconds) },
  ];
  return message({
    title: labels.leaderboard,
    color: COLOUR.gold,
    fields: fields.filter(({ value }) => value),
  });
}

/** Equal scores share a place. */
function ranking(leaders: Ranked[], show: (score: number) => string): string {
  const rows = leaders.map(({ name, score }) => {
    const place = 1 + leaders.findIndex((leader) => leader.score === score);
    return fitLine(name, (fitted) => `${column(place, 2)} **${fitted}** · ${show(score)}`);
  });
  return rows.join('\n');
}
