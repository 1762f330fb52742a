import { Argument, type Command, Option } from 'commander';
import { BOTS, PLAYERS, ROUNDS, UNTILS } from '../core/games/snap-options.ts';
import type { Terminal } from '../machine/terminal.ts';
import { filePath } from './paths.ts';
import type { SimulateFlags } from './simulate.ts';
import type { SnapFlags } from './snap.ts';
import type { WarFlags } from './war.ts';

const SEED_HELP = 'any text: the same seed gives the same result (default: random)';
const UNTIL_HELP = 'what ends the game early';
const JSON_HELP = 'print one JSON event a line';
const PLAYERS_HELP = `${PLAYERS.min} to ${PLAYERS.max} computer players`;
const ROUNDS_HELP = `the most rounds to play, ${ROUNDS.min} to ${ROUNDS.max}`;

export function addGameCommands(program: Command, terminal: Terminal = process): void {
  program
    .command('snap')
    .description('play Snap among computers')
    .argument('<players>', PLAYERS_HELP)
    .argument('<rounds>', ROUNDS_HELP)
    .option('--seed <text>', SEED_HELP)
    .addOption(new Option('--until <end>', UNTIL_HELP).choices(UNTILS).default(UNTILS[0]))
    .option('--json', JSON_HELP)
    .action(async (players: string, rounds: string, flags: SnapFlags) =>
      (await import('./snap.ts')).snap(terminal, players, rounds, flags),
    );
  program
    .command('war')
    .description('play War, or tactics against the computer')
    .addOption(
      new Option('--mode <mode>', 'auto plays itself, and in tactics you choose your cards')
        .choices(['auto', 'tactics'])
        .default('auto'),
    )
    .addOption(
      new Option('--bots <level>', 'tactics only: how well the computer plays (default: normal)').choices(
        BOTS,
      ),
    )
    .option('--names <a,b>', 'play one game between these two')
    .option('--seed <text>', SEED_HELP)
    .option('--deck <file>', 'a text file of the 52 cards, top first, or - for standard input', filePath)
    .option('--json', `play one game and ${JSON_HELP}`)
    .action(async (flags: WarFlags) => (await import('./war.ts')).war(terminal, flags));
  program
    .command('simulate')
    .description('print statistics over many games')
    .addArgument(new Argument('<game>', 'the game to play').choices(['snap', 'war']))
    .requiredOption('--games <count>', 'how many games to play')
    .option('--players <count>', `Snap only: ${PLAYERS_HELP} (default: ${PLAYERS.default})`)
    .option('--rounds <count>', `Snap only: ${ROUNDS_HELP} (default: ${ROUNDS.default})`)
    .addOption(
      new Option('--until <end>', `Snap only: ${UNTIL_HELP} (default: ${UNTILS[0]})`).choices(UNTILS),
    )
    .option('--seed <text>', SEED_HELP)
    .option('--json', 'print one JSON object')
    .action(async (game: 'snap' | 'war', flags: SimulateFlags) =>
      (await import('./simulate.ts')).simulate(terminal, game, flags),
    );
  program
    .command('replay')
    .description("check a record's fingerprint and print its game")
    .argument('<record>', 'the .json file that Transcript sends, or - for standard input', filePath)
    .action(async (path: string) => (await import('./replay.ts')).replay(terminal, path));
}
