import { execFileSync } from 'node:child_process';
import { seriesSeed, simulateSnap, simulateWar } from '../core/games/simulate.ts';
import { bareSnap, bareWar } from './baselines/bare-games.ts';
import { compare, interleave, type Row } from './report.ts';

const GAMES = 20_000;
const seed = 'bench';

export async function measureTerminal(): Promise<Row[]> {
  const commands = { snap: ['dist/snapwar.cjs', 'snap', '4', '200'], bare: ['-e', '0'] };
  const startMs = await interleave(['snap', 'bare'], 31, (name) =>
    time(() => execFileSync(process.execPath, commands[name], { env: {} })),
  );
  return [
    await race(
      'snap',
      () => simulateSnap({ games: GAMES, seed, players: 4, rounds: 200 }).mean.rounds,
      (game) => bareSnap(game, 4, 200),
    ),
    await race('war', () => simulateWar({ games: GAMES, seed }).mean.battles, bareWar),
    compare('`snapwar snap 4 200`, against `node -e 0`', startMs('snap'), startMs('bare'), 2.5),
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
  const perSecond = await interleave([engine, bare], 5, (play) => Math.round((GAMES * 1000) / cpuMs(play)));
  return {
    what: `\`simulate ${game}\`, against bare arrays`,
    measured: `${perSecond(engine)} games/s`,
    baseline: `${perSecond(bare)} games/s`,
    figure: perSecond(engine) / perSecond(bare),
    target: { atLeast: 0.55 },
  };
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
