import type { Card, CardCode } from '../cards/card.ts';
import { Deck } from '../cards/deck.ts';
import { moveCards, newPile, type Pile } from '../cards/pile.ts';
import { type SeededRandom, seededRandom } from '../cards/random.ts';
import { computerShout } from './snap-computers.ts';
import type { Flip, Holdings, Outcome, Shout, SnapEnd } from './snap-events.ts';
import { EARLIEST_SHOUT_MS, PACE_MS, type SnapOptions } from './snap-options.ts';

/** In a race, shouts this close to the first were made together. */
const DEAD_HEAT_MS = 50;

export interface Seat {
  readonly number: number;
  readonly faceDown: Pile;
  readonly faceUp: Pile;
  /** Fined in a race, and not heard until the next match has passed. */
  sittingOut: boolean;
}

export interface Snap {
  readonly options: SnapOptions;
  /** People take the first seats, and computers the rest. */
  readonly people: number;
  readonly seats: readonly Seat[];
  readonly pool: Pile;
  readonly random: SeededRandom;
  /** Rounds settled so far. */
  played: number;
}

export function dealSnap(seed: string, options: SnapOptions, people: number): Snap {
  const random = seededRandom(seed);
  const deck = new Deck();
  deck.shuffle(random);
  const seats = deck
    .deal(options.players)
    .map((faceDown, number) => ({ number, faceDown, faceUp: newPile(), sittingOut: false }));
  return { options, people, seats, pool: newPile([...deck]), random, played: 0 };
}

/** Opens a round. `settle` closes it. */
export function flip(game: Snap): Flip {
  for (const { faceDown, faceUp } of game.seats) moveCards(faceDown, faceUp, 1);
  return showing(game);
}

/** The table while a round is open. */
export function showing(game: Snap): Flip {
  return {
    type: 'flip',
    round: game.played + 1,
    tops: game.seats.map(topOf),
    poolTop: game.pool.top()?.code ?? null,
    match: matchedRanks(game) !== 0,
    counts: game.seats.map(held),
    pool: game.pool.size(),
  };
}

/** Whether a person's shout counts in the open round. */
export function isHeard(game: Snap, { seat, ms }: Shout): boolean {
  const person = seat < game.people ? game.seats[seat] : undefined;
  const inWindow = ms !== null && ms >= EARLIEST_SHOUT_MS && ms <= PACE_MS[game.options.pace];
  return person !== undefined && mayShout(person) && inWindow;
}

/** Closes the round. `heard` has at most one shout a person, in seat order, each passing `isHeard`. */
export function settle(game: Snap, heard: readonly Shout[]): Outcome[] {
  const matched = matchedRanks(game);
  const playing = game.seats.every(isIn) ? game.seats : game.seats.filter(isIn);
  const shouts = heard.slice();
  for (const seat of playing) {
    if (seat.number < game.people || !mayShout(seat)) continue;
    const shout = computerShout(seat.number, matched !== 0, game.options, game.random);
    if (shout) shouts.push(shout);
  }
  const outcomes: Outcome[] = [];
  if (matched) outcomes.push(judgeMatch(game, matched, shouts));
  else for (const { seat } of shouts) outcomes.push(punish(game, game.seats[seat] as Seat, playing));
  // Refills come after the shouts, so that a last card can still match.
  for (const seat of playing) if (seat.faceDown.empty()) outcomes.push(refill(game, seat));
  game.played++;
  return outcomes;
}

export function holdings(game: Snap): Holdings {
  return { counts: game.seats.map(held), pool: game.pool.size() };
}

export function seatsSittingOut({ seats }: Snap): number[] {
  return seats.filter((seat) => seat.sittingOut).map((seat) => seat.number);
}

/** Why the game is over, or `null` while it goes on. */
export function endReason({ seats, options, played }: Snap): SnapEnd['reason'] | null {
  let standing = 0;
  for (const seat of seats) if (isIn(seat)) standing++;
  if (options.until === 'first-out' ? standing < seats.length : standing <= 1) return options.until;
  return played >= options.rounds ? 'rounds' : null;
}

/** The standings. A game that is not over by the rules was stopped. */
export function endSnap(game: Snap): SnapEnd {
  const { counts, pool } = holdings(game);
  const most = Math.max(...counts);
  const winners = game.seats.filter((seat) => held(seat) === most).map((seat) => seat.number);
  return { type: 'end', reason: endReason(game) ?? 'stopped', rounds: game.played, winners, counts, pool };
}

function held(seat: Seat): number {
  return seat.faceDown.size() + seat.faceUp.size();
}

function topOf(seat: Seat): CardCode | null {
  return seat.faceUp.last()?.code ?? null;
}

function isIn(seat: Seat): boolean {
  return held(seat) > 0;
}

function mayShout(seat: Seat): boolean {
  return isIn(seat) && !seat.sittingOut;
}

/** A set of ranks is a number with one bit for each, because this runs twice a round. */
function rankBit(card: Card | null): number {
  return card ? 1 << card.value : 0;
}

function matchedRanks(game: Snap): number {
  let seen = rankBit(game.pool.top());
  let matched = 0;
  for (const seat of game.seats) {
    const rank = rankBit(seat.faceUp.last());
    matched |= seen & rank;
    seen |= rank;
  }
  return matched;
}

function judgeMatch(game: Snap, matched: number, shouts: Shout[]): Outcome {
  for (const seat of game.seats) seat.sittingOut = false;
  const together = game.options.mode === 'race' ? leaders(shouts) : shouts;
  const [first] = together;
  if (!first) return { type: 'missed' };
  if (together.length > 1) return { type: 'clash', seats: together.map((shout) => shout.seat), shouts };
  // The pool is always won, so the winnings gather there.
  for (const { faceUp } of game.seats) if (matched & rankBit(faceUp.last())) moveCards(faceUp, game.pool);
  game.pool.shuffle(game.random);
  const cards = moveCards(game.pool, (game.seats[first.seat] as Seat).faceDown);
  return { type: 'snap', seat: first.seat, cards, shouts };
}

function leaders(shouts: Shout[]): Shout[] {
  const earliest = Math.min(...shouts.map((shout) => shout.ms ?? 0));
  return shouts.filter((shout) => (shout.ms ?? 0) - earliest <= DEAD_HEAT_MS);
}

function punish(game: Snap, seat: Seat, playing: readonly Seat[]): Outcome {
  seat.faceUp.shuffle(game.random);
  const pooled = moveCards(seat.faceUp, game.pool);
  let fined = 0;
  // Without this fine, pressing on every flip would win nearly every race.
  if (game.options.mode === 'race') {
    for (const other of playing) if (other !== seat) fined += moveCards(seat.faceDown, other.faceDown, 1);
    seat.sittingOut = true;
  }
  return { type: 'wrongShout', seat: seat.number, pooled, fined };
}

function refill(game: Snap, seat: Seat): Outcome {
  if (seat.faceUp.empty()) return { type: 'out', seat: seat.number };
  seat.faceUp.shuffle(game.random);
  return { type: 'reshuffle', seat: seat.number, cards: moveCards(seat.faceUp, seat.faceDown) };
}
