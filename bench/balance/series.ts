import type { ShoutTotals } from '../../core/games/ranking.ts';
import type { Player } from '../../simulation/players.ts';
import { BLIND_MS, type Strategy } from './strategies.ts';

/** The person who is measured. They take the first seat, against typical honest players. */
export interface Subject {
  player: Player;
  isBlind: Strategy;
}

/** How a series of games went for the subject. */
export interface Series extends ShoutTotals {
  /** A tie among n counts as 1/n of a win. */
  winShare: number;
  blindPresses: number;
}

export function newSeries(): Series {
  return { winShare: 0, blindPresses: 0, right: 0, wrong: 0, totalMs: 0 };
}

export function countShout(series: Series, match: boolean, ms: number): void {
  if (ms === BLIND_MS) series.blindPresses++;
  series[match ? 'right' : 'wrong']++;
  if (match) series.totalMs += ms;
}

export function countWin(series: Series, winners: number[], games: number): void {
  if (winners.includes(0)) series.winShare += 1 / winners.length / games;
}
