// A chain of rematches keeps its score. A game holds only the id of the one before, whose replay has the score.
import type { GameKind } from '../door/index.ts';
import { together } from '../together.ts';
import type { LiveGame } from './game.ts';
import { type RecordStore, type SeriesScore, type StoredReplay, skipUnreadable } from './ports.ts';
import { joinedAt } from './stats.ts';

/** In place of a user's id. All the computers at a table are one side. */
export const COMPUTERS = 'computers';
export const SERIES_SHOWN = 4;
const SERIES_KEPT = 20;

/** The score once this game is counted, best first. A game that is no rematch has none. */
export async function seriesAfter(
  records: RecordStore,
  { kind, follows }: LiveGame,
  replay: StoredReplay,
): Promise<SeriesScore[] | undefined> {
  const previous = follows && kind.winner && (await records.loadReplay(follows).catch(skipUnreadable));
  if (!previous) return undefined;
  const scores = await together(previous.series ?? withWin([], kind, previous), async (score) =>
    score.user === COMPUTERS || (await records.forgottenAt(score.user)) < score.since ? [score] : [],
  );
  return withWin(scores.flat(), kind, replay);
}

/** Looks up the names of the series' leaders who did not play this game. */
export async function withAbsentNames(records: RecordStore, replay: StoredReplay): Promise<StoredReplay> {
  const absent = (replay.series ?? [])
    .slice(0, SERIES_SHOWN)
    .filter(({ user }) => user !== COMPUTERS && !replay.users.includes(user));
  const names = await together(absent, async ({ user, since }) => {
    const stats = await records.loadStats(user, replay.scope).catch(skipUnreadable);
    return stats?.name && stats.forgottenAt < since ? [[user, stats.name] as const] : [];
  });
  return { ...replay, absentNames: new Map(names.flat()) };
}

function withWin(scores: SeriesScore[], kind: GameKind, replay: StoredReplay): SeriesScore[] {
  const seat = kind.winner?.(replay.script) ?? null;
  if (seat === null || replay.users.length === 0) return scores;
  const user = replay.users[seat] ?? COMPUTERS;
  const before = scores.find((score) => score.user === user);
  const after = { user, wins: (before?.wins ?? 0) + 1, since: before?.since ?? joinedAt(replay, user) };
  return [after, ...scores.filter((score) => score !== before)]
    .sort((one, other) => other.wins - one.wins)
    .slice(0, SERIES_KEPT);
}
