import { Card, type CardCode } from '../cards/card.ts';
import { Deck } from '../cards/deck.ts';
import { moveCards, newPile, type Pile } from '../cards/pile.ts';
import { type SeededRandom, seededRandom } from '../cards/random.ts';

const CARDS_IN_A_WAR = 4;

/** One value for each player, the first player's first. */
export type Pair<T> = [T, T];

export interface WarDeal {
  type: 'deal';
  seed: string;
  counts: Pair<number>;
}

export interface Battle {
  type: 'battle';
  /** Counts from 1. A battle and its wars count once. */
  battle: number;
  /** The cards held before the battle. */
  counts: Pair<number>;
  cards: Pair<CardCode>;
  /** The deciding cards of each war that was fought. */
  wars: Pair<CardCode>[];
  /** `null` is the draw. After a last tie, the winner is the one with cards left. */
  winner: 0 | 1 | null;
  /** How many cards the loser lost. */
  taken: number;
}

export interface WarEnd {
  type: 'end';
  winner: 0 | 1 | null;
  battles: number;
  wars: number;
  counts: Pair<number>;
}

export type WarEvent = WarDeal | Battle | WarEnd;

export interface War {
  readonly hands: Pair<Pile>;
  /** What each player has laid. Empty between battles, unless the game was drawn. */
  readonly laid: Pair<Pile>;
  readonly random: SeededRandom;
  battles: number;
  wars: number;
}

/** Deals a shuffled deck, or the cards in `order`. The seed shuffles the won cards either way. */
export function dealWar(seed: string, order?: readonly Card[]): War {
  const random = seededRandom(seed);
  const deck = new Deck(order);
  if (!order) deck.shuffle(random);
  return { hands: deck.deal(2) as Pair<Pile>, laid: [newPile(), newPile()], random, battles: 0, wars: 0 };
}

export function isWarOver({ hands }: War): boolean {
  return hands[0].empty() || hands[1].empty();
}

/** Plays one battle, with all of its wars. */
export function battle(game: War): Battle {
  const counts = warCounts(game);
  let lead = lay(game, 1);
  const cards = facing(game);
  const wars: Pair<CardCode>[] = [];
  while (lead === 0 && !isWarOver(game)) {
    lead = lay(game, CARDS_IN_A_WAR);
    wars.push(facing(game));
  }
  const winner = leader(lead || game.hands[0].size() - game.hands[1].size());
  const taken = winner === null ? 0 : collect(game, winner);
  game.wars += wars.length;
  return { type: 'battle', battle: ++game.battles, counts, cards, wars, winner, taken };
}

export function endWar(game: War): WarEnd {
  const counts = warCounts(game);
  return {
    type: 'end',
    winner: leader(counts[0] - counts[1]),
    battles: game.battles,
    wars: game.wars,
    counts,
  };
}

export function warCounts({ hands, laid }: War): Pair<number> {
  return [hands[0].size() + laid[0].size(), hands[1].size() + laid[1].size()];
}

export function isTie([first, second]: Pair<CardCode>): boolean {
  return Card.fromCode(first).compareTo(Card.fromCode(second)) === 0;
}

/** Both lay `count` cards, or what they have left. Returns the first player's lead in rank. */
function lay({ hands, laid }: War, count: number): number {
  moveCards(hands[0], laid[0], count);
  moveCards(hands[1], laid[1], count);
  return (laid[0].last() as Card).compareTo(laid[1].last() as Card);
}

function facing({ laid }: War): Pair<CardCode> {
  return [(laid[0].last() as Card).code, (laid[1].last() as Card).code];
}

function leader(lead: number): 0 | 1 | null {
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

/** Won cards are shuffled, because with a fixed order up to 40% of games never end. */
function collect({ hands, laid, random }: War, winner: 0 | 1): number {
  const taken = moveCards(laid[winner === 0 ? 1 : 0], laid[winner]);
  laid[winner].shuffle(random);
  moveCards(laid[winner], hands[winner]);
  return taken;
}
