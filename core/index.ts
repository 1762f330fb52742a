export { Card, type CardCode, type Rank, type Suit } from './cards/card.ts';
export { Deck } from './cards/deck.ts';
export { MultiDS, type PrimQ, type Reorder } from './cards/multi-ds.ts';
export { type Random, seededRandom } from './cards/random.ts';
export { deserialize, type Storable, serialize } from './cards/serializer.ts';
export { type PlaySnapOptions, type PlayWarOptions, playSnap, playWar } from './games/play.ts';
export type { Shout, SnapEvent } from './games/snap-events.ts';
export type { WarEvent } from './games/war.ts';
