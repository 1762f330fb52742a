import type { APIEmbedField } from 'discord.js';
import type { Club, Leaderboard, Reader, Scorebook, ShownList } from '../../door/index.ts';
import { column } from '../../drawing/message.ts';
import { fitLine, toldApartById } from '../../drawing/names.ts';
import { together } from '../../together.ts';

/** A list that has been read, and has someone on it. */
export interface FilledList {
  title: string;
  footnote?: string;
  rows: { user: string; name: string; line(name: string): string }[];
}

export async function readLists(club: Club, book: Scorebook, lists: ShownList[]): Promise<FilledList[]> {
  const read = await together(lists, async (list): Promise<FilledList> => {
    const { title, footnote, length, lastPlace = length, show } = list;
    const leaders = (await club.leaders(book, list, length)).filter(({ place }) => place <= lastPlace);
    const rows = leaders.map(({ user, name, place, score, standing }) => ({
      user,
      name,
      line: (shown: string) => `${column(place, 2)} **${shown}** · ${show(score, standing)}`,
    }));
    return { title, footnote, rows };
  });
  return read.filter(({ rows }) => rows.length > 0);
}

export async function readChampions(
  { club, numbers }: Reader,
  { champions: title }: Leaderboard,
): Promise<FilledList[]> {
  const rows = (title ? await club.champions() : []).map(({ user, name, month }) => ({
    user,
    name,
    line: (shown: string) => `**${shown}** · ${numbers.month(month, 'short')}`,
  }));
  return title && rows.length > 0 ? [{ title, rows }] : [];
}

export function fieldsOf(lists: FilledList[]): APIEmbedField[] {
  const nameOf = toldApartById(lists.flatMap(({ rows }) => rows));
  return lists.map(({ title, rows }) => ({
    name: title,
    value: rows.map(({ user, line }) => fitLine(nameOf(user), line)).join('\n'),
  }));
}
