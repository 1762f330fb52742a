// The dealer's side of timed shouts: it gathers the stored presses, and works out which were shouts at the flip.
import * as v from 'valibot';
import type { LoggedShout } from '../../../core/games/shout-log.ts';
import { EARLIEST_SHOUT_MS, isInWindow, PACE_MS, type Pace } from '../../../core/games/snap-options.ts';
import type { Due, Showing } from '../../door/index.ts';
import type { Framed } from '../../games/parts/pauses.ts';
import {
  discordTime,
  earliestShowing,
  type Game,
  type Person,
  resignedSeat,
  scopeOf,
} from '../../referee/game.ts';
import type { Ports } from '../../referee/ports.ts';
import { chooseToken, tokensRunOut } from '../../referee/tokens.ts';
import { timeOf } from '../../snowflake.ts';
import { count } from '../../store/items.ts';
import { MAX_OWN_PRESSES, MAX_SEAT_PRESSES, shoutLog } from '../../store/press-store.ts';

const IDLE_MS = 5 * 60_000;
/** How long a match waits for presses that are still on their way. */
const GRACE_MS = 1000;
/** Every write is billed on the whole live item, so older shouts move out of it. */
const SHOUTS_A_PAGE = 24;
/** Allows for a clock that was corrected since a frame was drawn. */
const CLOCK_MARGIN_MS = 2000;

/** What the script of any game holds in which people shout at flips. */
export const SHOUTED = {
  seed: v.string(),
  people: count,
  played: count,
  shouts: shoutLog,
  resigned: v.optional(count),
  guessed: v.array(count),
  wasReset: v.optional(v.boolean()),
};

/** What the state of any such game holds. */
export const FLIPPING = {
  /** Rounds whose times set no records, because they are estimates or the cards were seen twice. */
  guessed: v.array(count),
  /** When someone last showed that they are still there. */
  heardAt: v.number(),
  /** The shouts since the last of the `pages` that were moved to items of their own. */
  log: shoutLog,
  pages: count,
  /** By user, the reaction times at the first showing of a round that is held over. */
  held: v.optional(v.record(v.string(), count)),
  /** When `/snap board` last moved the board. */
  movedAt: v.optional(v.number()),
  /** Who stopped the game while they had no seat. If the open round gives them one, they have resigned. */
  stoppedBy: v.optional(v.string()),
  wasReset: v.optional(v.boolean()),
};

export interface Flipping extends Framed, v.InferOutput<v.ObjectSchema<typeof FLIPPING, undefined>> {}

export interface OpenRound {
  round: number;
  match: boolean;
  pace: Pace;
  mayShout(seat: number): boolean;
  /** If anyone may join: those with no seat who have pressed, and how many seats there are. */
  door?: { newcomers: Person[]; seats: number };
}

export const UNHEARD = ['late', 'early', 'barred'] as const;

export interface Hearing {
  /** What the times were measured from. */
  shownAt: number;
  /** Each person's first shout in the window, in seat order. */
  heard: { seat: number; ms: number }[];
  /** Those who pressed at this flip to no effect. A newcomer's seat is the one that they would have had. */
  unheard: { seat: number; why: (typeof UNHEARD)[number] }[];
}

export function newFlipping(now: number): Omit<Flipping, 'frame'> {
  return { guessed: [], heardAt: now, log: [], pages: 0 };
}

export function flipDue(pace: Pace, awaitsPresses: boolean): Due {
  return { afterMs: PACE_MS[pace] + (awaitsPresses ? GRACE_MS : 0), isTimed: true };
}

/** No press from before this can be a shout at the frame that is showing. */
export function flipStart(game: Game): number {
  return earliestShowing(game) - CLOCK_MARGIN_MS;
}

/** Call it first whenever a frame is due. It completes the game's `presses`, and returns pressers with no seat. */
export async function gatherPresses(
  game: Game<Flipping>,
  ports: Ports,
  from: 'seats' | 'anyone',
): Promise<Person[]> {
  const { id, state, presses } = game;
  const newcomers = from === 'anyone' ? await gatherCrowd(game, ports) : [];
  const most = from === 'anyone' ? MAX_OWN_PRESSES : MAX_SEAT_PRESSES;
  if (Object.values(presses.times).some((times) => times.length >= most)) {
    for (const { user, at, token } of await ports.presses.loadAlone(id, flipStart(game))) {
      presses.times[user]?.push(at);
      presses.token = token ?? presses.token;
    }
  }
  state.heardAt = Math.max(state.heardAt, ...Object.values(presses.times).flat());
  chooseToken(game, ports.clock.now());
  // This comes before the round adds to the log, so a page holds only saved shouts, whichever dealer writes it.
  if (state.log.length >= SHOUTS_A_PAGE) await ports.presses.savePage(id, state.pages++, state.log.splice(0));
  return newcomers;
}

