import * as v from 'valibot';
import type { Pile } from '../../../core/cards/pile.ts';
import { chosenOptionsSchema, snapOptionsSchema } from '../../../core/games/option-schema.ts';
import { type Snap, seatsSittingOut } from '../../../core/games/snap.ts';
import { generator, packLog, packPiles, piles, type StoredKind, shoutLog } from '../../store/codecs.ts';
import { count } from '../../store/items.ts';
import { UNHEARD } from '../flips.ts';
import type { SnapGame, StoredScript } from './state.ts';

const text = v.string();
const counts = v.array(count);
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

export const stored: StoredKind<SnapGame, StoredScript>['stored'] = {
  frame: v.object({
    kind: v.literal('result'),
    flip,
    unheard: v.optional(v.array(v.object({ seat: count, why: v.picklist(UNHEARD) })), []),
  }),
  state: {
    read: v.object({
      play: snap,
      chosen,
      news: v.array(outcome),
      guessed: counts,
      heardAt: v.number(),
    }),
    write: ({ play, chosen, news, guessed, heardAt }) => ({
      play: packSnap(play),
      ...{ news, guessed, heardAt, chosen },
    }),
  },
  script: {
    read: v.object({
      seed: text,
      options: snapOptionsSchema,
      people: count,
      played: count,
      shouts: shoutLog,
      resigned: v.optional(count),
      chosen,
      guessed: counts,
    }),
    write: (script) => ({ ...script, shouts: packLog(script.shouts) }),
  },
};

function packSnap(play: Snap): object {
  const { seats, pool, random, ...plain } = play;
  return {
    ...plain,
    random: random.state(),
    sittingOut: seatsSittingOut(play),
    piles: packPiles([pool, ...seats.flatMap((seat) => [seat.faceDown, seat.faceUp])]),
  };
}
