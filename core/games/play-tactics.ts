import { newSeed, seedText } from '../cards/random.ts';
import { checkObject } from './play.ts';
import { BOTS } from './snap-options.ts';
import {
  dealTactics,
  endTactics,
  holds,
  isTacticsOver,
  playRound,
  type Tactics,
  type TacticsEvent,
  type TacticsLevel,
  type TacticsSeat,
  type TacticsView,
  tacticsView,
} from './tactics.ts';
import { computerBid } from './tactics-computer.ts';

/** A computer's level, or a function from what is public to a card of its `hand`. */
export type TacticsPlayer = TacticsLevel | ((view: TacticsView) => number);

export interface PlayTacticsOptions {
  /** Any text or number. The default is a fresh random seed, which the `deal` event reports. */
  seed?: string | number;
  /** One for each of the two seats. The default is two `normal` computers. */
  players?: readonly TacticsPlayer[];
}

/** Plays tactics to its end. Bad options throw at once, and a card that is not held when it is played. */
export function playTactics(given: PlayTacticsOptions = {}): Generator<TacticsEvent> {
  const { seed = newSeed(), players = ['normal', 'normal'] } = checkObject(given);
  if (!Array.isArray(players) || players.length !== 2) {
    throw new TypeError("players must be a list of two, such as ['hard', ({ hand }) => hand[0]]");
  }
  for (const player of players) {
    if (typeof player === 'function' || BOTS.includes(player)) continue;
    throw new RangeError(`a player must be ${BOTS.join(', ')} or a function, not ${String(player)}`);
  }
  return tacticsEvents(dealTactics(seedText(seed)), players[0], players[1]);
}

function* tacticsEvents(game: Tactics, first: TacticsPlayer, second: TacticsPlayer): Generator<TacticsEvent> {
  yield { type: 'deal', seed: game.seed };
  while (!isTacticsOver(game)) {
    // The game keeps its rounds, so the caller gets a copy that is safe to change.
    yield structuredClone(playRound(game, [bidOf(first, game, 0), bidOf(second, game, 1)]));
  }
  yield endTactics(game);
}

function bidOf(player: TacticsPlayer, game: Tactics, seat: TacticsSeat): number {
  if (typeof player === 'string') return computerBid(game, player, seat);
  const bid = player(tacticsView(game, seat));
  if (holds(game, seat, bid)) return bid;
  const hand = tacticsView(game, seat).hand.join(', ');
  const returned = typeof bid === 'string' ? JSON.stringify(bid) : String(bid);
  throw new RangeError(`the player in seat ${seat} must return one of the numbers ${hand}, not ${returned}`);
}
