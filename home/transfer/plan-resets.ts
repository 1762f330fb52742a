// A reset on one side of an import clears only what the other side earned before it. These change `stats` in place.
import type { ListRules, Stats } from '../../lambda/referee/records.ts';
import { seasonOf, TITLES } from '../../lambda/referee/stats.ts';
import { playedBeside } from '../records/stats.ts';

type Seasons = Pick<ListRules, 'season' | 'seasons'>;

/** Says whether to clear standings that may be from both before and after a reset. */
type InDoubt = () => boolean;

/** Takes in what an admin has done to the person on either side. `rows` are both sides' stats. */
export function applyOwnResets(stats: Stats, rows: Stats[], inDoubt: InDoubt): void {
  const resetAt = Math.max(...rows.map((row) => row.resetAt));
  const resets = latestOf(rows.map((row) => row.resets));
  for (const book of Object.keys(stats.standings)) {
    const at = Math.max(resetAt, resets?.[book] ?? 0);
    if (at > Math.max(stats.resetAt, stats.resets?.[book] ?? 0) && clears(stats, book, at, inDoubt))
      delete stats.standings[book];
  }
  // A title is no game, so the row with more games may lack one that the other side has given.
  const earnedAfter = Math.max(stats.forgottenAt, resets?.[TITLES] ?? 0);
  const titles = new Map(
    [...rows, stats].flatMap((row) => row.titles ?? []).map((title) => [title.month, title]),
  );
  const kept = [...titles.values()]
    .filter(({ at }) => at > earnedAfter)
    .sort((one, other) => one.month - other.month);
  Object.assign(stats, { resetAt, resets, titles: kept.length > 0 ? kept : undefined });
}

/** Takes in a server's resets of everyone. `own` are those of the row's side, and `other` those of the other. */
export function applySeasons(stats: Stats, own: Seasons, other: Seasons, inDoubt: InDoubt): void {
  const latest = {
    season: Math.max(own.season, other.season),
    seasons: latestOf([own.seasons, other.seasons]),
  };
  const behind = Object.keys(stats.standings).filter(
    (book) => seasonOf(stats, { name: book }) < seasonOf(latest, { name: book }),
  );
  const spared = behind.filter(
    (book) =>
      seasonOf(stats, { name: book }) >= seasonOf(own, { name: book }) &&
      !clears(stats, book, seasonOf(latest, { name: book }), inDoubt),
  );
  // Standings of an earlier season count for nothing, so a row with none to spare can stay as it is.
  if (spared.length === 0) return;
  for (const book of behind) if (!spared.includes(book)) delete stats.standings[book];
  stats.season = Math.max(stats.season, latest.season);
  stats.seasons = latestOf([stats.seasons, latest.seasons]);
}

/** Whether `one` has a reset of everyone, or keeps someone off, where `other` does not. */
export function hasMoreRules(one: ListRules, other: ListRules): boolean {
  return (
    one.season > other.season ||
    one.barred.some((user) => !other.barred.includes(user)) ||
    Object.keys(one.seasons ?? {}).some(
      (book) => seasonOf(one, { name: book }) > seasonOf(other, { name: book }),
    )
  );
}

function clears(stats: Stats, book: string, at: number, inDoubt: InDoubt): boolean {
  const played = playedBeside(
    stats,
    at,
    Math.max(seasonOf(stats, { name: book }), stats.resetAt, stats.resets?.[book] ?? 0),
  );
  return played === 'across' ? inDoubt() : played === 'before';
}

function latestOf(marks: (Record<string, number> | undefined)[]): Record<string, number> | undefined {
  const entries = marks
    .flatMap((byPart) => Object.entries(byPart ?? {}))
    .sort(([, one], [, other]) => one - other);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
