import { type RecordStore, type Replay, skipUnreadable } from './ports.ts';
import { timeOf } from './snowflake.ts';

/** The name of each person in a replay, or `null` for one who has been forgotten since. */
export async function namesIn(
  records: RecordStore,
  { id, users, scope }: Replay,
): Promise<(string | null)[]> {
  const names: (string | null)[] = [];
  for (const user of users) {
    const stats = await records.loadStats(user, scope).catch(skipUnreadable);
    names.push(stats && stats.forgottenAt < timeOf(id) ? stats.name : null);
  }
  return names;
}
