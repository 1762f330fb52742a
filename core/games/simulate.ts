import { dealSnap, endReason, endSnap, settle, turnCards } from './snap.ts';
import { type Until, withDefaults } from './snap-options.ts';
import { type Statistics, Tally } from './statistics.ts';
import { battle, dealWar, endWar, isWarOver } from './war.ts';

const SNAP_MEASURES = ['rounds', 'matches', 'snaps', 'wrongShouts', 'reshuffles'] as const;
const WAR_MEASURES = ['battles', 'wars'] as const;
const NO_SHOUTS = [] as const;

export interface Simulation {
  games: number;
  seed: string;
  /** Called after each game. */
  onProgress?: (played: number) => void;
}

export interface SnapTable {
  players: number;
  rounds: number;
  until?: Until;
}

/** The seed of one game in a series, counting from 1, so that it can be played again alone. */
export function seriesSeed(seed: string, game: number): string {
  return `${seed}-${game}`;
}

export function simulateSnap({
  games,
  seed,
  onProgress,
  players,
  rounds,
  until,
}: Simulation & SnapTable): Statistics<(typeof SNAP_MEASURES)[number]> {
  const options = withDefaults({ players, rounds, until, mode: 'watch' });
  const tally = new Tally(SNAP_MEASURES, players);
  for (let number = 1; number <= games; number++) {
    const game = dealSnap(seriesSeed(seed, number), options, 0);
    const counts = { rounds: 0, matches: 0, snaps: 0, wrongShouts: 0, reshuffles: 0 };
    while (!endReason(game)) {
      counts.rounds++;
      turnCards(game);
      for (const { type } of settle(game, NO_SHOUTS)) {
        if (type === 'snap' || type === 'clash' || type === 'missed') counts.matches++;
        if (type === 'snap') counts.snaps++;
        else if (type === 'wrongShout') counts.wrongShouts++;
        else if (type === 'reshuffle') counts.reshuffles++;
      }
    }
    const { winners } = endSnap(game);
    tally.add(counts, counts.rounds, winners.length === 1 ? (winners[0] as number) : null);
    onProgress?.(number);
  }
  return tally.statistics();
}

export function simulateWar({
  games,
  seed,
  onProgress,
}: Simulation): Statistics<(typeof WAR_MEASURES)[number]> {
  const tally = new Tally(WAR_MEASURES, 2);
  for (let number = 1; number <= games; number++) {
    const game = dealWar(seriesSeed(seed, number));
    while (!isWarOver(game)) battle(game);
    const end = endWar(game);
    tally.add(end, end.battles, end.winner);
    onProgress?.(number);
  }
  return tally.statistics();
}
