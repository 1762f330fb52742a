import type { GameKind, Move, Refusal } from '../door/index.ts';
import { isNewer, timeOf } from '../snowflake.ts';
import { together } from '../together.ts';
import { type Caller, dueOf, type Game } from './game.ts';
import { change } from './move.ts';
import { type Ports, skipUnreadable } from './ports.ts';
import { wake } from './schedule.ts';
import { chooseToken } from './tokens.ts';

const PING_GAP_MS = 2 * 60_000;
const MAX_ATTEMPTS = 4;

/** Something that holds one game at a time, such as a channel. */
export interface Slot {
  /** It is stored, as in `channel#<id>`. */
  key: string;
  /** Whether a new game may take the slot from the last, which is `null` once it is finished. */
  isFree(holder: Game | null, now: number): boolean;
  /** Ends a holder that has not ended. Without it, the holder plays on. */
  evict?: Move;
}

export interface Opened {
  game: Game;
  mayPing: boolean;
}

export interface Taken {
  holderId: string;
  holder: Game | null;
}

export function newGame<State>(
  { id, venue, person, token }: Caller,
  kind: GameKind,
  { seed, people, state }: Pick<Game<State>, 'seed' | 'people' | 'state'>,
  now: number,
): Game<State> {
  return {
    id,
    kind,
    seed,
    venue,
    host: person.id,
    people,
    state,
    ending: null,
    rev: 0,
    handled: [],
    archived: false,
    credited: 0,
    dealer: { phase: 'asleep' },
    claim: 0,
    oldestLiveClaim: 0,
    presses: { times: {}, token: null },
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
}

/** Stores a new game and claims its slot, if it has one. `pings` is a user whom it would like to ping. */
export async function open(
  ports: Ports,
  caller: Caller,
  fresh: Game,
  { slot, pings }: { slot?: Slot; pings?: string },
): Promise<Opened | Taken | { refusal: Refusal }> {
  const { games, clock } = ports;
  if (!slot) return host(ports, fresh, { pings });
  let opened: Opened | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const holderId = await games.holderOf(slot.key);
    const holder = holderId === null ? null : await games.load(holderId).catch(skipUnreadable);
    if (holderId === caller.id)
      return opened ?? (holder ? { game: holder, mayPing: false } : { refusal: 'over' });
    const isLive = holder?.ending === null;
    // An interaction that arrives late must not push out a game that was opened after it.
    const isLate = holderId !== null && isNewer(holderId, caller.id);
    if (holderId !== null && ((isLive && isLate) || !slot.isFree(holder, clock.now()))) {
      // A game that has lost its slot is ended by its first tick, but one with nothing due gets no tick.
      if (opened?.game.dealer.phase === 'asleep') await games.finish(opened.game);
      return { holderId, holder: holder && (await withMessage(ports, holder)) };
    }
    if (isLate) break;

    const hosted = opened ?? (await host(ports, fresh, { pings, replaces: slot.evict && holderId }));
    if ('refusal' in hosted) return hosted;
    opened = hosted;
    if (
      isLive &&
      slot.evict &&
      'refusal' in (await change(ports, holder.id, caller, slot.evict, 'elsewhere'))
    )
      continue;
    if (await games.claimSlot(slot.key, opened.game, holderId)) return opened;
  }
  return { refusal: 'tryAgain' };
}

/**
 * Counts a game against its host, unless that would pass its kind's quota, and stores it if it is new.
 * The game that it `replaces` is not counted.
 */
export async function host(
  ports: Ports,
  game: Game,
  { pings: user, replaces }: { pings?: string; replaces?: string | null } = {},
): Promise<Opened | { refusal: Refusal }> {
  const { games, clock } = ports;
  const { quota } = game.kind;
  let stored: Game | null = null;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const hosting = quota ? await games.loadHosting(game.host) : { rev: 0, games: [], pings: [] };
    const others = hosting.games.filter((id) => id !== game.id && id !== replaces);
    const loaded = await together(others, (id) => games.load(id).catch(skipUnreadable));
    const now = clock.now();
    const live = loaded.flatMap((other) =>
      other && !other.ending && other.kind.quota?.counts(other, now) ? other : [],
    );
    const counted = live.filter((other) => other.host === game.host && other.kind.quota === quota);
    if (quota && counted.length >= quota.most) return { refusal: quota.refusal };

    // A new game is stored first, so that whoever finds its id in the host's list can load it. One that has been
    // saved before is only changing hands.
    stored ??= game.rev > 0 ? game : await create(ports, game);
    if (!stored) return { refusal: 'over' };
    const pings = hosting.pings.filter(({ at }) => at > now - PING_GAP_MS);
    const last = pings.find((ping) => ping.user === user);
    if (user && !last) pings.push({ user, game: game.id, at: now });
    const ids = [...live.map(({ id }) => id), game.id];
    if (!quota || (await games.saveHosting(game.host, { rev: hosting.rev, games: ids, pings })))
      return { game: stored, mayPing: !last || last.game === game.id };
  }
  return { refusal: 'tryAgain' };
}

/** A repeated interaction gets the game that it made the first time. */
async function create(ports: Ports, game: Game): Promise<Game | null> {
  if (dueOf(game)) await wake(ports, game, game.rev);
  return (await ports.games.create(game)) ? game : ports.games.load(game.id);
}

/** Until a tick or a press has come, a game does not know its own message, which a reply should link to. */
async function withMessage({ board, clock }: Ports, game: Game): Promise<Game> {
  const token = game.delivery.message === null ? chooseToken(game, clock.now()) : undefined;
  const seen = token && (await board.look(game, token));
  if (seen?.ok) game.delivery.message = seen.message;
  return game;
}
