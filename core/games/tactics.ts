import { ALL_CARDS, type Card, type CardCode, type Suit } from '../cards/card.ts';
import { moveCards, newPile, type Pile } from '../cards/pile.ts';
import { seededRandom } from '../cards/random.ts';
import type { BOTS } from './snap-options.ts';
import type { Pair } from './war.ts';

/** The cards of each hand, and the prizes. */
export const TACTICS_CARDS = { min: 2, max: 10 } as const;
export const TACTICS_ROUNDS = 9;
/** More than half of the 54 points. */
export const WINNING_POINTS = 28;

/** Seat 0 is the challenger, who holds spades. Seat 1 holds hearts. */
export type TacticsSeat = 0 | 1;
export type TacticsLevel = (typeof BOTS)[number];

/** All that determines a game of tactics. */
export interface TacticsScript {
  seed: string;
  /** Both cards of each round that was settled. */
  bids: Pair<number>[];
  /** The level of the computer in seat 1, if that is not a person. */
  bots?: TacticsLevel;
  /** The seat that gave up. */
  resigned?: TacticsSeat;
  /** The seat that took the win, because the other did not choose. */
  claimed?: TacticsSeat;
}

export interface TacticsRound {
  type: 'round';
  /** Counts from 1. */
  round: number;
  prize: number;
  bids: Pair<number>;
  /** The clubs that settled equal bids, or `null` if there was no war. */
  clubs: Pair<CardCode> | null;
  winner: TacticsSeat;
  /** The points after this round. */
  scores: Pair<number>;
}

export interface TacticsEnd {
  type: 'end';
  /** A game that was `stopped` counts for nothing. */
  reason: 'points' | 'resigned' | 'claimed' | 'stopped';
  /** `null` is the draw, unless the game was stopped. */
  winner: TacticsSeat | null;
  rounds: number;
  scores: Pair<number>;
}

export type TacticsEvent = { type: 'deal'; seed: string } | TacticsRound | TacticsEnd;

/** What is public in an open round, as one player sees it. Hands and `prizesLeft` run from low to high. */
export interface TacticsView {
  hand: number[];
  otherHand: number[];
  prize: number;
  /** The prizes after this one. Their real order is secret. */
  prizesLeft: number[];
  score: number;
  otherScore: number;
  rounds: { prize: number; bid: number; otherBid: number; won: boolean }[];
}

export interface Tactics {
  readonly seed: string;
  readonly hands: Pair<Pile>;
  /** The top one is open. */
  readonly prizes: Pile;
  /** The prizes that each player has taken. */
  readonly taken: Pair<Pile>;
  readonly rounds: TacticsRound[];
}

/** Deals a game, and plays the rounds so far. Throws at a bid that could not have been made. */
export function dealTactics(seed: string, bids: readonly Pair<number>[] = []): Tactics {
  const prizes = pileOf('Diamonds');
  prizes.shuffle(seededRandom(`${seed}:tactics:prizes`));
  const game: Tactics = {
    seed,
    hands: [pileOf('Spades'), pileOf('Hearts')],
    prizes,
    taken: [newPile(), newPile()],
    rounds: [],
  };
  for (const pair of bids) playRound(game, pair);
  return game;
}

export function holds({ hands }: Tactics, seat: TacticsSeat, bid: number): boolean {
  return values(hands[seat]).includes(bid);
}

/** Spends both cards, and gives the prize to the higher. */
export function playRound(game: Tactics, [first, second]: Pair<number>): TacticsRound {
  const bids: Pair<number> = [first, second];
  const round = game.rounds.length + 1;
  if (isTacticsOver(game)) throw new Error(`impossible bid: the game was over before round ${round}`);
  for (const seat of [0, 1] as const) {
    if (holds(game, seat, bids[seat])) continue;
    throw new Error(`impossible bid: seat ${seat} does not hold ${bids[seat]} in round ${round}`);
  }
  spend(game.hands[0], first);
  spend(game.hands[1], second);
  const war = first === second ? turnClubs(game.seed, round) : null;
  const winner = (war ? war[0].compareTo(war[1]) : first - second) > 0 ? 0 : 1;
  const prize = openPrize(game);
  moveCards(game.prizes, game.taken[winner], 1);
  const clubs: Pair<CardCode> | null = war && [war[0].code, war[1].code];
  const played: TacticsRound = { type: 'round', round, prize, bids, clubs, winner, scores: scoresOf(game) };
  game.rounds.push(played);
  return played;
}

export function isTacticsOver(game: Tactics): boolean {
  return game.prizes.empty() || Math.max(...scoresOf(game)) >= WINNING_POINTS;
}

/** For a game that is not over. */
export function tacticsView(game: Tactics, seat: TacticsSeat): TacticsView {
  const other = otherSeat(seat);
  const scores = scoresOf(game);
  return {
    hand: values(game.hands[seat]),
    otherHand: values(game.hands[other]),
    prize: openPrize(game),
    prizesLeft: values(game.prizes, 1),
    score: scores[seat],
    otherScore: scores[other],
    rounds: game.rounds.map(({ prize, bids, winner }) => ({
      prize,
      bid: bids[seat],
      otherBid: bids[other],
      won: winner === seat,
    })),
  };
}

/** The verdict. A game that the cards have decided can no longer be resigned or claimed. */
export function endTactics(
  game: Tactics,
  { resigned, claimed }: Pick<TacticsScript, 'resigned' | 'claimed'> = {},
): TacticsEnd {
  const scores = scoresOf(game);
  const end = (reason: TacticsEnd['reason'], winner: TacticsEnd['winner']): TacticsEnd => ({
    type: 'end',
    reason,
    winner,
    rounds: game.rounds.length,
    scores,
  });
  if (isTacticsOver(game))
    return end('points', scores[0] === scores[1] ? null : scores[0] > scores[1] ? 0 : 1);
  if (resigned !== undefined) return end('resigned', otherSeat(resigned));
  return claimed === undefined ? end('stopped', null) : end('claimed', claimed);
}

/** Plays the script again. Throws at a bid that could not have been made. */
export function replayTactics(script: TacticsScript): TacticsEvent[] {
  const game = dealTactics(script.seed, script.bids);
  return [{ type: 'deal', seed: script.seed }, ...game.rounds, endTactics(game, script)];
}

function otherSeat(seat: TacticsSeat): TacticsSeat {
  return seat === 0 ? 1 : 0;
}

function pileOf(suit: Suit, highest: number = TACTICS_CARDS.max): Pile {
  return newPile(ALL_CARDS.filter((card) => card.suit === suit && card.value <= highest));
}

/** From low to high, without the `skipped` cards on top. */
function values(pile: Pile, skipped = 0): number[] {
  return Array.from(pile, (card) => card.value)
    .slice(skipped)
    .sort((one, other) => one - other);
}

function openPrize({ prizes }: Tactics): number {
  return (prizes.top() as Card).value;
}

function scoresOf({ taken }: Tactics): Pair<number> {
  return taken.map((pile) => values(pile).reduce((total, value) => total + value, 0)) as Pair<number>;
}

function spend(hand: Pile, bid: number): void {
  while (hand.top()?.value !== bid) hand.shiftLeft();
  hand.removeItem();
}

/** Both come from one shuffle of all thirteen clubs, so they never tie. */
function turnClubs(seed: string, round: number): Pair<Card> {
  const clubs = pileOf('Clubs', Infinity);
  clubs.shuffle(seededRandom(`${seed}:tactics:war:${round}`));
  return [clubs.removeItem() as Card, clubs.removeItem() as Card];
}
