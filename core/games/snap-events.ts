import type { CardCode } from '../cards/card.ts';

/** Seats count from 0. `ms` is the reaction time, which a computer has only in a race. */
export interface Shout {
  seat: number;
  ms: number | null;
}

/** How many cards each seat holds, face down and face up, and how many are in the pool. */
export interface Holdings {
  counts: number[];
  pool: number;
}

export interface SnapDeal extends Holdings {
  type: 'deal';
  seed: string;
}

export interface Flip extends Holdings {
  type: 'flip';
  round: number;
  /** Each seat's top card, or `null` for a player who is out or waiting to flip. */
  tops: (CardCode | null)[];
  poolTop: CardCode | null;
  match: boolean;
  /** The dealer went past this round of a race: nobody saw it, and nobody shouted. */
  skipped?: true;
}

/** What settling a round can lead to. `shouts` are all those that counted, slower ones too. */
export type Outcome =
  | { type: 'snap'; seat: number; cards: number; shouts: Shout[] }
  | { type: 'clash'; seats: number[]; shouts: Shout[] }
  | { type: 'missed' }
  | { type: 'wrongShout'; seat: number; pooled: number; fined: number }
  | { type: 'reshuffle'; seat: number; cards: number }
  | { type: 'out'; seat: number };

export interface SnapEnd extends Holdings {
  type: 'end';
  reason: 'rounds' | 'first-out' | 'last-standing' | 'stopped';
  rounds: number;
  /** The seats with the most cards: more than one is a tie. */
  winners: number[];
  /** The seat that stopped the game, and so is not among the winners. */
  resigned?: number;
}

export type SnapEvent = SnapDeal | Flip | Outcome | SnapEnd;
