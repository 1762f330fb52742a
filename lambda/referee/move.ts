// Making a move, from top to bottom: load the game, ask its rules, wake the dealer if need be, and save.
import * as v from 'valibot';
import {
  type Act,
  type Effects,
  type Move,
  type Person,
  type Refusal,
  refuse,
  STALE_BUTTON,
} from '../door/index.ts';
import { isNewer, timeOf } from '../snowflake.ts';
import { together } from '../together.ts';
import {
  type Caller,
  dueOf,
  earliestShowing,
  isForeign,
  isLeftBehind,
  type LiveGame,
  scopeOf,
  seatOf,
  takesTurns,
  waitsForPeople,
} from './game.ts';
import { renewLists } from './game-lists.ts';
import { handOver } from './hosting.ts';
import { queueNotices } from './notices.ts';
import { ownPart, readingFor, takeOutcome } from './outcomes.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import {
  type Change,
  GAME_OVER,
  PRIVATE_BOARD,
  type Remarks,
  silenced,
  TRY_AGAIN,
  type Verdict,
} from './refusals.ts';
import { ANSWER_LIMIT_MS, frameEnd, isActive, isSilenced, isStalled, wake } from './schedule.ts';
import { addToken, hasToken } from './tokens.ts';
import { closeIfLapsed, noteMove, turnsOf } from './turns.ts';

/** Enough for a full table joining at once. */
const MAX_ATTEMPTS = 12;
const HANDLED_KEPT = 32;
/** Neither a repeat of an interaction nor the tick that it queued can come later than this. */
const HANDLED_MS = 20 * 60_000;
/** A tick that is due within this time can show a move, and no other is queued for it. */
const SOON_MS = 8000;

export interface Changed extends Remarks {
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
    // Discord waits 3 s for an answer, so anything older than that is a repeat that was meant for an earlier game.
    if (timeOf(caller.id) < timeOf(game.id) - ANSWER_LIMIT_MS) return { refusal: TRY_AGAIN, game: null };
    const wasWaiting = waitsForPeople(game);
    if (game.handled.includes(caller.id)) return { game, wasWaiting };
    const verdict = await apply(ports, game, caller, make, from === 'board');
    if (verdict?.is === 'refused') return { refusal: verdict, game };
    await renewLists(ports, game);
    const save = (): Promise<boolean> => ports.games.save(game, wasWaiting ? 'clear' : 'keep');
    const [isSaved] = await together([save, () => queueNotices(ports, game)], async (write) => write());
    if (isSaved) return { game, wasWaiting, ...verdict };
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
    const outcome = await move(own, { ...actOf(caller, now), ...readingFor(ports, game), seat });
    const refusal =
      outcome.is === 'refused'
        ? outcome
        : outcome.takes && (await takeSlot(ports, game, own.people, outcome.takes));
    if (refusal || outcome.is === 'refused') {
      game.state = v.parse(schema, JSON.parse(before));
      return refusal;
    }
    // A press that is no turn, such as a question, hands back the very outcome that the game already had.
    const isTurn = outcome !== game.next;
    if (own.people.length !== game.people.length) game.listedUntil = undefined;
    takeOutcome(game, own, outcome, now);
    if (isTurn && (game.turns || takesTurns(game))) noteMove(game, seatOf(game, caller.person.id), now);
    if (outcome.hosts) await handOver(ports, game, outcome.hosts);
    return { meanwhile: outcome.meanwhile };
  };
}

async function takeSlot(
  { games, clock }: Ports,
  game: LiveGame,
  people: Person[],
  { slot, otherwise }: NonNullable<Effects['takes']>,
): Promise<Refusal | undefined> {
  const holderId = await games.holderOf(slot);
  if (holderId !== game.id) {
    const holder = holderId === null ? null : await games.load(holderId).catch(skipUnreadable);
    // When two people accept one challenge at once, the loser's slot is left pointing at a game that is not theirs.
    const isTheirs = holder?.people.every(({ id }) => people.some((person) => person.id === id));
    if (holder && isTheirs && isActive(holder, clock.now())) return refuse(otherwise);
    if (!(await games.claimSlot(slot, game, holderId))) return TRY_AGAIN;
  }
  game.slot = slot;
}

export function actOf({ id, person, venue, pressed }: Caller, now: number): Act {
  return {
    person,
    scope: scopeOf(venue),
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
  if (isOnBoard && kind.audience === 'channel' && !ending && isLeftBehind(game, caller)) return STALE_BUTTON;
  if (isOnBoard && wasSilenced && dueOf(game)) return silenced(game);
  delivery.clockLead = Math.max(delivery.clockLead, timeOf(caller.id) - now);
  const verdict = ending ? GAME_OVER : closeIfLapsed(game, now) ? undefined : await make(game, now);
  // Any press on the board revives a game that has stalled, even one that is no move.
  if (verdict?.is === 'refused' && !(isOnBoard && wasStalled && !wasSilenced)) return verdict;

  if (isOnBoard && kind.audience === 'channel') takeToken(game, caller, now);
  const repeatable = game.handled.filter((id) => timeOf(id) > timeOf(caller.id) - HANDLED_MS);
  game.handled = [...repeatable, caller.id].slice(-HANDLED_KEPT);
  if (takesTurns(game)) noteVisit(game, caller, now);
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
  return verdict?.is === 'refused' ? { aside: ending ? undefined : verdict.reason } : verdict;
}

/** Whether the answer to someone else's move may still be on its way, and so land on top of this one's. */
function mayCross(game: LiveGame, { pressed }: Caller, now: number): boolean {
  const hasLanded = game.rev === 0 || (pressed?.editedAt ?? 0) >= earliestShowing(game);
  return game.people.length > 1 && !hasLanded && now - game.delivery.drawnAt < ANSWER_LIMIT_MS;
}

function noteVisit(game: LiveGame, { person }: Caller, now: number): void {
  const seat = seatOf(game, person.id);
  const turn = turnsOf(game).seats[seat];
  if (!turn) return;
  turn.seenAt = now;
  // Over weeks, a person may change their name, or have it erased and then play on.
  Object.assign(game.people[seat] ?? {}, { name: person.name });
}

/** A press on the board brings a token for it. A press on a newer message shows that the board has moved there. */
function takeToken(game: LiveGame, { pressed, token, venue }: Caller, now: number): void {
  const { delivery } = game;
  if (!pressed) return;
  const { message } = pressed;
  const { channel } = venue;
  const isFirstBoard =
    channel === game.venue.channel && timeOf(message) < (delivery.relocation?.at ?? Infinity);
  if (isFirstBoard) delivery.message ??= message;
  if (message === delivery.message) addToken(game, token, now);
  else if (delivery.message === null || isNewer(message, delivery.message))
    delivery.relocation = { ...token, channel, message };
}
