// For games of two, in which the host challenges someone, or plays the computer at once.
import {
  type Act,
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
  open,
  type Person,
  type Progress,
  type Reading,
  type Replay,
  refuse,
  type Slot,
  STALE_BUTTON,
  STYLE,
  type Start,
  show,
  type Visit,
  type Waiting,
  waitFor,
} from '../../door/index.ts';
import type { Framed } from '../frames.ts';
import { LINES, say } from '../lines/index.ts';
import { joining } from './lobby.ts';

export const ACCEPT = buttonType('accept');
export const DECLINE = buttonType('decline');
/** War's final frame offers it, and tactics answers it. */
export const TRY_TACTICS = buttonType('tactics');

export const OPPONENT = { allowed: 'user', description: say(({ commands }) => commands.opponent) } as const;

export const NOT_A_PLAYER = say(({ refusals }) => refusals.notAtWar);

/** What a kind of game does with a challenge. */
export interface Duel<State> {
  /** The kind's name, which is part of its slots' keys. */
  name: string;
  /** Replaces the `waiting` frame of a challenge that has been accepted. */
  begin(game: Game<State>, reading: Reading): Progress | Promise<Progress>;
  /** Whether two people who are playing may open another game with a command. */
  allowsAnother: boolean;
}

export function challengeButtons<State extends Framed, Script>(
  duel: Duel<State>,
): GameButton<State, Script>[] {
  const decline: Move<State> = (game, { person }) => {
    if (game.state.frame.kind !== 'waiting') return STALE_BUTTON;
    return callOff(person.id === game.host ? 'cancelled' : 'declined');
  };
  return [move(ACCEPT, accept(duel), 'anyone'), move(DECLINE, decline)];
}

/** A challenge with one person in it is open to anyone. */
function accept<State extends Framed>(duel: Duel<State>): Move<State> {
  return async (game, act) => {
    const { kind, deadline = 0 } = game.state.frame;
    const isOpen = game.people.length === 1;
    if (kind !== 'waiting') return act.seat < 0 ? refuse(say(({ refusals }) => refusals.taken)) : IGNORE;
    if (isOpen && act.seat === 0) return refuse(say(({ refusals }) => refusals.ownChallenge));
    if (!isOpen && act.seat !== 1) return refuse(say(({ refusals }) => refusals.notChallenged));
    if (act.now > deadline) return callOff('lapsed');
    game.people[1] = joining(game, act);
    const begun = await duel.begin(game, act);
    if (!isOpen || duel.allowsAnother) return begun;
    const otherwise = say(({ refusals }) => refusals.alreadyPlaying);
    return { ...begun, takes: { slot: pairKey(act, duel, game.host), otherwise } };
  };
}

/** The key of the slot that someone shares with `other`, who is a user or a level of computer. */
function pairKey({ person, scope }: Act, { name }: Pick<Duel<unknown>, 'name'>, other: string): string {
  return ['rivals', name, scope, ...[person.id, other].sort()].join('#');
}

/** Challenges a person, or `anyone`. If such a challenge or game is there already, the visitor is taken to that. */
export function challenge<State extends Framed>(
  visit: Visit<State>,
  duel: Duel<State>,
  opponent: Person | 'anyone',
  begin: (start: Start) => { state: State; times: Pick<Waiting, 'until' | 'lapsesAt'> },
): Answer<State> {
  const { person, scope, pressed } = visit;
  const challenged = opponent === 'anyone' ? [] : [opponent];
  const people = [person, ...challenged];
  const slot: Slot<State> = {
    // A person has one open challenge in a server, whatever its kind.
    key: opponent === 'anyone' ? `open#${scope}#${person.id}` : pairKey(visit, duel, opponent.id),
    isFree(holder) {
      if (!holder || holder.people.some(({ id }) => !people.some((wanted) => wanted.id === id))) return true;
      return duel.allowsAnother && !pressed && holder.next.is === 'showing';
    },
    whenTaken: (id) => meet(duel, id),
  };
  return open((start) => {
    const { state, times } = begin(start);
    return { people, state, next: waitFor(challenged, times) };
  }, slot);
}

/** The slot of a game against the computer. `level` tells apart a person's games of turns against it. */
export function computerSlot<State extends Framed>(
  visit: Visit<State>,
  duel: Duel<State>,
  level = '',
): Slot<State> | undefined {
  // Where a command may open another game, a button still opens only one, however often it is pressed.
  const key = duel.allowsAnother
    ? visit.pressed && `rematch#${visit.pressed.game}`
    : pairKey(visit, duel, level);
  return key ? { key, isFree: (holder) => !holder, whenTaken: (id) => meet(duel, id) } : undefined;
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
  { id, name, is, isShutOut }: NamedUser,
  computerButton: string,
  start: (opponent: Person | null) => Answer<State>,
): Promise<Answer<State>> {
  if (is === 'this bot') return start(null);
  if (is === 'person' && id !== person.id)
    return isShutOut ? refuse(say(({ refusals }) => refusals.shutOut)) : start({ id, name });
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
