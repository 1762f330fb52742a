import { Card, type CardCode } from '../cards/card.ts';
import { newSeed } from '../cards/random.ts';
import { closeRound, dealSnap, endReason, endSnap, flip, holdings, type Snap, settle } from './snap.ts';
import type { Shout, SnapEvent } from './snap-events.ts';
import { PLAYERS, ROUNDS, UNTILS, type Until, withDefaults } from './snap-options.ts';
import { battle, dealWar, endWar, isWarOver, type War, type WarEvent, warCounts } from './war.ts';

export interface PlaySnapOptions {
  /** 2 to 7. The default is 4. */
  players?: number;
  /** 1 to 1000. The default is 40. */
  rounds?: number;
  /** Any text. The default is a fresh random seed, which the `deal` event reports. */
  seed?: string;
  /** The default is `first-out`. */
  until?: Until;
}

export interface PlayWarOptions {
  /** Any text. The default is a fresh random seed, which the `deal` event reports. */
  seed?: string;
  /** The 52 cards, top first. The default is a shuffled deck. */
  deck?: Iterable<Card | CardCode>;
}

/** Plays Snap among computers. Bad options throw at once. */
export function playSnap(given: PlaySnapOptions = {}): Generator<SnapEvent> {
  const { players, rounds, until, seed = newSeed() } = checkObject(given);
  const options = withDefaults({ players, rounds, until, mode: 'watch' });
  checkRange('players', options.players, PLAYERS);
  checkRange('rounds', options.rounds, ROUNDS);
  if (!UNTILS.includes(options.until))
    throw new RangeError(`until must be ${UNTILS.join(' or ')}, not ${until}`);
  return snapEvents(seed, dealSnap(checkSeed(seed), options, 0), () => []);
}

/** Plays War to its end. Bad options throw at once. */
export function playWar(given: PlayWarOptions = {}): Generator<WarEvent> {
  const { seed = newSeed(), deck } = checkObject(given);
  const order = deck && Array.from(deck, (card) => (card instanceof Card ? card : Card.fromCode(card)));
  return warEvents(seed, dealWar(checkSeed(seed), order));
}

/** Plays a dealt game out, or up to `lastRound`, asking `hear` for the people's shouts in each shown round. */
export function* snapEvents(
  seed: string,
  game: Snap,
  hear: () => readonly Shout[],
  lastRound: number = game.options.rounds,
  resigned?: number,
): Generator<SnapEvent> {
  yield { type: 'deal', seed, ...holdings(game) };
  while (game.played < lastRound && !endReason(game)) {
    const open = flip(game);
    yield open;
    for (const outcome of open.skipped ? closeRound(game) : settle(game, hear())) yield outcome;
  }
  yield endSnap(game, resigned);
}

function* warEvents(seed: string, game: War): Generator<WarEvent> {
  yield { type: 'deal', seed, counts: warCounts(game) };
  while (!isWarOver(game)) yield battle(game);
  yield endWar(game);
}

function checkObject<Options>(options: Options): Options {
  if (typeof options === 'object' && options !== null) return options;
  throw new TypeError(`options must be an object such as { seed: '7' }, not ${options}`);
}

function checkRange(name: string, value: number, { min, max }: { min: number; max: number }): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}`);
  }
}

function checkSeed(seed: string): string {
  if (typeof seed !== 'string') throw new TypeError(`seed must be text, not a ${typeof seed}`);
  return seed;
}
