import * as v from 'valibot';
import { BOTS } from '../../../core/games/snap-options.ts';
import { dealTactics, endTactics, type TacticsEnd } from '../../../core/games/tactics.ts';
import { codec, count, type Game } from '../../door/index.ts';

const seat = v.picklist([0, 1]);
const whole = v.pipe(v.number(), v.integer());
const rating = v.nullable(v.object({ before: whole, change: whole }));

/** The piles are not stored, since the seed and the bids give them. */
const played = {
  bids: v.array(v.tuple([count, count])),
  bots: v.optional(v.picklist(BOTS)),
  claimed: v.optional(seat),
  resigned: v.optional(seat),
  /** By seat, fixed by the move that ends a game between two people. It is `null` for one who is off the lists. */
  ratings: v.optional(v.array(rating)),
  /** Why a game between two people has no `ratings`. */
  unrated: v.optional(v.picklist(['tooMany', 'unplayed'])),
};

const state = v.object({
  frame: v.variant('kind', [
    v.object({ kind: v.literal('waiting'), deadline: v.number() }),
    v.object({ kind: v.literal('choosing') }),
  ]),
  ...played,
  /** The card that waits for the other player's. It is the game's one secret besides the seed. */
  hidden: v.optional(v.object({ seat, card: count })),
  /** When each seat last chose, by Discord's clock. */
  choseAt: v.tuple([v.number(), v.number()]),
  /** Who has been asked whether they mean to resign, and when. */
  resigning: v.optional(v.array(v.object({ seat, at: v.number() }))),
});

const script = v.object({ seed: v.string(), ...played });

export type TacticsState = v.InferOutput<typeof state>;
export type StoredScript = v.InferOutput<typeof script>;
export type Rating = v.InferOutput<typeof rating>;
export type TacticsGame = Game<TacticsState>;

export const stored = { state: codec(state), script: codec(script) };

export function scriptOf({ seed, state }: TacticsGame): StoredScript {
  const { bids, bots, claimed, resigned, ratings, unrated } = state;
  return { seed, bids, bots, claimed, resigned, ratings, unrated };
}

export function endOf(script: StoredScript): TacticsEnd {
  return endTactics(dealTactics(script.seed, script.bids), script);
}
