import * as v from 'valibot';
import type { War } from '../../../core/games/war.ts';
import { generator, packPiles, piles, type StoredKind } from '../../store/codecs.ts';
import { count } from '../../store/items.ts';
import type { WarGame, WarScript } from './frames.ts';

const cards = v.tuple([v.string(), v.string()]);

const battle = v.object({
  type: v.literal('battle'),
  battle: count,
  counts: v.tuple([count, count]),
  cards,
  wars: v.array(cards),
  winner: v.nullable(v.picklist([0, 1])),
  taken: count,
});

const war = v.pipe(
  v.object({ battles: count, wars: count, random: generator, piles }),
  v.check((play) => play.piles.length === 4),
  v.transform(({ piles, ...play }) => ({ ...play, hands: piles.slice(0, 2), laid: piles.slice(2) }) as War),
);

export const stored: StoredKind<WarGame, WarScript>['stored'] = {
  frame: v.variant('kind', [
    v.object({ kind: v.literal('battles'), battles: v.array(battle) }),
    v.object({ kind: v.literal('spotlight'), battle }),
  ]),
  state: {
    read: v.object({ play: war }),
    write: ({ play: { hands, laid, random, ...play } }) => ({
      play: { ...play, random: random.state(), piles: packPiles([...hands, ...laid]) },
    }),
  },
  script: { read: v.object({ seed: v.string() }), write: (script) => script },
};
