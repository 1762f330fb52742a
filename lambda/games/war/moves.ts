import { isUnaimed, joining } from '../../referee/caller.ts';
import { earliestShowing, isEnding, isSeated } from '../../referee/game.ts';
import type { Move } from '../../referee/rules.ts';
import { finishWar, type WarGame } from './frames.ts';

export const WAR_MOVES: Record<'accept' | 'decline' | 'skip', Move<WarGame>> = {
  accept: forPlayers((game, caller, now) => {
    if (game.frame.kind !== 'waiting') return 'staleButton';
    if (caller.person.id !== game.people[1]?.id) return 'notChallenged';
    game.people[1] = joining(caller, game);
    game.frame = now > game.frame.deadline ? { kind: 'closed', reason: 'lapsed' } : { kind: 'ready' };
  }),

  decline: forPlayers((game, { person }) => {
    if (game.frame.kind !== 'waiting') return 'staleButton';
    game.frame = { kind: 'closed', reason: person.id === game.host ? 'cancelled' : 'declined' };
  }),

  skip: forPlayers((game, caller) => {
    if (game.frame.kind === 'waiting' || isEnding(game)) return 'staleButton';
    // On "Get ready", this button has just taken the place of Accept or Resume.
    if (game.frame.kind !== 'ready' || !isUnaimed(caller, earliestShowing(game))) finishWar(game);
  }),
};

function forPlayers(move: Move<WarGame>): Move<WarGame> {
  return (game, caller, now) => (isSeated(game, caller.person.id) ? move(game, caller, now) : 'notAtWar');
}
