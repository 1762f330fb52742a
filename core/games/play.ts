import { Card, type CardCode } from '../cards/card.ts';
import { newSeed, seedText } from '../cards/random.ts';
import { isAllowed } from './allowed.ts';
import { closeRound, dealSnap, endReason, endSnap, flip, holdings, type Snap, settle } from './snap.ts';
import type { Shout, SnapEvent } from './snap-events.ts';
import { START_OPTIONS, type Until, withDefaults } from './snap-options.ts';
import { battle, dealWar, endWar, isWarOver, type War, type WarEvent, warCounts } from './war.ts';

export interface PlaySnapOptions {
  /** 2 to 7. The default is 4. */
  players?: number;
  /** 1 to 1000. The default is 40. */
  rounds?: number;
  /** Any text or number. The default is a fresh random seed, which the `deal` event reports. */
  seed?: string | number;
  /** The default is `first-out`. */
  until?: Until;
}

export interface PlayWarOptions {
  /** Any text or number. The default is a fresh random seed, which the `deal` event reports. */
  seed?: string | number;
  /** The 52 cards, top first. The default is a shuffled deck. */
  deck?: Iterable<Card | CardCode>;
}

/** Plays Snap among computers. Bad options throw at once. */
export function playSnap(given: PlaySnapOptions = {}): Generator<SnapEvent> {
  const { players, rounds, until, seed = newSeed() } = checkObject(given);
  const options = withDefaults({ players, rounds, until, mode: 'watch' });
  for (const name of ['players', 'rounds', 'until'] as const) checkOption(name, options[name]);
  const text = seedText(seed);
  return snapEvents(text, dealSnap(text, options, 0), () => []);
}

/** Plays War to its end. Bad options throw at once. */
export function playWar(given: PlayWarOptions = {}): Generator<WarEvent> {
  const { seed = newSeed(), deck } = checkObject(given);
  const order = deck && Array.from(deck, (card) => (card instanceof Card ? card : Card.fromCode(card)));
  const text = seedText(seed);
  return warEvents(text, dealWar(text, order));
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

export function checkObject<Options>(options: Options): Options {
  if (typeof options === 'object' && options !== null) return options;
  throw new TypeError(`options must be an object such as { seed: '7' }, not ${options}`);
}

function checkOption(name: keyof typeof START_OPTIONS, value: unknown): void {
  const allowed = START_OPTIONS[name];
  if (isAllowed(allowed, value)) return;
  const expected =
    'min' in allowed ? `a whole number from ${allowed.min} to ${allowed.max}` : allowed.join(' or ');
  throw new RangeError(`${name} must be ${expected}, not ${value}`);
}
