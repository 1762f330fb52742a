import { dealSnap } from '../../../core/games/snap.ts';
import { PLAYERS, type SnapOptions, tableOptions } from '../../../core/games/snap-options.ts';
import { joining } from '../../referee/caller.ts';
import { isSeated, type Person } from '../../referee/game.ts';
import type { Opening } from '../../referee/opening.ts';
import type { Move } from '../../referee/rules.ts';
import type { SnapGame } from './state.ts';

const LOBBY_MS = 45_000;

export function newSnap(
  host: Person,
  chosen: Partial<SnapOptions>,
  seed: string,
  now: number,
): Opening<SnapGame> {
  const isWatched = chosen.mode === 'watch';
  const people = isWatched ? [] : [host];
  return {
    people,
    frame: isWatched ? { kind: 'ready' } : { kind: 'waiting', deadline: now + LOBBY_MS },
    play: dealSnap(seed, tableOptions(chosen, people.length), people.length),
    chosen,
    ...{ news: [], guessed: [], heardAt: now },
  };
}

/** Closes the lobby, with computers in the empty seats. */
export function beginSnap(game: SnapGame, now: number): void {
  seat(game, game.people);
  game.frame = { kind: 'ready' };
  game.heardAt = now;
  game.handled = [];
}

export const LOBBY_MOVES: Record<'join' | 'leave' | 'start' | 'cancel', Move<SnapGame>> = {
  join: inLobby((game, caller, now) => {
    if (isSeated(game, caller.person.id)) return 'alreadySeated';
    seat(game, [...game.people, joining(caller, game)]);
    game.frame = { kind: 'waiting', deadline: now + LOBBY_MS };
    if (game.people.length === seatsOffered(game)) beginSnap(game, now);
  }),

  leave: inLobby((game, { person }) => {
    if (!isSeated(game, person.id)) return 'notSeated';
    seat(
      game,
      game.people.filter(({ id }) => id !== person.id),
    );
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

export function seatsOffered({ chosen, play }: SnapGame): number {
  return chosen ? (chosen.players ?? PLAYERS.max) : play.options.players;
}

/** What the host left unset follows the number of people. */
function seat(game: SnapGame, people: Person[]): void {
  const options = game.chosen ? tableOptions(game.chosen, people.length) : game.play.options;
  game.people = people;
  game.play = dealSnap(game.seed, options, people.length);
}

function inLobby(move: Move<SnapGame>): Move<SnapGame> {
  return (game, caller, now) => (game.frame.kind === 'waiting' ? move(game, caller, now) : 'started');
}
