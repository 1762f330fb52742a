// Making a move, from top to bottom: load the game, ask its rules, wake the dealer if need be, and save.
import * as v from 'valibot';
import { type Act, type Effects, type Move, type Refusal, STALE_BUTTON } from '../door/index.ts';
import { timeOf } from '../snowflake.ts';
import {
  type Caller,
  dueOf,
  earliestShowing,
  isForeign,
  type LiveGame,
  seatOf,
  waitsForPeople,
} from './game.ts';
import { handOver } from './hosting.ts';
import { ownPart, readingFor, takeOutcome } from './outcomes.ts';
import type { Ports } from './ports.ts';
import { GAME_OVER, PRIVATE_BOARD, silenced, TRY_AGAIN } from './refusals.ts';
import { ANSWER_LIMIT_MS, frameEnd, isSilenced, isStalled, wake } from './schedule.ts';
import { addToken, hasToken } from './tokens.ts';

/** Enough for a full table joining at once. */
const MAX_ATTEMPTS = 12;
const HANDLED_KEPT = 32;
/** A tick that is due within this time can show a move, and no other is queued for it. */
const SOON_MS = 8000;

/** Changes a loaded game in place, or refuses and leaves it as it was. `byRules` makes one of a game's move. */
export type Change = (game: LiveGame, now: number) => Verdict | Promise<Verdict>;
type Verdict = Refusal | (Pick<Effects, 'meanwhile'> & { is?: undefined }) | undefined;

export interface Changed extends Pick<Effects, 'meanwhile'> {
  game: LiveGame;
  /** The game was waiting for people, so the dealer is not drawing, and the answer may. */
  wasWaiting: boolean;
}

export interface Refused {
  refusal: Refusal;
  /** `null` if it is finished, or is not the caller's to see. */
  game: LiveGame | null;
}

/**
 * Makes a change once, trying again when someone else saves first. One `from` the board brings a token for it.
 * After one from elsewhere, such as a command or a private message, the dealer redraws the board if it can.
 */
export async function change(
  ports: Ports,
  id: string,
  caller: Caller,
  make: Change,
  from: 'board' | 'elsewhere',
): Promise<Changed | Refused> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const game = await ports.games.load(id);
    if (!game) return { refusal: GAME_OVER, game };
    if (isForeign(game, caller)) return { refusal: STALE_BUTTON, game: null };
    const wasWaiting = waitsForPeople(game);
    if (game.handled.includes(caller.id)) return { game, wasWaiting };
    const verdict = await apply(ports, game, caller, make, from === 'board');
    if (verdict?.is === 'refused') return { refusal: verdict, game };
    if (await ports.games.save(game, wasWaiting ? 'clear' : 'keep')) return { game, wasWaiting, ...verdict };
  }
  return { refusal: TRY_AGAIN, game: null };
}

/** Puts the caller's act to a game's rules, and carries out their outcome. */
export function byRules(ports: Ports, caller: Caller, move: Move): Change {
  return async (game, now) => {
    const { schema, write } = game.kind.stored.state;
    const before = JSON.stringify(write(game.state));
    const own = ownPart(game);
    const seat = seatOf(game, caller.person.id);
    const outcome = await move(own, { ...actOf(caller, now), ...readingFor(ports.records, game), seat });
    if (outcome.is === 'refused') {
      game.state = v.parse(schema, JSON.parse(before));
      return outcome;
    }
    takeOutcome(game, own, outcome, now);
    if (outcome.hosts) await handOver(ports, game, outcome.hosts);
    return { meanwhile: outcome.meanwhile };
  };
}

export function actOf({ id, person, pressed }: Caller, now: number): Act {
  return {
    person,
    at: timeOf(id),
    now,
    pressed: pressed && {
      game: pressed.game,
      message: pressed.message,
      editedAt: pressed.editedAt,
      title: pressed.embed?.title,
    },
  };
}

/** Changes the loaded game, and queues a tick if the dealer will have work that no other tick covers. */
async function apply(
  ports: Ports,
  game: LiveGame,
  caller: Caller,
  make: Change,
  isOnBoard: boolean,
): Promise<Verdict> {
  const { delivery, ending, kind } = game;
  const now = ports.clock.now();
  const wasWaiting = waitsForPeople(game);
  const wasStalled = isStalled(game, now);
  const wasSilenced = isSilenced(game, now);
  const wasDue = JSON.stringify(dueOf(game));
  const wasDueAt = frameEnd(game) ?? Infinity;
  if (isOnBoard && caller.pressed?.isPrivate && kind.audience === 'channel') return PRIVATE_BOARD;
  if (isOnBoard && wasSilenced && dueOf(game)) return silenced(game);
  delivery.clockLead = Math.max(delivery.clockLead, timeOf(caller.id) - now);
  const verdict = ending ? GAME_OVER : await make(game, now);
  // Any press on the board revives a game that has stalled, even one that is no move.
  if (verdict?.is === 'refused' && !(isOnBoard && wasStalled && !wasSilenced)) return verdict;

  if (isOnBoard && kind.audience === 'channel') takeToken(game, caller, now);
  game.handled = [...game.handled, caller.id].slice(-HANDLED_KEPT);
  const isNewFrame = game.ending !== ending || JSON.stringify(dueOf(game)) !== wasDue;
  const mayBeWrong = isOnBoard ? mayCross(game, caller, now) : hasToken(game, now);
  const needsTick = wasWaiting
    ? !waitsForPeople(game) || (frameEnd(game) ?? Infinity) < wasDueAt || delivery.relocation || mayBeWrong
    : isNewFrame && wasDueAt > now + SOON_MS;

  // A frame that is still to be judged keeps the time of its own drawing.
  const awaitsFrame = game.ending?.kind === 'final' && game.ending.awaitsFrame;
  if ((wasWaiting || isNewFrame) && !awaitsFrame) delivery.drawnAt = now;
  if (!wasWaiting && isNewFrame && game.dealer.phase === 'claimed')
    game.dealer = { ...game.dealer, phase: 'unsure' };
  if (needsTick || wasStalled || wasSilenced) await wake(ports, game, game.rev + 1, caller.id);
  return verdict?.is === 'refused' ? undefined : verdict;
}

/** Whether the answer to someone else's move may still be on its way, and so land on top of this one's. */
function mayCross(game: LiveGame, { pressed }: Caller, now: number): boolean {
  const hasLanded = game.rev === 0 || (pressed?.editedAt ?? 0) >= earliestShowing(game);
  return game.people.length > 1 && !hasLanded && now - game.delivery.drawnAt < ANSWER_LIMIT_MS;
}

function takeToken(game: LiveGame, { pressed, token }: Caller, now: number): void {
  const { delivery } = game;
  if (!delivery.relocation) delivery.message ??= pressed?.message ?? null;
  if (pressed?.message === delivery.message) addToken(game, token, now);
  // An earlier board that could not be retired still has buttons. If people press there, it takes the game back.
  else if (!delivery.relocation || game.dealer.phase === 'asleep' || isStalled(game, now))
    delivery.relocation = token;
}
