import type { Move } from './change.ts';
import { isEnding, isSeated, type SnapGame, type WarGame } from './game.ts';
import { beginSnap, stopSnap } from './snap-frames.ts';
import { isNewer } from './snowflake.ts';
import { finishWar } from './war-frames.ts';

export const LOBBY_MS = 45_000;
/** After this long, a move that is still waiting has probably failed. */
const MOVING_MS = 15_000;

export const join: Move = inLobby((game, { person }, now) => {
  if (isSeated(game, person.id)) return 'alreadySeated';
  game.people.push(person);
  game.frame = { kind: 'waiting', deadline: now + LOBBY_MS };
  game.lease = game.frame.deadline;
  if (game.people.length === game.play.options.players) beginSnap(game, now);
});

export const leave: Move = inLobby((game, { person }) => {
  if (!isSeated(game, person.id)) return 'notSeated';
  game.people = game.people.filter(({ id }) => id !== person.id);
  const [host] = game.people;
  if (host) game.host = host.id;
  else stopSnap(game);
});

export const start: Move = inLobby((game, { person }, now) => {
  if (person.id !== game.host) return 'notHost';
  beginSnap(game, now);
});

export const cancel: Move = inLobby((game, { person }) => {
  if (person.id !== game.host) return 'notHost';
  stopSnap(game);
});

export const accept: Move = inWar((game, { person }, now) => {
  if (game.frame.kind !== 'waiting') return 'staleButton';
  if (person.id !== game.people[1]?.id) return 'notChallenged';
  game.people[1] = person;
  game.frame = now > game.frame.deadline ? { kind: 'closed', reason: 'lapsed' } : { kind: 'ready' };
});

export const decline: Move = inWar((game, { person }) => {
  if (game.frame.kind !== 'waiting') return 'staleButton';
  game.frame = { kind: 'closed', reason: person.id === game.host ? 'cancelled' : 'declined' };
});

export const skip: Move = inWar((game) => {
  if (game.frame.kind === 'waiting' || game.frame.kind === 'closed') return 'staleButton';
  if (!isEnding(game)) finishWar(game);
});

/** On a game that is not paused it changes nothing, but still brings a token and wakes the dealer. */
export const resume: Move = (game, { person }, now) => {
  if (person.id !== game.host && !isSeated(game, person.id))
    return game.kind === 'war' ? 'notAtWar' : 'notSeated';
  if (game.frame.kind === 'paused') game.frame = { kind: 'ready' };
  if (game.kind === 'snap') game.heardAt = now;
};

export const askToMove: Move = (game, { person, token }, now) => {
  if (isEnding(game)) return 'over';
  if (person.id !== game.host && !isSeated(game, person.id)) return 'notSeated';
  if (game.move && now - game.move.at < MOVING_MS) return 'alreadyMoving';
  game.move = token;
};

export const stop: Move = (game, { id, person, mayManageMessages }) => {
  // A repeat of the command that stopped the last game must not stop this one.
  if (game.kind !== 'snap' || isEnding(game) || isNewer(game.id, id)) return 'over';
  if (person.id !== game.host && !mayManageMessages) return 'mayNotStop';
  stopSnap(game);
};

function inLobby(move: Move<SnapGame>): Move {
  return (game, caller, now) => {
    if (game.kind !== 'snap') return 'staleButton';
    return game.frame.kind === 'waiting' ? move(game, caller, now) : 'started';
  };
}

function inWar(move: Move<WarGame>): Move {
  return (game, caller, now) => {
    if (game.kind !== 'war') return 'staleButton';
    return isSeated(game, caller.person.id) ? move(game, caller, now) : 'notAtWar';
  };
}
