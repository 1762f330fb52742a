import type { SingleBar } from 'cli-progress';
import { newSeed } from '../core/cards/random.ts';
import { type SnapTable, simulateSnap, simulateWar } from '../core/games/simulate.ts';
import { PLAYERS, ROUNDS, type Until } from '../core/games/snap-options.ts';
import { statisticsLines } from '../core/text/statistics-text.ts';
import { seedLine } from '../core/text/wording.ts';
import { printJson, printLines, type Terminal } from '../machine/terminal.ts';
import { UsageError, wholeNumber } from '../machine/usage-error.ts';

const GAMES = { min: 1, max: 100_000_000 };
/** Some tens of milliseconds of play. */
const GAMES_BETWEEN_UPDATES = 500;

export interface SimulateFlags {
  games: string;
  players?: string;
  rounds?: string;
  until?: Until;
  seed?: string;
  json?: boolean;
}

export async function simulate(
  terminal: Terminal,
  game: 'snap' | 'war',
  flags: SimulateFlags,
): Promise<void> {
  const { seed = newSeed() } = flags;
  const games = wholeNumber('--games', flags.games, GAMES);
  if (game === 'war' && (flags.players ?? flags.rounds ?? flags.until) !== undefined) {
    throw new UsageError(
      '--players, --rounds and --until are for Snap: War has two players and plays to its end',
    );
  }
  const table = game === 'snap' ? snapTable(flags) : null;
  const bar = terminal.stderr.isTTY ? await progressBar(terminal, games) : null;
  const onProgress = (played: number) => {
    if (played % GAMES_BETWEEN_UPDATES === 0) bar?.update(played);
  };
  const simulation = { games, seed, onProgress };
  const statistics = table ? simulateSnap({ ...simulation, ...table }) : simulateWar(simulation);
  bar?.stop();
  if (flags.json) return printJson(terminal, [{ game, seed, ...table, ...statistics }]);
  const until = flags.until ? `, until ${flags.until}` : '';
  return printLines(terminal, [
    table
      ? `Snap: games ${games}, players ${table.players}, rounds ${table.rounds}${until}`
      : `War: games ${games}`,
    seedLine(seed),
    ...statisticsLines(statistics, table ? 'rounds' : 'battles'),
  ]);
}

function snapTable({ players, rounds, until }: SimulateFlags): SnapTable {
  return {
    players: players === undefined ? PLAYERS.default : wholeNumber('--players', players, PLAYERS),
    rounds: rounds === undefined ? ROUNDS.default : wholeNumber('--rounds', rounds, ROUNDS),
    until,
  };
}

async function progressBar({ stderr }: Terminal, games: number): Promise<SingleBar> {
  const { SingleBar } = await import('cli-progress');
  // Line wrapping is left alone, because Ctrl-C would leave it switched off.
  const bar = new SingleBar({ stream: stderr, clearOnComplete: true, linewrap: true, barsize: 30 });
  bar.start(games, 0);
  return bar;
}
