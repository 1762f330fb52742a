// For games of two, in which the host challenges someone, or plays the computer at once.
import {
  type Answer,
  button,
  buttonType,
  callOff,
  type Game,
  type GameButton,
  IGNORE,
  linesIn,
  type Move,
  move,
  type NamedUser,
  notice,
  type Opening,
  open,
  type Person,
  type Progress,
  type Replay,
  refuse,
  type Slot,
  STALE_BUTTON,
  STYLE,
  show,
  type Visit,
} from '../../door/index.ts';
import type { Framed } from '../frames.ts';
import { LINES, say } from '../lines/index.ts';
import { joining } from './lobby.ts';

export const ACCEPT = buttonType('accept');
export const DECLINE = buttonType('decline');
/** War's final frame offers it, and tactics answers it. */
export const TRY_TACTICS = buttonType('tactics');

export const OPPONENT = {
  allowed: 'user',
  description: say(({ commands }) => commands.opponent),
  required: true,
} as const;

export const NOT_A_PLAYER = say(({ refusals }) => refusals.notAtWar);

/** What a kind of game does with a challenge. */
export interface Duel<State> {
  /** The kind's name, which is part of its slots' keys. */
  name: string;
  /** Replaces the `waiting` frame of a challenge that has been accepted. */
  begin(game: Game<State>): Progress;
  /** Whether this visit may open another game beside an active one between the same two. */
  allowsAnother(holder: Game<State>, visit: Visit<State>): boolean;
}

export function challengeButtons<State extends Framed, Script>(
  duel: Duel<State>,
): GameButton<State, Script>[] {
  const decline: Move<State> = (game, { person }) => {
    if (game.state.frame.kind !== 'waiting') return STALE_BUTTON;
    return callOff(person.id === game.host ? 'cancelled' : 'declined');
  };
  return [move(ACCEPT, accept(duel)), move(DECLINE, decline)];
}

function accept<State extends Framed>({ begin }: Duel<State>): Move<State> {
  return (game, act) => {
    const { kind, deadline = 0 } = game.state.frame;
    if (kind !== 'waiting') return IGNORE;
    if (act.seat !== 1) return refuse(say(({ refusals }) => refusals.notChallenged));
    game.people[1] = joining(game, act);
    return act.now > deadline ? callOff('lapsed') : begin(game);
  };
}

/** The key of the slot that the visitor shares with `other`, who is a user or a level of computer. */
export function pairKey(
  { person, scope }: Visit,
  { name }: Pick<Duel<unknown>, 'name'>,
  other: string,
): string {
  return ['rivals', name, scope, ...[person.id, other].sort()].join('#');
}

/** Opens a game under the slot with this key, or takes the visitor to the one that is there. */
export function challenge<State extends Framed>(
  visit: Visit<State>,
  duel: Duel<State>,
  key: string | undefined,
  begin: Opening<State>['begin'],
): Answer<State> {
  const slot: Slot<State> | undefined = key
    ? {
        key,
        isFree: (holder) => !holder || duel.allowsAnother(holder, visit),
        whenTaken: (id) => meet(duel, id),
      }
    : undefined;
  return open(begin, slot);
}

/** Challenging someone who has challenged you is accepting. */
function meet<State extends Framed>(duel: Duel<State>, game: string): Answer<State> {
  const move: Move<State> = (holder, act) => {
    const { next } = holder;
    const isOwn = holder.state.frame.kind === 'waiting' && act.seat === 0;
    // A challenge with a deadline of minutes is still in sight, so its host needs no link.
    if (isOwn && !act.pressed && next.is === 'waiting' && next.until)
      return refuse(say(({ refusals }) => refusals.alreadyChallenged));
    return isOwn ? IGNORE : accept(duel)(holder, act);
  };
  return { is: 'meeting', game, move };
}

/** Opens a game against the user whom a command names. `computerButton` is the id of one that plays the computer. */
export async function challengeNamed<State>(
  { person, locale }: Visit<State>,
  { id, name, is }: NamedUser,
  computerButton: string,
  start: (opponent: Person | null) => Answer<State>,
): Promise<Answer<State>> {
  if (is === 'this bot') return start(null);
  if (is === 'person' && id !== person.id) return start({ id, name });
  // Where the bot is not a member, nobody can name it as their opponent, so a button offers it.
  const { refusals, buttons } = await linesIn(LINES, locale);
  const offer = button(buttons.computer, computerButton, STYLE.primary);
  return show('player', notice(is === 'person' ? refusals.selfChallenge : refusals.botChallenge, [offer]));
}

/** Has a finished game's player challenge the other. An opponent of `null` is the computer. */
export async function challengeAgain<State extends Framed>(
  visit: Visit<State>,
  duel: Duel<State>,
  replay: Replay,
  start: (opponent: Person | null) => Answer<State>,
): Promise<Answer<State>> {
  const seat = replay.users.indexOf(visit.person.id);
  if (seat < 0) return refuse(NOT_A_PLAYER);
  const id = replay.users[1 - seat];
  if (!id) return start(null);
  const name = await visit.nameIn(replay, 1 - seat);
  if (name) return start({ id, name });

  // Someone who asked to be forgotten is not pinged on the strength of an old game, but a new one of theirs is met.
  const holder = await visit.holderOf(pairKey(visit, duel, id));
  return holder && (await visit.find(holder)).isActive
    ? meet(duel, holder)
    : refuse(say(({ refusals }) => refusals.opponentGone));
}
