import * as v from 'valibot';
import { Card } from '../../core/cards/card.ts';
import { MultiDS } from '../../core/cards/multi-ds.ts';
import { isWholeDeck, type Pile } from '../../core/cards/pile.ts';
import { resumeRandom } from '../../core/cards/random.ts';
import { deserialize, serialize } from '../../core/cards/serializer.ts';
import type { LoggedShout } from '../../core/games/record.ts';
import { type Snap, seatsSittingOut } from '../../core/games/snap.ts';
import { BOTS, MODES, PACES, UNTILS } from '../../core/games/snap-options.ts';
import type { War } from '../../core/games/war.ts';
import type { Game, SnapGame, WarGame } from '../referee/game.ts';
import { count } from './items.ts';

/** These have attributes of their own, because presses and conditions must reach them. */
type Apart = 'rev' | 'presses' | 'spare';
type GameState = Omit<SnapGame, Apart> | Omit<WarGame, Apart>;

const text = v.string();
const time = v.number();
const counts = v.array(count);
const pairOf = <Schema extends v.GenericSchema>(schema: Schema): v.TupleSchema<[Schema, Schema], undefined> =>
  v.tuple([schema, schema]);
const token = v.object({ value: text, at: time, misses: count });
const generator = v.pipe(
  v.array(v.number()),
  v.length(4),
  v.transform((state) => resumeRandom(state)),
);
const piles = v.pipe(text, v.transform(unpackPiles));

export const snapOptions = v.object({
  players: count,
  rounds: count,
  mode: v.picklist(MODES),
  pace: v.picklist(PACES),
  until: v.picklist(UNTILS),
  bots: v.picklist(BOTS),
});

export const shoutLog = v.pipe(
  v.array(v.tuple([count, count, count])),
  v.mapItems(([round, seat, ms]) => ({ round, seat, ms })),
);

const table = {
  id: text,
  application: text,
  channel: text,
  guild: v.nullable(text),
  locale: text,
  host: text,
  people: v.array(v.object({ id: text, name: text })),
  seed: text,
  turn: count,
  from: count,
  lease: time,
  asleep: v.boolean(),
  changed: v.boolean(),
  handled: v.array(text),
  archived: v.boolean(),
  message: v.nullable(text),
  drawnAt: time,
  clockLead: v.number(),
  failures: count,
  tokens: v.array(token),
  move: v.nullable(token),
};

const commonFrames = [
  v.object({ kind: v.literal('waiting'), deadline: time }),
  v.object({ kind: v.picklist(['ready', 'paused', 'final']) }),
  v.object({ kind: v.literal('closed'), reason: v.picklist(['cancelled', 'declined', 'lapsed']) }),
] as const;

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
    options: snapOptions,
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

const battle = v.object({
  type: v.literal('battle'),
  battle: count,
  counts: pairOf(count),
  cards: pairOf(text),
  wars: v.array(pairOf(text)),
  winner: v.nullable(v.picklist([0, 1])),
  taken: count,
});

const war = v.pipe(
  v.object({ battles: count, wars: count, random: generator, piles }),
  v.check((play) => play.piles.length === 4),
  v.transform(({ piles, ...play }) => ({ ...play, hands: piles.slice(0, 2), laid: piles.slice(2) }) as War),
);

/** Reads what `stateOf` writes. */
export const gameState: v.GenericSchema<unknown, GameState> = v.variant('kind', [
  v.object({
    ...table,
    kind: v.literal('snap'),
    frame: v.variant('kind', [
      ...commonFrames,
      v.object({ kind: v.literal('flip') }),
      v.object({ kind: v.literal('result'), flip }),
    ]),
    play: snap,
    news: v.array(outcome),
    fastest: v.nullable(v.object({ seat: count, ms: count })),
    guessed: counts,
    heardAt: time,
    log: shoutLog,
    pages: count,
  }),
  v.object({
    ...table,
    kind: v.literal('war'),
    frame: v.variant('kind', [
      ...commonFrames,
      v.object({ kind: v.literal('battles'), battles: v.array(battle) }),
      v.object({ kind: v.literal('spotlight'), battle }),
    ]),
    play: war,
  }),
]);

export function stateOf({ rev, presses, spare, ...game }: Game): object {
  const random = game.play.random.state();
  if (game.kind === 'war') {
    const { hands, laid, ...play } = game.play;
    return { ...game, play: { ...play, random, piles: packPiles([...hands, ...laid]) } };
  }
  const { seats, pool, ...play } = game.play;
  const sittingOut = seatsSittingOut(game.play);
  const piles = packPiles([pool, ...seats.flatMap((seat) => [seat.faceDown, seat.faceUp])]);
  return { ...game, log: packLog(game.log), play: { ...play, random, sittingOut, piles } };
}

export function packLog(log: LoggedShout[]): number[][] {
  return log.map(({ round, seat, ms }) => [round, seat, ms]);
}

function packPiles(all: Pile[]): string {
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
