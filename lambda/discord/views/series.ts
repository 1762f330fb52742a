import type { Look } from '../../drawing/message.ts';
import { fitName } from '../../drawing/names.ts';
import type { Lines } from '../../languages/en.ts';
import type { StoredReplay } from '../../referee/records.ts';
import { COMPUTERS, SERIES_SHOWN } from '../../referee/series.ts';

const NAME_COLUMNS = 12;

/** The score of a chain of rematches, once someone has won one of them. */
export function seriesLines(
  { lines, names }: Look<Lines>,
  { series = [], users, absentNames, board }: StoredReplay,
): string[] {
  if (series.length === 0) return [];
  // Between two people, the one with no win is shown as well.
  const winless = users.length > 2 ? [] : users.filter((id) => !series.some(({ user }) => user === id));
  const scores = [...series, ...winless.map((user) => ({ user, wins: 0 }))].slice(0, SERIES_SHOWN);
  const shown = scores.map(({ user, wins }) => {
    const name = names[users.indexOf(user)] ?? (board?.hidesNames ? undefined : absentNames?.get(user));
    return `${user === COMPUTERS ? '🤖' : fitName(name ?? lines.forgottenName, NAME_COLUMNS)} ${wins}`;
  });
  return [lines.final.series(shown.join(' · '))];
}
