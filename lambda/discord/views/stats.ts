import type { Leader } from '../../referee/leaderboard.ts';
import type { List, Stats } from '../../referee/ports.ts';
import type { Lines } from '../languages/en.ts';
import type { Request } from '../request.ts';
import { COLOUR, column, type Message, message } from './message.ts';
import { fitLine, toldApart } from './names.ts';

const ID_DIGITS = 4;

export function statsView(
  { kinds, lines }: Pick<Request, 'kinds' | 'lines'>,
  name: string,
  stats: Stats,
  places: Partial<Record<List['by'], { place: number; score: number } | null>>,
): Message {
  const placed = listsIn(lines).flatMap(({ by, title, show }) => {
    const entry = places[by];
    return entry ? [{ name: title, value: `${lines.stats.place(entry.place)} · ${show(entry.score)}` }] : [];
  });
  return message({
    title: fitLine(name, lines.stats.title),
    color: COLOUR.table,
    fields: [...kinds.flatMap(({ views }) => views.stats(lines, stats)), ...placed],
  });
}

export function leaderboardView(
  lines: Lines,
  month: string | null,
  wins: Leader[],
  fastest: Leader[],
): Message {
  // People have no seats here, so twins are marked with the ends of their ids, alike on both lists.
  const people = [...new Map([...wins, ...fastest].map(({ user, name }) => [user, name]))];
  const distinct = toldApart(
    people.map(([, name]) => name),
    (index) => people[index]?.[0].slice(-ID_DIGITS) ?? '',
  );
  const names = new Map(people.map(([user], index) => [user, distinct[index] ?? '']));
  const fields = listsIn(lines).map(({ by, title, show }) => {
    const rows = { wins, fastest }[by].map(({ user, score }, _, leaders) => {
      const place = 1 + leaders.findIndex((leader) => leader.score === score);
      return fitLine(names.get(user) ?? '', (name) => `${column(place, 2)} **${name}** · ${show(score)}`);
    });
    return { name: title, value: rows.join('\n') };
  });
  return message({
    title: month ? `${lines.stats.leaderboard} · ${lines.month(month)}` : lines.stats.leaderboard,
    color: COLOUR.gold,
    fields: fields.filter(({ value }) => value),
    ...(fastest.length > 0 && { footer: { text: lines.stats.speedRule } }),
  });
}

function listsIn({
  stats,
  seconds,
}: Lines): { by: List['by']; title: string; show(score: number): string }[] {
  return [
    { by: 'wins', title: `🏆 ${stats.mostWins}`, show: stats.winCount },
    { by: 'fastest', title: `⚡ ${stats.fastest}`, show: seconds },
  ];
}
