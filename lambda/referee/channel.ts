// A channel holds one game of shouts at a time. These are the rules for replacing, moving and stopping that game.
import { refuse } from '../door/index.ts';
import { say } from '../languages/catalogue.ts';
import { isNewer } from '../snowflake.ts';
import { type Caller, isSeated, type LiveGame, linkTo, seatOf, takesTurns } from './game.ts';
import type { SlotRule } from './opening.ts';
import { endEarly } from './outcomes.ts';
import type { GameStore, Ports } from './ports.ts';
import { type Change, silenced, TRY_AGAIN } from './refusals.ts';
import { isDeserted, isSilenced, tickDueBy } from './schedule.ts';

const STALLED_MS = 45_000;
const LOBBY_OVERDUE_MS = 10_000;
/** After this long, a relocation that is still waiting has probably failed. */
const RELOCATING_MS = 15_000;
/** A guest must leave the board this long after a move, or one person could fill the channel with boards. */
const GUEST_MOVE_GAP_MS = 60_000;

export function channelSlot(ports: Ports, caller: Caller): SlotRule {
  return {
    key: keyOf(caller),
    isFree: (holder, now) =>
      !holder || !!holder.ending || takesTurns(holder) || givesWay(holder, caller, now),
    evict: (game, now) =>
      givesWay(game, caller, now) ? endEarly(ports, game, { why: 'stopped', losers: [] }) : TRY_AGAIN,
  };
}

/**
 * The game that holds the channel, unless it has ended or has become one of turns. A repeat of a command that was
 * meant for the last game must not reach the next.
 */
export async function holderHere(games: GameStore, caller: Caller): Promise<LiveGame | null> {
  const id = await games.holderOf(keyOf(caller));
  const game = id === null || isNewer(id, caller.id) ? null : await games.load(id);
  return game && !game.ending && !takesTurns(game) ? game : null;
}

export const ALREADY_MOVING = refuse(say(({ refusals }) => refusals.alreadyMoving));

export function isRelocating({ delivery: { relocation } }: LiveGame, now: number): boolean {
  return relocation !== null && now - relocation.at < RELOCATING_MS;
}

/** Makes the message that answers the caller the game's board. */
export function bringBoard(caller: Caller): Change {
  return (game, now) => {
    const { delivery } = game;
    const isGuest = !isInCharge(game, caller);
    if (isGuest && !isSeated(game, caller.person.id)) return refuse(game.kind.stranger);
    if (isSilenced(game, now)) return silenced(game);
    if (isRelocating(game, now)) return ALREADY_MOVING;
    if (isGuest && now < (delivery.movedAt ?? 0) + GUEST_MOVE_GAP_MS)
      return refuse(say(({ replies }) => replies.justMoved(linkTo(game))));
    delivery.relocation = caller.token;
    delivery.movedAt = now;
  };
}

export function stop(ports: Ports, caller: Caller): Change {
  return async (game) => {
    if (!mayStop(game, caller)) return refuse(say(({ refusals }) => refusals.mayNotStop));
    const { id } = caller.person;
    await endEarly(ports, game, { why: 'stopped', losers: isSeated(game, id) ? [seatOf(game, id)] : [] });
    if (game.ending?.kind === 'final') game.ending.stoppedBy = id;
  };
}

/** A game that holds the channel is its host's to stop. Any other is any of its players'. */
export function mayStop(game: LiveGame, caller: Caller): boolean {
  return isInCharge(game, caller) || (!game.kind.shouts && isSeated(game, caller.person.id));
}

function keyOf({ venue }: Caller): string {
  return `channel#${venue.channel}`;
}

function givesWay(game: LiveGame, { person, pressed }: Caller, now: number): boolean {
  const { next, dealer, delivery } = game;
  if (dealer.phase === 'asleep' || now > tickDueBy(game) + STALLED_MS) return true;
  if (next.is === 'showing')
    return !!next.isPaused || isDeserted(game, now) || delivery.backOffUntil > now + STALLED_MS;
  // A host who is still alone in the lobby may type the command again, with other options.
  const isRetyped = !pressed && game.people.every(({ id }) => id === person.id);
  return isRetyped || now > (next.until ?? 0) + LOBBY_OVERDUE_MS;
}

function isInCharge({ host }: LiveGame, { person, mayManageMessages }: Caller): boolean {
  return person.id === host || mayManageMessages;
}
