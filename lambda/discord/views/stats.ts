import type { APIEmbedField } from 'discord.js';
import { column } from '../../drawing/message.ts';
import { fitLine, toldApart } from '../../drawing/names.ts';
import type { Leader } from '../../referee/leaderboard.ts';

const ID_DIGITS = 4;

export interface ShownList {
  title: string;
  leaders: Leader[];
  show(score: number): string;
}

/** A field for each list that has anyone on it. */
export function listFields(lists: ShownList[]): APIEmbedField[] {
  // People have no seats here, so twins are marked with the ends of their ids, alike on every list.
  const people = [...new Map(lists.flatMap(({ leaders }) => leaders).map(({ user, name }) => [user, name]))];
  const endsOfIds = (digits: number): string[] => people.map(([user]) => user.slice(-digits));
  let digits = ID_DIGITS;
  while (new Set(endsOfIds(digits)).size < people.length) digits++;
  const marks = endsOfIds(digits);
  const distinct = toldApart(
    people.map(([, name]) => name),
    (index) => marks[index] ?? '',
  );
  const names = new Map(people.map(([user], index) => [user, distinct[index] ?? '']));
  return lists.flatMap(({ title, leaders, show }) => {
    const rows = leaders.map(({ user, score }) => {
      const place = 1 + leaders.findIndex((leader) => leader.score === score);
      return fitLine(names.get(user) ?? '', (name) => `${column(place, 2)} **${name}** · ${show(score)}`);
    });
    return rows.length > 0 ? { name: title, value: rows.join('\n') } : [];
  });
}
