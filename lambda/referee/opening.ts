import type { Caller, Refusal } from './caller.ts';
import { change } from './change.ts';
import { type AnyGame, type Game, isEnding } from './game.ts';
import { type HostRefusal, host, type Opened } from './hosting.ts';
import { endEarly } from './moves.ts';
import { type Ports, type Slot, skipUnreadable } from './ports.ts';
import type { Rules } from './rules.ts';
import { tickDueBy } from './schedule.ts';
import { isNewer, timeOf } from './snowflake.ts';
import { chooseToken } from './tokens.ts';

const STALLED_MS = 45_000;
const LOBBY_OVERDUE_MS = 10_000;
const MAX_CLAIMS = 3;

/** What a kind of game must say to open one: its people, its first frame and its own state. */
export type Opening<Live extends AnyGame = Game> = Omit<Live, keyof Game> & Pick<Live, 'people' | 'frame'>;

export interface Busy {
  busyWith: Game;
}

export function newGame(caller: Caller, rules: Rules, seed: string, opening: Opening, now: number): Game {
  const { id, place, person, token } = caller;
  return {
    ...{ id, rules, seed, place, host: person.id, ...opening },
    ...{ log: [], pages: 0, rev: 0, handled: [], archived: false, credited: 0 },
    presses: { times: {}, token: null, newcomers: [] },
    schedule: {
      claim: 0,
      oldestLiveClaim: 0,
      claimedUntil: now,
      backOffUntil: 0,
      failures: 0,
      asleep: false,
      isWindingUp: false,
    },
    delivery: {
      message: null,
      drawnAt: now,
      isOutdated: false,
      clockLead: timeOf(id) - now,
      tokens: [token],
      relocation: null,
      hidesNames: false,
    },
  };
}

/** Stores a new game and claims its slot, if it needs one, ending a game there that gives way. */
export async function open(ports: Ports, caller: Caller, fresh: Game): Promise<Opened | Busy | HostRefusal> {
  const { games, clock } = ports;
  const slot = slotOf(fresh, caller);
  if (!slot) return host(ports, fresh, null);
  let opened: Opened | HostRefusal | undefined;
  for (let attempt = 0; attempt < MAX_CLAIMS; attempt++) {
    const holderId = await games.holderOf(slot);
    const holder = holderId === null ? null : await games.load(holderId).catch(skipUnreadable);
    if (holderId === caller.id) return opened ?? (holder ? { game: holder, mayPing: false } : 'over');
    const isLate = holderId !== null && isNewer(holderId, caller.id);
    const isLive = holder !== null && !isEnding(holder);
    if (isLive && (isLate || !givesWay(holder, caller, clock.now()))) return busy(ports, holder);
    if (isLate) return 'tryAgain';

    // If the claim is lost, this game's first tick finds no board and ends it.
    opened ??= await host(ports, fresh, holderId);
    if (typeof opened === 'string') return opened;
    if (isLive && 'refusal' in (await change(ports, holder.id, caller, replace))) continue;
    if (await games.claimSlot(slot, opened.game, holderId)) return opened;
  }
  return 'tryAgain';
}

/** A button opens one game at a time, however often it is pressed. */
function slotOf({ rules, place }: Game, { button }: Caller): Slot | null {
  if (rules.holdsChannel) return { of: 'channel', id: place.channel };
  return button && { of: 'rematch', id: button.game };
}

function givesWay(game: Game, { person, button }: Caller, now: number): boolean {
  const { frame, schedule } = game;
  if (schedule.asleep || frame.kind === 'paused' || now > tickDueBy(game) + STALLED_MS) return true;
  if (frame.kind !== 'waiting') return schedule.backOffUntil > now + STALLED_MS;
  // A host who is still alone may type the command again, with other options.
  const isRetyped = !button && game.people.every(({ id }) => id === person.id);
  return isRetyped || now > frame.deadline + LOBBY_OVERDUE_MS;
}

function replace(game: Game, caller: Caller, now: number): Refusal | undefined {
  if (!givesWay(game, caller, now)) return 'started';
  endEarly(game);
}

/** In its first seconds a game does not know its own message, which the reply should link to. */
async function busy({ board, clock }: Ports, game: Game): Promise<Busy> {
  const token = game.delivery.message === null ? chooseToken(game, clock.now()) : undefined;
  const seen = token && (await board.look(game, token));
  if (seen?.ok) game.delivery.message = seen.message;
  return { busyWith: game };
}
