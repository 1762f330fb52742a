import { isEnding, isSeated } from '../../referee/game.ts';
import type { Move } from '../../referee/rules.ts';
import { finishWar, type WarGame } from './frames.ts';

export const WAR_MOVES: Record<string, Move<WarGame>> = {
  accept: forPlayers((game, { person }, now) => {
    if (game.frame.kind !== 'waiting') return 'staleButton';
    if (person.id !== game.people[1]?.id) return 'notChallenged';
    game.people[1] = person;
    game.frame = now > game.frame.deadline ? { kind: 'closed', reason: 'lapsed' } : { kind: 'ready' };
  }),

  decline: forPlayers((game, { person }) => {
    if (game.frame.kind !== 'waiting') return 'staleButton';
    game.frame = { kind: 'closed', reason: person.id === game.host ? 'cancelled' : 'declined' };
  }),

  skip: forPlayers((game) => {
    if (game.frame.kind === 'waiting' || game.frame.kind === 'closed') return 'staleButton';
    if (!isEnding(game)) finishWar(game);
  }),
};

function forPlayers(move: Move<WarGame>): Move<WarGame> {
  return (game, caller, now) => (isSeated(game, caller.person.id) ? move(game, caller, now) : 'notAtWar');
}
