import * as v from 'valibot';
import { Card } from '../../core/cards/card.ts';
import { MultiDS } from '../../core/cards/multi-ds.ts';
import { isWholeDeck, type Pile } from '../../core/cards/pile.ts';
import { resumeRandom } from '../../core/cards/random.ts';
import { deserialize, serialize } from '../../core/cards/serializer.ts';

export const generator = v.pipe(
  v.array(v.number()),
  v.length(4),
  v.transform((state) => resumeRandom(state)),
);

/** Piles that hold the 52 cards between them. */
export const piles = v.pipe(v.string(), v.transform(unpackPiles));

export function packPiles(all: Pile[]): string {
  const nested = new MultiDS<Pile>(all.length);
  for (const pile of all) nested.addItem(pile);
  return Buffer.from(serialize(nested)).toString('base64');
}

function unpackPiles(packed: string): Pile[] {
  const all = [...deserialize(Buffer.from(packed, 'base64'))] as Pile[];
  const cards = all.flatMap((pile) => [...pile]);
  if (!cards.every((card) => card instanceof Card) || !isWholeDeck(cards))
    throw new Error('not the 52 cards');
  return all;
}
