import { dealSnap } from '../../../core/games/snap.ts';
import type { SnapOptions } from '../../../core/games/snap-options.ts';
import { joining } from '../../referee/caller.ts';
import { isSeated, type Person } from '../../referee/game.ts';
import type { Opening } from '../../referee/opening.ts';
import type { Move } from '../../referee/rules.ts';
import type { SnapGame } from './state.ts';

const LOBBY_MS = 45_000;

export function newSnap(host: Person, options: SnapOptions, seed: string, now: number): Opening<SnapGame> {
  const isWatched = options.mode === 'watch';
  const people = isWatched ? [] : [host];
  return {
    people,
    frame: isWatched ? { kind: 'ready' } : { kind: 'waiting', deadline: now + LOBBY_MS },
    play: dealSnap(seed, options, people.length),
    ...{ news: [], guessed: [], heardAt: now },
  };
}

/** Closes the lobby, with computers in the empty seats. */
export function beginSnap(game: SnapGame, now: number): void {
  game.play = dealSnap(game.seed, game.play.options, game.people.length);
  game.frame = { kind: 'ready' };
  game.heardAt = now;
  game.handled = [];
}

export const LOBBY_MOVES: Record<'join' | 'leave' | 'start' | 'cancel', Move<SnapGame>> = {
  join: inLobby((game, caller, now) => {
    if (isSeated(game, caller.person.id)) return 'alreadySeated';
    game.people.push(joining(caller, game));
    game.frame = { kind: 'waiting', deadline: now + LOBBY_MS };
    if (game.people.length === game.play.options.players) beginSnap(game, now);
  }),

  leave: inLobby((game, { person }) => {
    if (!isSeated(game, person.id)) return 'notSeated';
    game.people = game.people.filter(({ id }) => id !== person.id);
    const [host] = game.people;
    if (host) game.host = host.id;
    else game.frame = { kind: 'closed', reason: 'cancelled' };
  }),

  start: inLobby((game, { person }, now) => {
    if (person.id !== game.host) return 'notHost';
    beginSnap(game, now);
  }),

  cancel: inLobby((game, { person }) => {
    if (person.id !== game.host) return 'notHost';
    game.frame = { kind: 'closed', reason: 'cancelled' };
  }),
};

function inLobby(move: Move<SnapGame>): Move<SnapGame> {
  return (game, caller, now) => (game.frame.kind === 'waiting' ? move(game, caller, now) : 'started');
}
