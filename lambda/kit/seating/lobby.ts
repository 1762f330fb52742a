import { buttonType, move } from '../../discord/buttons.ts';
import type { Move, MoveButton } from '../../door/index.ts';
import type { Framed } from '../../games/parts/pauses.ts';
import { type Game, isSeated, joining } from '../../referee/game.ts';
import { host } from '../../referee/opening.ts';
import { say } from '../lines/index.ts';

const LOBBY_MS = 45_000;

export const JOIN = buttonType('join');
export const LEAVE = buttonType('leave');
export const START = buttonType('start');
export const CANCEL = buttonType('cancel');

interface Lobby<State> {
  seats(game: Game<State>): number;
  /** Called after someone has joined or left. */
  reseat(game: Game<State>): void;
  begin(game: Game<State>, now: number): void;
}

export function lobbyFrame(now: number): { kind: 'waiting'; deadline: number } {
  return { kind: 'waiting', deadline: now + LOBBY_MS };
}

export function lobbyMoves<State extends Framed>({
  seats,
  reseat,
  begin,
}: Lobby<State>): MoveButton<State>[] {
  const inLobby =
    (make: Move<State>): Move<State> =>
    (game, act) =>
      game.state.frame.kind === 'waiting' ? make(game, act) : say(({ refusals }) => refusals.started);
  const forHost = (make: Move<State>): Move<State> =>
    inLobby((game, act) =>
      act.caller.person.id === game.host ? make(game, act) : say(({ refusals }) => refusals.notHost),
    );

  const join: Move<State> = (game, { caller, now }) => {
    if (isSeated(game, caller.person.id)) return say(({ refusals }) => refusals.alreadySeated);
    game.people.push(joining(caller, game));
    game.state.frame = lobbyFrame(now);
    reseat(game);
    if (game.people.length === seats(game)) begin(game, now);
  };

  const leave: Move<State> = async (game, { caller: { person }, ports }) => {
    if (!isSeated(game, person.id)) return say(({ refusals }) => refusals.notSeated);
    game.people = game.people.filter(({ id }) => id !== person.id);
    reseat(game);
    if (person.id !== game.host) return;
    // The lobby goes to the first person who may host another game, and counts against them.
    for (const { id } of game.people) {
      game.host = id;
      if ('game' in (await host(ports, game))) return;
    }
    cancel(game);
  };

  return [
    move(JOIN, inLobby(join)),
    move(LEAVE, inLobby(leave)),
    move(
      START,
      forHost((game, { now }) => void begin(game, now)),
    ),
    move(CANCEL, forHost(cancel)),
  ];
}

function cancel(game: Game): undefined {
  game.ending = { kind: 'closed', reason: 'cancelled' };
}
