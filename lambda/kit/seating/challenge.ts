// For games of two, in which the host challenges someone, or plays the computer at once.
import { buttonType, move } from '../../discord/buttons.ts';
import { STYLE } from '../../discord/constants.ts';
import type { NamedUser } from '../../discord/interaction.ts';
import { explain, play } from '../../discord/moves.ts';
import { type Opening, openGame, rematchOf } from '../../discord/open-game.ts';
import { post, type Reply, type Request, refuse, tell, whisper } from '../../discord/request.ts';
import { arrivingView } from '../../discord/views/board.ts';
import type { GameKind, Move, MoveButton } from '../../door/index.ts';
import { button, linkTo, notice } from '../../drawing/message.ts';
import { type Framed, isRunning } from '../../games/parts/pauses.ts';
import { linesIn } from '../../languages/catalogue.ts';
import { namesIn } from '../../referee/archive.ts';
import {
  type Caller,
  type Game,
  isOf,
  isSeated,
  joining,
  type Person,
  scopeOf,
  waitsForPeople,
} from '../../referee/game.ts';
import { type Replay, skipUnreadable } from '../../referee/ports.ts';
import { tokensRunOut } from '../../referee/tokens.ts';
import { LINES, say } from '../lines/index.ts';

export const ACCEPT = buttonType('accept');
export const DECLINE = buttonType('decline');
/** War's final frame offers it, and tactics answers it. */
export const TRY_TACTICS = buttonType('tactics');

export const OPPONENT = {
  allowed: 'user',
  description: say(({ commands }) => commands.opponent),
  required: true,
} as const;

/** A kind of game that begins with a challenge. */
export interface ChallengeKind<State extends Framed> extends GameKind<State> {
  /** It waits for days. Two people then have one at a time, and asking for another brings back its board. */
  isTurnBased?: boolean;
}

export function forPlayers<State, Given>(make: Move<State, Given>): Move<State, Given> {
  return (game, act) =>
    isSeated(game, act.caller.person.id) ? make(game, act) : say(({ refusals }) => refusals.notAtWar);
}

/** `begin` replaces the `waiting` frame of a challenge that has been accepted. */
export function challengeMoves<State extends Framed>(
  begin: (game: Game<State>) => void,
): MoveButton<State>[] {
  const accept: Move<State> = (game, { caller, now }) => {
    if (game.state.frame.kind !== 'waiting') return 'ignored';
    if (caller.person.id !== game.people[1]?.id) return say(({ refusals }) => refusals.notChallenged);
    game.people[1] = joining(caller, game);
    game.follows ??= rematchOf(caller);
    if (hasLapsed(game, now)) game.ending = { kind: 'closed', reason: 'lapsed' };
    else begin(game);
  };

  const decline: Move<State> = (game, { caller }) => {
    if (game.state.frame.kind !== 'waiting') return 'staleButton';
    game.ending = { kind: 'closed', reason: caller.person.id === game.host ? 'cancelled' : 'declined' };
  };

  return [move(ACCEPT, forPlayers(accept)), move(DECLINE, forPlayers(decline))];
}

export function hasLapsed({ state: { frame } }: Game<Framed>, now: number): boolean {
  return frame.kind === 'waiting' && now > (frame.deadline ?? 0);
}

/** An `opponent` of `null` is the computer, and `level` tells apart a person's turn-based games against it. */
export function challenge<State extends Framed>(
  request: Request,
  kind: ChallengeKind<State>,
  opponent: Person | null,
  state: (seed: string, now: number) => State,
  level = '',
): Promise<Reply> {
  const { caller } = request;
  const { person, pressed } = caller;
  // A button opens one game however often it is pressed.
  const key =
    opponent || kind.isTurnBased
      ? pairKey(caller, kind, opponent?.id ?? level)
      : pressed && `rematch#${pressed.game}`;
  return openGame(request, kind, {
    begin: (seed, now) => ({ people: opponent ? [person, opponent] : [person], state: state(seed, now) }),
    slot: key ? slotFor(request, kind, key) : undefined,
    pings: opponent?.id,
  });
}

