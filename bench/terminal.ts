import { execFileSync } from 'node:child_process';
import { seriesSeed, simulateSnap, simulateWar } from '../core/games/simulate.ts';
import { bareSnap, bareWar } from './baselines/bare-games.ts';
import { compare, inPairs, type Row } from './report.ts';

const START_ROUNDS = 100;
const SIMULATION_ROUNDS = 25;
const GAMES = 4000;
const seed = 'bench';

export async function measureTerminal(): Promise<Row[]> {
  const timeNode = (...args: string[]): number =>
    time(() => execFileSync(process.execPath, args, { env: {} }));
  const starts = await inPairs(
    START_ROUNDS,
    () => timeNode('dist/snapwar.cjs', 'snap', '4', '200'),
    () => timeNode('-e', '0'),
  );
  return [
    await race(
      'snap',
      () => simulateSnap({ games: GAMES, seed, players: 4, rounds: 200 }).mean.rounds,
      (game) => bareSnap(game, 4, 200),
    ),
    await race('war', () => simulateWar({ games: GAMES, seed }).mean.battles, bareWar),
    compare('`snapwar snap 4 200`, against `node -e 0`', starts, { atMost: 2.5 }),
  ];
}

/** Each side returns the mean length of the same games, which shows that they play by the same rules. */
async function race(game: string, engine: () => number, playBare: (seed: string) => number): Promise<Row> {
  function bare(): number {
    let total = 0;
    for (let number = 1; number <= GAMES; number++) total += playBare(seriesSeed(seed, number));
    return total / GAMES;
  }

  if (Math.abs(engine() - bare()) > 1e-6) throw new Error(`the bare ${game} differs from the engine's`);
  const perSecond = (play: () => number) => (): number => (GAMES * 1000) / cpuMs(play);
  const pairs = await inPairs(SIMULATION_ROUNDS, perSecond(engine), perSecond(bare));
  return compare(`\`simulate ${game}\`, against bare arrays`, pairs, { atLeast: 0.55 }, 'games/s');
}

function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
