import { replaySnap } from '../../../core/games/record.ts';
import type { Replay } from '../../referee/ports.ts';
import type { Result } from '../../referee/rules.ts';
import type { StoredScript } from './state.ts';

export function snapResults({ users, script }: Replay<StoredScript>): Result[] {
  const events = [...replaySnap(script)];
  const end = events.find((event) => event.type === 'end');
  return users.map((_, seat) => {
    // Otherwise a host could stop whenever they were ahead.
    if (!end || end.reason === 'stopped') return { totals: {}, bestMs: null };
    const wins = Number(end.winners.length === 1 && end.winners[0] === seat);
    const totals = {
      games: 1,
      wins,
      rankedWins: script.people > 1 ? wins : 0,
      snaps: 0,
      wrongShouts: 0,
      totalMs: 0,
    };
    let bestMs: number | null = null;
    let round = 0;
    for (const event of events) {
      if (event.type === 'flip') round = event.round;
      if (event.type === 'wrongShout' && event.seat === seat) totals.wrongShouts++;
      if (event.type !== 'snap' || event.seat !== seat) continue;
      const ms = event.shouts.find((shout) => shout.seat === seat)?.ms ?? 0;
      totals.snaps++;
      totals.totalMs += ms;
      if (!script.guessed.includes(round)) bestMs = Math.min(bestMs ?? ms, ms);
    }
    return { totals, bestMs };
  });
}
