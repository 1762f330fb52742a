import type { Ranked, Stats } from '../../referee/ports.ts';
import type { Lines } from '../languages/en.ts';
import { COLOUR, column, type Message, message } from './message.ts';
import { fitLine } from './names.ts';

export function statsView({ stats: labels, seconds }: Lines, name: string, stats: Stats): Message {
  const rows = [
    [labels.games, stats.games],
    [labels.wins, stats.wins],
    [labels.snaps, stats.snaps],
    [labels.wrongShouts, stats.wrongShouts],
    [labels.best, stats.bestMs === null ? '–' : seconds(stats.bestMs)],
    [labels.mean, stats.snaps === 0 ? '–' : seconds(stats.totalMs / stats.snaps)],
  ];
  return message({
    title: fitLine(name, labels.title),
    color: COLOUR.table,
    fields: [
      { name: '/snap', value: rows.map(([label, value]) => `${label}: **${value}**`).join('\n') },
      { name: '/war', value: labels.war(stats.warsWon, stats.warsLost, stats.warsDrawn) },
    ],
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
