// For games that anyone may join, until the host starts or the lobby's time is up.
import {
  type Act,
  buttonType,
  callOff,
  type Game,
  type GameButton,
  type Move,
  move,
  type Person,
  type Progress,
  refuse,
  timeOf,
  type Waiting,
  waitFor,
} from '../../door/index.ts';
import type { Framed } from '../frames.ts';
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
  begin(game: Game<State>): Progress;
}

export function newLobby(now: number): { frame: { kind: 'waiting'; deadline: number }; next: Waiting } {
  const deadline = now + LOBBY_MS;
  return { frame: { kind: 'waiting', deadline }, next: waitFor([], { until: deadline }) };
}

/** The person who acted, as someone who takes a seat in this game now. */
export function joining({ id }: Game, { person, at }: Act): Person {
  return { ...person, joinedAfterMs: Math.max(0, at - timeOf(id)) };
}

export function joinLobby<State extends Framed>({ seats, reseat, begin }: Lobby<State>): Move<State> {
  return inLobby((game, act) => {
    if (act.seat >= 0) return refuse(say(({ refusals }) => refusals.alreadySeated));
    const { frame, next } = newLobby(act.now);
    game.people.push(joining(game, act));
    game.state.frame = frame;
    reseat(game);
    return game.people.length === seats(game) ? begin(game) : next;
  });
}

export function lobbyButtons<State extends Framed, Script>(lobby: Lobby<State>): GameButton<State, Script>[] {
  const leave: Move<State> = (game, { person, seat }) => {
    if (seat < 0) return refuse(say(({ refusals }) => refusals.notSeated));
    game.people.splice(seat, 1);
    lobby.reseat(game);
    return person.id === game.host ? { ...game.next, hosts: game.people } : game.next;
  };

  return [
    move(JOIN, joinLobby(lobby), 'anyone'),
    move(LEAVE, inLobby(leave), 'anyone'),
    move(START, forHost(lobby.begin), 'anyone'),
    move(
      CANCEL,
      forHost(() => callOff('cancelled')),
      'anyone',
    ),
  ];
}

function inLobby<State extends Framed>(make: Move<State>): Move<State> {
  return (game, act) =>
    game.state.frame.kind === 'waiting' ? make(game, act) : refuse(say(({ refusals }) => refusals.started));
}

function forHost<State extends Framed>(make: Move<State>): Move<State> {
  return inLobby((game, act) =>
    act.person.id === game.host ? make(game, act) : refuse(say(({ refusals }) => refusals.notHost)),
  );
}