/** Opens a game against the user whom a command names. `computerButton` is the id of one that plays the computer. */
export async function challengeNamed(
  { caller, locale }: Request,
  { id, name, isBot }: NamedUser,
  computerButton: string,
  open: (opponent: Person | null) => Promise<Reply>,
): Promise<Reply> {
  if (id === caller.venue.application) return open(null);
  if (id !== caller.person.id && !isBot) return open({ id, name });
  // Where the bot is not a member, nobody can name it as their opponent, so a button offers it.
  const { refusals, buttons } = await linesIn(LINES, locale);
  const offer = button(buttons.computer, computerButton, STYLE.primary);
  return whisper(notice(isBot ? refusals.botChallenge : refusals.selfChallenge, [offer]));
}

/** Has a finished game's player challenge the other to a game of this kind. */
export async function challengeAgain<State extends Framed>(
  request: Request,
  kind: ChallengeKind<State>,
  replay: Replay,
  open: (opponent: Person | null) => Promise<Reply>,
): Promise<Reply> {
  const { ports, caller } = request;
  const seat = replay.users.indexOf(caller.person.id);
  if (seat < 0)
    return tell(
      request,
      say(({ refusals }) => refusals.notAtWar),
    );
  const id = replay.users[1 - seat];
  if (!id) return open(null);
  const name = (await namesIn(ports, replay, [1 - seat]))[1 - seat];
  if (name) return open({ id, name });

  // Someone who asked to be forgotten is not pinged on the strength of an old game, but a new one of theirs is met.
  const holderId = await ports.games.holderOf(pairKey(caller, kind, id));
  const holder = holderId === null ? null : await ports.games.load(holderId).catch(skipUnreadable);
  return holder && isInTheWay(kind, holder, caller, ports.clock.now())
    ? meet(request, kind, holder)
    : tell(
        request,
        say(({ refusals }) => refusals.opponentGone),
      );
}

function pairKey({ person, venue }: Caller, kind: GameKind, other: string): string {
  return ['rivals', kind.name, scopeOf(venue), ...[person.id, other].sort()].join('#');
}

function slotFor<State extends Framed>(
  request: Request,
  kind: ChallengeKind<State>,
  key: string,
): Opening<State>['slot'] {
  return {
    key,
    isFree: (holder, now) => !holder || !isInTheWay(kind, holder, request.caller, now),
    whenTaken: ({ holder }) => (holder ? meet(request, kind, holder) : refuse(request, 'tryAgain')),
  };
}

/** Two people have one open challenge between them. A command may open a second game that plays itself. */
function isInTheWay<State extends Framed>(
  kind: ChallengeKind<State>,
  holder: Game,
  { pressed }: Caller,
  now: number,
): boolean {
  if (!isOf(kind, holder) || holder.ending || hasLapsed(holder, now)) return false;
  if (kind.isTurnBased) return true;
  return isRunning(holder, now) && (pressed !== null || holder.state.frame.kind === 'waiting');
}

/** Challenging someone who has challenged you is accepting. */
async function meet<State extends Framed>(
  request: Request,
  kind: ChallengeKind<State>,
  holder: Game,
): Promise<Reply> {
  const { person, pressed, venue, token } = request.caller;
  // A board stays in its channel, since the other player may not be able to see this one.
  const mayMove = kind.isTurnBased && venue.channel === holder.venue.channel && !request.missingPermission;
  const accept = kind.moves.find(({ action }) => action === ACCEPT.action);
  const result = await play(request, kind, holder.id, 'elsewhere', async (game, act) => {
    const hasAccepted = !(await accept?.make(game, act, []));
    if (mayMove && waitsForPeople(game) && (!pressed || tokensRunOut(game, act.now)))
      game.delivery.relocation = token;
    else if (!hasAccepted) return 'ignored';
  });
  if ('refusal' in result && result.refusal !== 'ignored') return explain(request, result);
  if (result.game?.delivery.relocation?.value === token.value)
    return post(await arrivingView(request.emojis, result.game));
  const isRepeat = holder.host === person.id && !pressed && !kind.isTurnBased;
  return tell(
    request,
    say(({ refusals, replies }) => (isRepeat ? refusals.alreadyChallenged : replies.entered(linkTo(holder)))),
  );
}
