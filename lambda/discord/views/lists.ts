import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { Scorebook, ShownList } from '../../door/index.ts';
import { column } from '../../drawing/message.ts';
import { fitLine, toldApart } from '../../drawing/names.ts';
import { type Leader, leadersOf } from '../../referee/leaderboard.ts';
import type { List, RecordStore } from '../../referee/ports.ts';
import { together } from '../../together.ts';

const ID_DIGITS = 4;

/** Reads the lists, and gives a field for each that has anyone on it. */
export async function listFields(
  records: RecordStore,
  book: Scorebook,
  where: Pick<List, 'scope' | 'season'>,
  lists: ShownList[],
): Promise<{ fields: APIEmbedField[] } & Pick<APIEmbed, 'footer'>> {
  const read = await together(lists, async (list) => ({
    ...list,
    leaders: await leadersOf(records, book, { ...where, name: list.name, by: list.by }, list.length),
  }));
  const text = read.find(({ footnote, leaders }) => footnote && leaders.length > 0)?.footnote;
  return { fields: fieldsOf(read), ...(text && { footer: { text } }) };
}

function fieldsOf(lists: (ShownList & { leaders: Leader[] })[]): APIEmbedField[] {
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
