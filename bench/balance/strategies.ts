import { EARLIEST_SHOUT_MS } from '../../core/games/snap-options.ts';
import { honest } from '../../simulation/players.ts';

const TYPICAL_MS = 1300;
export const typical = honest(TYPICAL_MS);
/** Nobody could time a blind press better. */
export const BLIND_MS = EARLIEST_SHOUT_MS;

/** What a player can know without looking at the ranks that were just turned. */
export interface Glance {
  /** The flips shown before this one. */
  shown: number;
  /** About how many flips will be shown after this one. */
  left: number;
  /** The rounds skipped just before this one. */
  jump: number;
  cardsShowing: number;
  pool: number;
  isBehind: boolean;
  wrongShouts: number;
}

/** Says when to press without looking. The player is honest in every other round. */
export type Strategy = (glance: Glance) => boolean;

export const neverBlind: Strategy = () => false;

/** These make sense in any game. */
export const BLIND: Record<string, Strategy> = {
  always: () => true,
  'until the first wrong shout': ({ wrongShouts }) => wrongShouts === 0,
  'on the first flip': ({ shown }) => shown === 0,
  'on the first three flips': ({ shown }) => shown < 3,
  'when behind': ({ isBehind }) => isBehind,
  'on the last flip': ({ left }) => left < 1,
  'on the last flip, if behind': ({ left, isBehind }) => left < 1 && isBehind,
  'on the last three flips, if behind': ({ left, isBehind }) => left < 3 && isBehind,
};

export const BLIND_IN_A_RACE: Record<string, Strategy> = {
  ...BLIND,
  'while four or more cards show': ({ cardsShowing }) => cardsShowing >= 4,
  'while five or more cards show': ({ cardsShowing }) => cardsShowing >= 5,
  'on a pool of 4 or more': ({ pool }) => pool >= 4,
  'on a pool of 10 or more': ({ pool }) => pool >= 10,
  'on a pool of 4 or more, if behind': ({ pool, isBehind }) => pool >= 4 && isBehind,
  'after no jump': ({ jump }) => jump === 0,
  'after a jump of 8 or more': ({ jump }) => jump >= 8,
};
