import { type RecordStore, type Replay, skipUnreadable } from './ports.ts';
import { timeOf } from './snowflake.ts';
import { together } from './together.ts';

/** When a user chose to play in a game. */
export function joinedAt({ id, users, joined }: Replay, user: string): number {
  return timeOf(id) + (joined[users.indexOf(user)] ?? 0);
}

/** The name of each person in a replay, or `null` for one who has been forgotten since. */
export function namesIn(records: RecordStore, replay: Replay): Promise<(string | null)[]> {
  return together(replay.users, async (user) => {
    const stats = await records.loadStats(user, replay.scope).catch(skipUnreadable);
    return stats && stats.forgottenAt < joinedAt(replay, user) ? stats.name : null;
  });
}
