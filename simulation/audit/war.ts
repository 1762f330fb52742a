import { playWar } from '../../core/games/play.ts';
import type { Case, Credit } from './case.ts';
import { auditWinner } from './final.ts';

export function auditWar(game: Case<unknown>): Credit[] {
  const end = [...playWar({ seed: game.replay.seed })].find((event) => event.type === 'end');
  if (!end) throw new Error('a War has no end');
  auditWinner(game, end.winner ?? undefined);
  return game.replay.users.map((_, seat) => {
    const result = end.winner === seat ? 'war.won' : 'war.lost';
    return { totals: { [end.winner === null ? 'war.drawn' : result]: 1 } };
  });
}