/** The newcomers come in the order of their first presses. */
async function gatherCrowd(game: Game, ports: Ports): Promise<Person[]> {
  const { id, venue, people, presses } = game;
  const seated = new Set(people.map((person) => person.id));
  const newcomers: Required<Person>[] = [];
  for (const { person, times, token } of await ports.presses.loadOwn(id, venue.channel)) {
    presses.times[person.id] = [...(presses.times[person.id] ?? []), ...times];
    // An older token has been offered before, and may have been found not to work.
    if (token && token.at > (presses.token?.at ?? earliestShowing(game))) presses.token = token;
    if (!seated.has(person.id))
      newcomers.push({ ...person, joinedAfterMs: Math.max(0, Math.min(...times) - timeOf(id)) });
    seated.add(person.id);
  }
  return newcomers.sort((one, other) => one.joinedAfterMs - other.joinedAfterMs);
}

/** The part of a script that is the same for every such game. */
export async function shoutedScript(
  game: Game<Flipping>,
  { presses, records }: Ports,
): Promise<{
  seed: string;
  shouts: LoggedShout[];
  resigned?: number;
  guessed: number[];
  wasReset?: boolean;
}> {
  const { id, seed, state, venue } = game;
  // The answer is saved along with `archived`, so that the final frame, the replay and the stats all have the same.
  if (!game.archived) state.wasReset = (await records.season(scopeOf(venue))) > timeOf(id);
  const pages = state.pages > 0 ? await presses.loadPages(id) : [];
  const shouts = [...pages.slice(0, state.pages).flat(), ...state.log];
  return { seed, shouts, resigned: resignedSeat(game), guessed: state.guessed, wasReset: state.wasReset };
}

export function isIdle({ state }: Game<Flipping>, now: number): boolean {
  return now - state.heardAt >= IDLE_MS;
}

/** A game that `takesShouts` pauses when none come. One among computers plays on, but gives way. */
export function shouldPause(game: Game<Flipping>, now: number, takesShouts: boolean): boolean {
  return (takesShouts && isIdle(game, now)) || tokensRunOut(game, now);
}

/** Whether this round was interrupted, and is to be shown again after "Get ready". */
export function isHeldOver({ guessed }: Flipping, round: number): boolean {
  return guessed.includes(round);
}

/**
 * Turns presses into shouts, logs them, and seats the newcomers who made one. If the bot was away, people may have
 * pressed in vain: then the round is held over, once, and there is no hearing. Each person's better time counts.
 */
export function hear(game: Game<Flipping>, showing: Showing, open: OpenRound): Hearing | null {
  const { state, people } = game;
  const { round, match, pace, door } = open;
  const wasHeldOver = isHeldOver(state, round);
  const shownAt = showing.isGuess && match ? guessShownAt(game, showing.shownAt, open) : showing.shownAt;
  const tries = [...people, ...(door?.newcomers ?? [])].map((person, place) => {
    const times = (game.presses.times[person.id] ?? []).map((at) => at - shownAt).filter((ms) => ms >= 0);
    const ms = Math.min(
      state.held?.[person.id] ?? Infinity,
      ...times.filter((made) => isInWindow(made, pace)),
    );
    return { person, place, times, ms, isBarred: !open.mayShout(place) };
  });
  const shouts = tries.filter(({ ms, isBarred }) => !isBarred && ms < Infinity);
  const mayHaveMissed = door !== undefined || tries.some(({ ms, isBarred }) => !isBarred && ms === Infinity);
  // Nobody loses by an unheard shout at no match, so a round with a wrong shout is settled as it stands.
  const holdsOver = showing.wasInterrupted && !wasHeldOver && mayHaveMissed && (match || shouts.length === 0);
  if (holdsOver || (showing.isGuess && match && !wasHeldOver)) state.guessed.push(round);
  state.held = holdsOver ? Object.fromEntries(shouts.map(({ person, ms }) => [person.id, ms])) : undefined;
  if (holdsOver) return null;

  const hearing: Hearing = { shownAt, heard: [], unheard: [] };
  for (const { person, place, times, ms, isBarred } of tries) {
    const seat = Math.min(place, people.length);
    if (seat === door?.seats) break;
    if (!isBarred && ms < Infinity) {
      if (seat === people.length) admit(game, person);
      hearing.heard.push({ seat, ms });
    } else if (times.length > 0) {
      const why = isBarred ? 'barred' : Math.max(...times) > PACE_MS[pace] ? 'late' : 'early';
      hearing.unheard.push({ seat, why });
    }
  }
  state.log.push(...hearing.heard.map((shout) => ({ round, ...shout })));
  return hearing;
}

function admit({ people, state, ending }: Game<Flipping>, person: Person): void {
  if (ending?.kind === 'final' && person.id === state.stoppedBy) ending.resigned = people.length;
  people.push(person);
}

/**
 * Estimates when a match appeared, if all we know is that it was there by `seenAt`. The estimate favours the
 * people: it makes the first press quicker than any computer.
 */
function guessShownAt(game: Game, seenAt: number, { pace, mayShout, door }: OpenRound): number {
  const drawnAt = discordTime(game, game.delivery.drawnAt);
  const presses = [...game.people, ...(door?.newcomers ?? [])]
    .filter((_, seat) => mayShout(seat))
    .flatMap(({ id }) => game.presses.times[id] ?? [])
    .filter((at) => at >= drawnAt + EARLIEST_SHOUT_MS);
  return Math.min(seenAt, Math.max(drawnAt, Math.min(...presses) - PACE_MS[pace] / 5));
}
