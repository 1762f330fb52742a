import { fileURLToPath } from 'node:url';
import { seededRandom } from '../core/cards/random.ts';
import { dealSnap, endReason, endSnap, flip, settle } from '../core/games/snap.ts';
import { PLAYERS, type SnapOptions, withDefaults } from '../core/games/snap-options.ts';
import { heardShouts, honest, masher, type Player } from './players.ts';

const GAMES = 20_000;

export interface Matchup {
  name: string;
  /** The first is the one measured. Computers take the other seats. */
  people: Player[];
  options: Partial<SnapOptions>;
  /** The first person's share of wins should lie between these. */
  target: { above?: number; below?: number };
}

export const MATCHUPS: Matchup[] = [
  ...Array.from({ length: PLAYERS.max - PLAYERS.min + 1 }, (_, index) => mashing(PLAYERS.min + index)),
  {
    name: '3 s typist, three computers, relaxed',
    people: [honest(3000)],
    options: { pace: 'relaxed' },
    target: { above: 1 / 4 },
  },
  {
    name: '2.2 s player, three easy computers',
    people: [honest(2200)],
    options: { bots: 'easy' },
    target: { above: 2 / 3 },
  },
  {
    name: '1.3 s player, three hard computers',
    people: [honest(1300)],
    options: { bots: 'hard' },
    target: { below: 1 / 4 },
  },
];

/** The share of games that the first person wins. A tie among n counts as 1/n of a win. */
export function winShare({ name, people, options }: Matchup, games: number): number {
  const reactions = seededRandom(`reactions ${name}`);
  let wins = 0;
  for (let number = 1; number <= games; number++) {
    const game = dealSnap(`${name} ${number}`, withDefaults(options), people.length);
    while (!endReason(game)) settle(game, heardShouts(game, people, flip(game).match, reactions));
    const { winners } = endSnap(game);
    if (winners.includes(0)) wins += 1 / winners.length;
  }
  return wins / games;
}

function mashing(players: number): Matchup {
  return {
    name: `masher, table of ${players}`,
    people: [masher, ...new Array(players - 1).fill(honest(1300))],
    options: { players },
    target: { below: 1 / players },
  };
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`Share of ${GAMES} seeded games won`);
  for (const matchup of MATCHUPS) {
    const target = Object.entries(matchup.target).map(([side, share]) => `${side} ${percent(share)}`);
    console.log(
      `${matchup.name.padEnd(38)}${percent(winShare(matchup, GAMES)).padStart(6)}  target: ${target}`,
    );
  }
}
