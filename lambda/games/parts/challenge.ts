// For games of two, in which the host challenges someone, or plays the computer at once.
import { buttonType, move } from '../../discord/buttons.ts';
import { play } from '../../discord/moves.ts';
import { type Opening, openGame } from '../../discord/open-game.ts';
import { type Reply, type Request, refuse, tell } from '../../discord/request.ts';
import { linkTo } from '../../discord/views/message.ts';
import type { GameKind, Move, MoveButton } from '../../game-kind.ts';
import { namesIn } from '../../referee/archive.ts';
import { type Game, isOf, isSeated, joining, type Person, scopeOf } from '../../referee/game.ts';
import type { Replay } from '../../referee/ports.ts';
import { say } from './lines/index.ts';
import { type Framed, isRunning } from './pauses.ts';

export const ACCEPT = buttonType('accept');
export const DECLINE = buttonType('decline');

export function forPlayers<State, Given>(make: Move<State, Given>): Move<State, Given> {
  return (game, act) =>
    isSeated(game, act.caller.person.id) ? make(game, act) : say(({ refusals }) => refusals.notAtWar);
}

/** `begin` replaces the `waiting` frame of a challenge that has been accepted. */
export function challengeMoves<State extends Framed>(
  begin: (game: Game<State>) => void,
): MoveButton<State>[] {
  const accept: Move<State> = (game, { caller, now }) => {
    const { kind, deadline = 0 } = game.state.frame;
    if (caller.person.id !== game.people[1]?.id) return say(({ refusals }) => refusals.notChallenged);
    if (kind !== 'waiting') return 'ignored';
    game.people[1] = joining(caller, game);
    if (now > deadline) game.ending = { kind: 'closed', reason: 'lapsed' };
    else begin(game);
  };

  const decline: Move<State> = (game, { caller }) => {
    if (game.state.frame.kind !== 'waiting') return 'staleButton';
    game.ending = { kind: 'closed', reason: caller.person.id === game.host ? 'cancelled' : 'declined' };
  };

  return [move(ACCEPT, forPlayers(accept)), move(DECLINE, forPlayers(decline))];
}

/** An `opponent` of `null` is the computer. */
export function challenge<State extends Framed>(
  request: Request,
  kind: GameKind<State>,
  opponent: Person | null,
  state: (seed: string, now: number) => State,
): Promise<Reply> {
  const { person } = request.caller;
  return openGame(request, kind, {
    begin: (seed, now) => ({ people: opponent ? [person, opponent] : [person], state: state(seed, now) }),
    slot: slotFor(request, kind, opponent),
    pings: opponent?.id,
  });
}

/** Has a finished game's player challenge the other again. */
export async function challengeAgain(
  request: Request,
  replay: Replay,
  open: (opponent: Person | null) => Promise<Reply>,
): Promise<Reply> {
  const seat = replay.users.indexOf(request.caller.person.id);
  if (seat < 0)
    return tell(
      request,
      say(({ refusals }) => refusals.notAtWar),
    );
  const id = replay.users[1 - seat];
  if (!id) return open(null);
  const name = (await namesIn(request.ports, replay, [1 - seat]))[1 - seat];
  // Someone who asked to be forgotten is not pinged on the strength of an old game.
  return name
    ? open({ id, name })
    : tell(
        request,
        say(({ refusals }) => refusals.opponentGone),
      );
}

/** Two people have one open challenge between them, and a button opens one game however often it is pressed. */
function slotFor<State extends Framed>(
  request: Request,
  kind: GameKind<State>,
  opponent: Person | null,
): Opening<State>['slot'] {
  const { person, venue, pressed } = request.caller;
  const key = opponent
    ? ['rivals', kind.name, scopeOf(venue), ...[person.id, opponent.id].sort()].join('#')
    : pressed && `rematch#${pressed.game}`;
  if (!key) return undefined;
  const isChallenge = (game: Game): boolean => isOf(kind, game) && game.state.frame.kind === 'waiting';
  return {
    key,
    isFree: (holder, now) => !holder || !isRunning(holder, now) || (!pressed && !isChallenge(holder)),
    async whenTaken({ holder }) {
      if (!holder) return refuse(request, 'tryAgain');
      if (holder.host === person.id && !pressed)
        return tell(
          request,
          say(({ refusals }) => refusals.alreadyChallenged),
        );
      // Challenging someone who has challenged you is accepting.
      const accept = kind.moves.find(({ action }) => action === ACCEPT.action);
      await play(request, kind, holder.id, 'elsewhere', (game, act) => accept?.make(game, act, []));
      return tell(
        request,
        say(({ replies }) => replies.entered(linkTo(holder))),
      );
    },
  };
}
