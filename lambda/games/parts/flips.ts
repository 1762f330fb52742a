// The dealer's side of timed shouts: it gathers the stored presses, and works out which were shouts at the flip.
import * as v from 'valibot';
import type { LoggedShout } from '../../../core/games/shout-log.ts';
import { EARLIEST_SHOUT_MS, isInWindow, PACE_MS, type Pace } from '../../../core/games/snap-options.ts';
import type { Due, Showing } from '../../game-kind.ts';
import { discordTime, earliestShowing, type Game, type Person } from '../../referee/game.ts';
import type { Ports } from '../../referee/ports.ts';
import { timeOf } from '../../referee/snowflake.ts';
import { chooseToken, tokensRunOut } from '../../referee/tokens.ts';
import { count } from '../../store/items.ts';
import { MAX_OWN_PRESSES, MAX_SEAT_PRESSES, shoutLog } from '../../store/press-store.ts';
import type { Framed } from './pauses.ts';

const IDLE_MS = 5 * 60_000;
/** How long a match waits for presses that are still on their way. */
const GRACE_MS = 1000;
/** Every write is billed on the whole live item, so older shouts move out of it. */
const SHOUTS_A_PAGE = 24;
/** Allows for a clock that was corrected since a frame was drawn. */
const CLOCK_MARGIN_MS = 2000;

/** What any game keeps in which people shout at flips. */
export interface Flipping extends Framed {
  /** Rounds whose times set no records, because they are estimates or the cards were seen twice. */
  guessed: number[];
  /** When someone last showed that they are still there. */
  heardAt: number;
  /** The shouts since the last of the `pages` that were moved to items of their own. */
  log: LoggedShout[];
  pages: number;
}

export const FLIPPING = { guessed: v.array(count), heardAt: v.number(), log: shoutLog, pages: count };

export interface OpenRound {
  round: number;
  match: boolean;
  pace: Pace;
  mayShout(seat: number): boolean;
}

export const UNHEARD = ['late', 'early', 'barred'] as const;

export interface Hearing {
  /** What the times were measured from. */
  shownAt: number;
  /** Each person's first shout in the window, in seat order. */
  heard: { seat: number; ms: number }[];
  /** Those who pressed at this flip to no effect. */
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

export async function allShouts({ id, state }: Game<Flipping>, { presses }: Ports): Promise<LoggedShout[]> {
  const pages = state.pages > 0 ? await presses.loadPages(id) : [];
  return [...pages.slice(0, state.pages).flat(), ...state.log];
}

export function shouldPause(game: Game<Flipping>, now: number): boolean {
  return (game.people.length > 0 && now - game.state.heardAt >= IDLE_MS) || tokensRunOut(game, now);
}

/** Whether this round was interrupted, and is to be shown again after "Get ready". */
export function isHeldOver({ guessed }: Flipping, round: number): boolean {
  return guessed.includes(round);
}

/**
 * Turns presses into shouts, and logs them. If the bot was away and has none, people may have pressed in vain:
 * then the round is held over, once, and there is no hearing.
 */
export function hear(game: Game<Flipping>, showing: Showing, open: OpenRound): Hearing | null {
  const { round, pace } = open;
  const wasHeldOver = isHeldOver(game.state, round);
  const shownAt = showing.isGuess && open.match ? guessShownAt(game, showing.shownAt, open) : showing.shownAt;
  const hearing: Hearing = { shownAt, heard: [], unheard: [] };
  for (const [seat, { id }] of game.people.entries()) {
    const times = (game.presses.times[id] ?? []).map((at) => at - shownAt).filter((ms) => ms >= 0);
    const ms = Math.min(...times.filter((made) => isInWindow(made, pace)));
    if (times.length === 0) continue;
    if (!open.mayShout(seat)) hearing.unheard.push({ seat, why: 'barred' });
    else if (ms < Infinity) hearing.heard.push({ seat, ms });
    else hearing.unheard.push({ seat, why: Math.max(...times) > PACE_MS[pace] ? 'late' : 'early' });
  }
  const holdsOver = showing.wasInterrupted && !wasHeldOver && game.people.length > 0 && !hearing.heard[0];
  if (holdsOver || (showing.isGuess && open.match && !wasHeldOver)) game.state.guessed.push(round);
  game.state.log.push(...hearing.heard.map((shout) => ({ round, ...shout })));
  return holdsOver ? null : hearing;
}

/**
 * Estimates when a match appeared, if all we know is that it was there by `seenAt`. The estimate favours the
 * people: it makes the first press quicker than any computer.
 */
function guessShownAt(game: Game, seenAt: number, { pace, mayShout }: OpenRound): number {
  const drawnAt = discordTime(game, game.delivery.drawnAt);
  const presses = game.people
    .filter((_, seat) => mayShout(seat))
    .flatMap(({ id }) => game.presses.times[id] ?? [])
    .filter((at) => at >= drawnAt + EARLIEST_SHOUT_MS);
  return Math.min(seenAt, Math.max(drawnAt, Math.min(...presses) - PACE_MS[pace] / 5));
}
