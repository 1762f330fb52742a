// Works out which of the presses that the referee stored were shouts at a flip.
import * as v from 'valibot';
import type { LoggedShout } from '../../../core/games/shout-log.ts';
import { EARLIEST_SHOUT_MS, isInWindow, PACE_MS, type Pace } from '../../../core/games/snap-options.ts';
import { count, type Game, type Moment, type Person, type Showing, shoutLog } from '../../door/index.ts';
import type { Framed } from '../frames.ts';
import { PACED } from './pace.ts';

/** How long a match waits for presses that are still on their way. */
const GRACE_MS = 1000;

/** What the script of any game holds in which people shout at flips. */
export const SHOUTED = {
  seed: v.string(),
  people: count,
  played: count,
  shouts: shoutLog,
  resigned: v.optional(count),
  guessed: v.array(count),
  wasReset: v.optional(v.boolean()),
  ...PACED,
};

/** What the state of any such game holds. */
export const FLIPPING = {
  /** Rounds whose times set no records, because they are estimates or the cards were seen twice. */
  guessed: v.array(count),
  /** By user, the reaction times at the first showing of a round that is held over. */
  held: v.optional(v.record(v.string(), count)),
  ...PACED,
};

export interface Flipping extends Framed, v.InferOutput<v.ObjectSchema<typeof FLIPPING, undefined>> {}

export interface OpenRound {
  round: number;
  match: boolean;
  pace: Pace;
  mayShout(seat: number): boolean;
  /** If a newcomer's shout gives them a seat: how many seats there are. */
  seats?: number;
}

export const UNHEARD = ['late', 'early', 'barred'] as const;

export interface Hearing {
  /** What the times were measured from. */
  shownAt: number;
  /** Each person's first shout in the window, in seat order. */
  heard: LoggedShout[];
  /** Those who pressed at this flip to no effect. A newcomer's seat is the one that they would have had. */
  unheard: { seat: number; why: (typeof UNHEARD)[number] }[];
}

/** `awaitsPresses` adds time for those that are still on their way. */
export function showFlip(pace: Pace, awaitsPresses: boolean): Showing {
  return { is: 'showing', forMs: PACE_MS[pace] + (awaitsPresses ? GRACE_MS : 0), isTimed: true };
}

/** A game that `takesShouts` pauses when none come. One among computers plays on. */
export function shouldPause({ isDeserted, isBoardExpiring }: Moment, takesShouts: boolean): boolean {
  return (takesShouts && isDeserted) || isBoardExpiring;
}

/** While a flip is open, only the dealer knows whether a shout was in time and right, so this promises neither. */
export function fateOf({ state, shownAt }: Game<Framed>, at: number): 'shouted' | 'tooLate' | 'notDealing' {
  if (state.frame.kind === 'ready') return 'notDealing';
  return state.frame.kind === 'flip' && at >= shownAt ? 'shouted' : 'tooLate';
}

/** Whether this round was interrupted, and is to be shown again after "Get ready". */
export function isHeldOver({ guessed }: Flipping, round: number): boolean {
  return guessed.includes(round);
}

/**
 * Turns presses into shouts, and seats the newcomers who made one. If the bot was away, people may have
 * pressed in vain: then the round is held over, once, and there is no hearing. Each person's better time counts.
 */
export function hear(game: Game<Flipping>, moment: Moment, open: OpenRound): Hearing | null {
  const { state, people } = game;
  const { round, match, pace, seats } = open;
  const isGuess = moment.notBefore !== undefined;
  const wasHeldOver = isHeldOver(state, round);
  const pressers = [...people, ...moment.newcomers];
  const shownAt = isGuess && match ? guessShownAt(pressers, moment, open) : moment.shownAt;
  const tries = pressers.map((person, place) => {
    const times = (moment.presses[person.id] ?? []).map((at) => at - shownAt).filter((ms) => ms >= 0);
    const ms = Math.min(
      state.held?.[person.id] ?? Infinity,
      ...times.filter((made) => isInWindow(made, pace)),
    );
    return { person, place, times, ms, isBarred: !open.mayShout(place) };
  });
  const shouts = tries.filter(({ ms, isBarred }) => !isBarred && ms < Infinity);
  const mayHaveMissed = seats !== undefined || tries.some(({ ms, isBarred }) => !isBarred && ms === Infinity);
  // Nobody loses by an unheard shout at no match, so a round with a wrong shout is settled as it stands.
  const holdsOver = moment.wasInterrupted && !wasHeldOver && mayHaveMissed && (match || shouts.length === 0);
  if (holdsOver || (isGuess && match && !wasHeldOver)) state.guessed.push(round);
  state.held = holdsOver ? Object.fromEntries(shouts.map(({ person, ms }) => [person.id, ms])) : undefined;
  if (holdsOver) return null;

  const hearing: Hearing = { shownAt, heard: [], unheard: [] };
  for (const { person, place, times, ms, isBarred } of tries) {
    const seat = Math.min(place, people.length);
    if (seat === seats) break;
    if (!isBarred && ms < Infinity) {
      if (seat === people.length) people.push(person);
      hearing.heard.push({ round, seat, ms });
    } else if (times.length > 0) {
      const why = isBarred ? 'barred' : Math.max(...times) > PACE_MS[pace] ? 'late' : 'early';
      hearing.unheard.push({ seat, why });
    }
  }
  return hearing;
}

/**
 * Estimates when a match appeared, if all we know is that it was there when the dealer looked.
 * The estimate favours the
 * people: it makes the first press quicker than any computer.
 */
function guessShownAt(pressers: Person[], moment: Moment, { pace, mayShout }: OpenRound): number {
  const { shownAt: seenAt, notBefore = seenAt } = moment;
  const presses = pressers
    .filter((_, seat) => mayShout(seat))
    .flatMap(({ id }) => moment.presses[id] ?? [])
    .filter((at) => at >= notBefore + EARLIEST_SHOUT_MS);
  return Math.min(seenAt, Math.max(notBefore, Math.min(...presses) - PACE_MS[pace] / 5));
}
