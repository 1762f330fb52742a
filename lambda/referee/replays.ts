import { type Ports, type Replay, skipUnreadable } from './ports.ts';
import { timeOf } from './snowflake.ts';
import { together } from './together.ts';

/** When a user chose to play in a game. */
export function joinedAt({ id, users, joined }: Replay, user: string): number {
  return timeOf(id) + (joined[users.indexOf(user)] ?? 0);
}

/** The name of each person in a replay, or `null` for one who has been forgotten since. Outside `seats`, it is empty. */
export async function namesIn(
  { records, games }: Ports,
  replay: Replay,
  seats: number[],
): Promise<(string | null)[]> {
  const names = await together(replay.users, async (user, seat) => {
    if (!seats.includes(seat)) return '';
    const stats = await records.loadStats(user, replay.scope).catch(skipUnreadable);
    return stats && stats.forgottenAt < joinedAt(replay, user) ? stats.name : null;
  });
  // For a moment after a crowd's game, some names have not reached their stats.
  const game = names.includes(null) ? await games.load(replay.id).catch(skipUnreadable) : null;
  return names.map(
    (name, seat) => name ?? ((game && seat >= game.credited && game.people[seat]?.name) || null),
  );
}
