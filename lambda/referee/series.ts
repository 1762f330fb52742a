// A chain of rematches keeps its score. Each replay has the score up to its game, and a slot names the latest.
import type { GameKind } from '../door/index.ts';
import { isNewer } from '../snowflake.ts';
import { together } from '../together.ts';
import type { LiveGame } from './game.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { REPLAY_DAYS, type RecordStore, type SeriesScore, type StoredReplay } from './records.ts';
import { joinedAt } from './stats.ts';

/** In place of a user's id. All the computers at a table are one side. */
export const COMPUTERS = 'computers';
export const SERIES_SHOWN = 4;
const SERIES_KEPT = 20;

/** The score once this game is counted, best first. A game that is no rematch has none. */
export async function seriesAfter(
  { records, games }: Ports,
  { id, kind, follows }: LiveGame,
  replay: StoredReplay,
): Promise<Pick<StoredReplay, 'series' | 'seriesId'>> {
  if (!follows || !kind.winner) return {};
  const load = (game: string): Promise<StoredReplay | null> => records.loadReplay(game).catch(skipUnreadable);
  const pressed = await load(follows);
  const seriesId = pressed?.seriesId ?? follows;
  // Two functions may end one game together. The latest is read before this game's own replay, so that it is
  // either an earlier game, or this one with its replay there to be found.
  const latestId = await games.holderOf(slotOf(seriesId));
  const own = await load(id);
  if (own) return { series: own.series, seriesId: own.seriesId };
  if (!pressed) return {};
  // The Rematch that was pressed may be on an older board of the series.
  const previous = (latestId && latestId !== follows && (await load(latestId))) || pressed;
  const scores = await together(previous.series ?? withWin([], kind, previous), async (score) =>
    score.user === COMPUTERS ||
    ((await records.forgottenAt(score.user).catch(skipUnreadable)) ?? Infinity) < score.since
      ? [score]
      : [],
  );
  return { series: withWin(scores.flat(), kind, replay), seriesId };
}

/** Makes a stored replay the latest of its series, for as long as it is kept. */
export async function markLatest({ games, clock }: Ports, { id, seriesId }: StoredReplay): Promise<void> {
  if (!seriesId) return;
  const latestId = await games.holderOf(slotOf(seriesId));
  if (latestId === null || isNewer(id, latestId))
    await games.claimSlot(
      slotOf(seriesId),
      { id, listedUntil: clock.now() + REPLAY_DAYS * 86_400_000 },
      latestId,
    );
}

function slotOf(seriesId: string): string {
  return `series#${seriesId}`;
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
