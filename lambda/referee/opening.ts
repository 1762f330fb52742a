// Opening a game, from top to bottom: see that its slot is free, store it, end the last holder, and take the slot.
import type { GameKind, Next, Refusal } from '../door/index.ts';
import { isNewer, timeOf } from '../snowflake.ts';
import { together } from '../together.ts';
import { type Caller, type LiveGame, takesTurns } from './game.ts';
import { leaseOf, list } from './game-lists.ts';
import { host, type Opened } from './hosting.ts';
import { change } from './move.ts';
import { queueNotices } from './notices.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { type Change, GAME_OVER, OVERLOADED, TRY_AGAIN } from './refusals.ts';
import { chooseToken } from './tokens.ts';
import { awaitedSeats, turnsOf } from './turns.ts';

const MAX_ATTEMPTS = 4;

/** Something that holds one game at a time, such as a channel. */
export interface SlotRule {
  /** It is stored, as in `channel#<id>`. */
  key: string;
  /** Whether a new game may take the slot from the last, which is `null` once it is finished. */
  isFree(holder: LiveGame | null, now: number): boolean;
  /** Ends a holder that has not ended. Without it the holder plays on, as a game of turns always does. */
  evict?: Change;
}

interface Wishes {
  slot?: SlotRule;
  /** A user whom the first frame would like to ping. */
  pings?: string;
  /** The machine can carry no more games, so only one that is there already may be found. */
  isOverloaded?: boolean;
}

export interface Taken {
  holderId: string;
  holder: LiveGame | null;
}

export function newGame(
  { id, venue, person, token }: Caller,
  kind: GameKind,
  { seed, people, state, next }: Pick<LiveGame, 'seed' | 'people' | 'state'> & { next: Next },
  now: number,
): LiveGame {
  const game: LiveGame = {
    id,
    kind,
    seed,
    venue,
    host: person.id,
    people,
    state,
    next: next.is === 'waiting' ? { ...next, since: now } : next,
    ending: null,
    rev: 0,
    handled: [],
    archived: false,
    credited: 0,
    dealer: { phase: 'asleep' },
    claim: 0,
    oldestLiveClaim: 0,
    presses: { times: {}, token: null },
    shouts: kind.shouts && { heardAt: now, log: [], pages: 0 },
    delivery: {
      message: null,
      drawnAt: now,
      clockLead: timeOf(id) - now,
      relocation: null,
      tokens: kind.audience === 'channel' ? [token] : [],
      failures: 0,
      backOffUntil: 0,
      hidesNames: false,
    },
  };
  if (!takesTurns(game)) return game;
  // The first frame pings those whom it waits for.
  for (const [seat, turn] of turnsOf(game).seats.entries())
    if (people[seat]?.id !== person.id && awaitedSeats(game).includes(seat)) turn.notice = 'sent';
  return { ...game, listedUntil: leaseOf(game) };
}

/** Stores a new game, claims its slot if it has one, and lists it. */
export async function open(
  ports: Ports,
  caller: Caller,
  fresh: LiveGame,
  how: Wishes,
): Promise<Opened | Taken | Refusal> {
  const result = await store(
    ports,
    caller,
    takesTurns(fresh) ? { ...fresh, slot: how.slot?.key } : fresh,
    how,
  );
  if ('game' in result) await together([list, queueNotices], (step) => step(ports, result.game));
  return result;
}

async function store(
  ports: Ports,
  caller: Caller,
  fresh: LiveGame,
  { slot, pings, isOverloaded }: Wishes,
): Promise<Opened | Taken | Refusal> {
  const { games, clock } = ports;
  if (!slot) return isOverloaded ? OVERLOADED : host(ports, fresh, { pings });
  let opened: Opened | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const holderId = await games.holderOf(slot.key);
    const holder = holderId === null ? null : await games.load(holderId).catch(skipUnreadable);
    if (holderId === caller.id) return opened ?? (holder ? { game: holder, mayPing: false } : GAME_OVER);
    const isLive = holder?.ending === null;
    // An interaction that arrives late must not push out a game that was opened after it.
    const isLate = holderId !== null && isNewer(holderId, caller.id);
    if (holderId !== null && ((isLive && isLate) || !slot.isFree(holder, clock.now()))) {
      // The answer may be the holder's board, which this game's first tick would take for its own.
      if (opened) await games.finish(opened.game);
      return { holderId, holder };
    }
    if (isLate) break;
    // This is checked only now, so that an overloaded machine still takes people to the game that they have.
    if (isOverloaded) return OVERLOADED;

    const hosted = opened ?? (await host(ports, fresh, { pings, replaces: slot.evict && holderId }));
    if ('is' in hosted) return hosted;
    opened = hosted;
    if (
      isLive &&
      slot.evict &&
      !takesTurns(holder) &&
      'refusal' in (await change(ports, holder.id, caller, slot.evict, 'elsewhere'))
    )
      continue;
    if (await games.claimSlot(slot.key, opened.game, holderId)) return opened;
  }
  return TRY_AGAIN;
}

/** Until a tick or a press has come, a game does not know its own message, which a reply should link to. */
export async function withMessage({ board, clock }: Ports, game: LiveGame): Promise<LiveGame> {
  const token = game.delivery.message === null ? chooseToken(game, clock.now()) : undefined;
  const seen = token && (await board.look(game, token));
  if (seen?.ok) game.delivery.message = seen.message;
  return game;
}
