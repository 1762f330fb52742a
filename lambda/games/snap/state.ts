import * as v from 'valibot';
import type { Pile } from '../../../core/cards/pile.ts';
import { chosenOptionsSchema, snapOptionsSchema } from '../../../core/games/option-schema.ts';
import { type Snap, seatsSittingOut } from '../../../core/games/snap.ts';
import { codec, count, type Game, type GameKind, packLog } from '../../door/index.ts';
import { generator, packPiles, piles } from '../../kit/piles.ts';
import { FLIPPING, SHOUTED, UNHEARD } from '../../kit/shouting/flips.ts';

const text = v.string();
const counts = v.array(count);
/** The options that the host set, and the server's pace. A game from format 1 has none, and keeps the rules that it was dealt. */
const chosen = v.optional(chosenOptionsSchema);

const flip = v.object({
  type: v.literal('flip'),
  round: count,
  tops: v.array(v.nullable(text)),
  poolTop: v.nullable(text),
  match: v.boolean(),
  counts,
  pool: count,
});

const shouts = v.array(v.object({ seat: count, ms: v.nullable(count) }));
const outcome = v.variant('type', [
  v.object({ type: v.literal('snap'), seat: count, cards: count, shouts }),
  v.object({ type: v.literal('clash'), seats: counts, shouts }),
  v.object({ type: v.literal('missed') }),
  v.object({ type: v.literal('wrongShout'), seat: count, pooled: count, fined: count }),
  v.object({ type: v.literal('reshuffle'), seat: count, cards: count }),
  v.object({ type: v.literal('out'), seat: count }),
]);

const snap = v.pipe(
  v.object({
    options: snapOptionsSchema,
    people: count,
    played: count,
    random: generator,
    sittingOut: counts,
    piles,
  }),
  v.check((play) => play.piles.length === 2 * play.options.players + 1),
  v.transform(({ piles: [pool, ...held], sittingOut, ...play }): Snap => {
    const seats = Array.from({ length: play.options.players }, (_, number) => ({
      number,
      faceDown: held[2 * number] as Pile,
      faceUp: held[2 * number + 1] as Pile,
      sittingOut: sittingOut.includes(number),
    }));
    return { ...play, seats, pool: pool as Pile };
  }),
);

const state = v.object({
  frame: v.variant('kind', [
    v.object({ kind: v.literal('waiting'), deadline: v.number() }),
    v.object({ kind: v.picklist(['ready', 'flip']) }),
    v.object({
      kind: v.literal('result'),
      flip,
      unheard: v.optional(v.array(v.object({ seat: count, why: v.picklist(UNHEARD) })), []),
    }),
  ]),
  ...FLIPPING,
  play: snap,
  chosen,
  /** What the last round led to, until a frame has told it. */
  news: v.array(outcome),
});

const script = v.object({ ...SHOUTED, options: snapOptionsSchema, chosen });

export type SnapState = v.InferOutput<typeof state>;
export type SnapGame = Game<SnapState>;
export type StoredScript = v.InferOutput<typeof script>;

export const stored: GameKind<SnapState, StoredScript>['stored'] = {
  state: codec(state, (live) => ({ ...live, play: packSnap(live.play) })),
  script: codec(script, (played) => ({ ...played, shouts: packLog(played.shouts) })),
};

function packSnap(play: Snap): v.InferInput<typeof snap> {
  const { seats, pool, random, ...plain } = play;
  return {
    ...plain,
    random: [...random.state()],
    sittingOut: seatsSittingOut(play),
    piles: packPiles([pool, ...seats.flatMap((seat) => [seat.faceDown, seat.faceUp])]),
  };
}
