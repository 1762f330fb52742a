import type { Card, CardCode } from '../cards/card.ts';
import { Deck } from '../cards/deck.ts';
import { moveCards, newPile, type Pile } from '../cards/pile.ts';
import { type Random, type SeededRandom, seededRandom } from '../cards/random.ts';
import type { Flip, Holdings, Outcome, Shout, SnapEnd } from './snap-events.ts';
import { isInWindow, PACE_MS, type SnapOptions } from './snap-options.ts';

/** In a race, shouts this close to the first were made together. */
const DEAD_HEAT_MS = 50;
/** With this many cards showing, about one flip in three is a match. */
const FULL_FLIP = 4;
/** The chance of a match among two cards, and among three. */
const MATCH_CHANCE: Record<number, number> = { 2: 1 - 48 / 51, 3: 1 - (48 / 51) * (44 / 50) };
/** A computer's chance of spotting a match, and reaction times as shares of the pace. Replays depend on these. */
const SKILL = {
  easy: { spots: 0.2, soonest: 0.6, latest: 0.93 },
  normal: { spots: 0.4, soonest: 0.35, latest: 0.65 },
  hard: { spots: 0.8, soonest: 0.27, latest: 0.47 },
} as const;
/** Its chance of shouting at no match. */
const SLIPS = 0.01;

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

/** Opens a round. `settle` closes it, or `closeRound` if it is skipped. */
export function flip(game: Snap): Flip {
  turnCards(game);
  const open = showing(game);
  return isSkipped(game, open) ? { ...open, skipped: true } : open;
}

/** Opens a round without describing it, for games that skip none and that nobody watches. */
export function turnCards(game: Snap): void {
  for (const { faceDown, faceUp } of flippers(game)) moveCards(faceDown, faceUp, 1);
}

/** Opens the next round that is shown, or none if the game ends first. `passed` came of the skipped ones. */
export function flipShown(game: Snap): { flip: Flip | null; passed: Outcome[] } {
  const passed: Outcome[] = [];
  while (!endReason(game)) {
    const open = flip(game);
    if (!open.skipped) return { flip: open, passed };
    passed.push(...closeRound(game));
  }
  return { flip: null, passed };
}

/** The table while a round is open. */
export function showing(game: Snap): Flip {
  const flipped = flippers(game);
  return {
    type: 'flip',
    round: game.played + 1,
    tops: game.seats.map((seat) => (flipped.includes(seat) ? topOf(seat) : null)),
    poolTop: game.pool.top()?.code ?? null,
    match: matchedRanks(game) !== 0,
    counts: game.seats.map(held),
    pool: game.pool.size(),
  };
}

/** Whether a seat still holds cards, but is not among those that flip in this round. */
export function isWaiting({ tops, counts }: Flip, seat: number): boolean {
  return tops[seat] === null && counts[seat] !== 0;
}

/** Whether a person's shout counts in the open round. */
export function isHeard(game: Snap, { seat, ms }: Shout): boolean {
  const person = seat < game.people ? game.seats[seat] : undefined;
  return person !== undefined && mayShout(person) && isInWindow(ms, game.options.pace);
}

/** Closes the round. `heard` has at most one shout a person, in seat order, each passing `isHeard`. */
export function settle(game: Snap, heard: readonly Shout[]): Outcome[] {
  const matched = matchedRanks(game);
  const playing = seatsIn(game);
  const shouts = heard.slice();
  for (const seat of playing) {
    if (seat.number < game.people || !mayShout(seat)) continue;
    const shout = computerShout(seat.number, matched !== 0, game.options, game.random);
    if (shout) shouts.push(shout);
  }
  const outcomes: Outcome[] = [];
  if (matched) outcomes.push(judgeMatch(game, matched, shouts));
  else for (const { seat } of shouts) outcomes.push(punish(game, game.seats[seat] as Seat, playing));
  return closeRound(game, playing, outcomes);
}

/** Refills come after the shouts, so that a last card can still match. */
export function closeRound(
  game: Snap,
  playing: readonly Seat[] = seatsIn(game),
  outcomes: Outcome[] = [],
): Outcome[] {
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

/** The standings. A game that is not over by the rules was stopped, perhaps by the seat `resigned`. */
export function endSnap(game: Snap, resigned?: number): SnapEnd {
  const { counts, pool } = holdings(game);
  const rivals = game.seats.filter((seat) => seat.number !== resigned);
  const most = Math.max(...rivals.map(held));
  const winners = rivals.filter((seat) => held(seat) === most).map((seat) => seat.number);
  const reason = endReason(game) ?? 'stopped';
  const end: SnapEnd = { type: 'end', reason, rounds: game.played, winners, counts, pool };
  return resigned === undefined ? end : { ...end, resigned };
}

export function computerShout(
  seat: number,
  match: boolean,
  options: SnapOptions,
  random: Random,
): Shout | null {
  const { spots, soonest, latest } = SKILL[options.bots];
  if (random() >= (match ? spots : SLIPS)) return null;
  if (options.mode !== 'race') return { seat, ms: null };
  return { seat, ms: Math.round(PACE_MS[options.pace] * (soonest + random() * (latest - soonest))) };
}

/** The most seats whose cards show in one round. */
export function mostFlipped(options: SnapOptions): number {
  return hasEvenOdds({ options }) ? Math.min(FULL_FLIP, options.players) : options.players;
}

function hasEvenOdds({ options }: Pick<Snap, 'options'>): boolean {
  return options.rules === 2 && options.mode === 'race';
}

function seatsIn({ seats }: Snap): readonly Seat[] {
  return seats.every(isIn) ? seats : seats.filter(isIn);
}

/** The seats whose cards show in this round. At a large table, each round's four follow the last round's. */
function flippers(game: Snap): readonly Seat[] {
  if (!hasEvenOdds(game)) return game.seats;
  const playing = seatsIn(game);
  const first = (game.played * FULL_FLIP) % playing.length;
  return playing.filter((_, place) => (place - first + playing.length) % playing.length < FULL_FLIP);
}

/**
 * A small table shows two dull rounds for each match. Each is drawn by itself, so the number of rounds
 * skipped says nothing of the one that follows.
 */
function isSkipped(game: Snap, { match, tops, poolTop }: Flip): boolean {
  if (match || !hasEvenOdds(game)) return false;
  const chance = MATCH_CHANCE[[...tops, poolTop].filter(Boolean).length];
  return chance !== undefined && game.random() >= (2 * chance) / (1 - chance);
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

/** A set of ranks is a number with one bit for each, because this runs in every round. */
function rankBit(card: Card | null): number {
  return card ? 1 << card.value : 0;
}

function matchedRanks(game: Snap): number {
  let seen = rankBit(game.pool.top());
  let matched = 0;
  for (const seat of flippers(game)) {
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
  for (const { faceUp } of flippers(game)) if (matched & rankBit(faceUp.last())) moveCards(faceUp, game.pool);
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
