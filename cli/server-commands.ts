import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_DATA } from '../home/flags.ts';
import { filePath, folderPath } from './paths.ts';

export function addServerCommands(program: Command): void {
  serverCommand(program, 'play', 3000, '.snapwar/play')
    .description('open the playground: the whole bot in a browser, with no account')
    .option('--crowd <n>', 'add this many simulated people, who join in parties (up to 190)')
    .action(async (flags) => (await import('../playground/play.ts')).play(flags));
  serverCommand(program, 'serve', 3001, DEFAULT_DATA)
    .description('run the bot at POST /interactions, for real Discord through a tunnel')
    .option('--host <address>', 'the address to listen on, or 0.0.0.0 for all', notBlank, '127.0.0.1')
    .action(async (flags) => (await import('../home/bot.ts')).serve(flags));
  transferCommand(program, 'export')
    .description('save stats and replays to a file, from a data folder or a DynamoDB table')
    .action(async (file, flags) => (await import('../home/transfer/commands.ts')).runExport(file, flags));
  transferCommand(program, 'import')
    .description("add an export's stats and replays to a data folder or a DynamoDB table")
    .action(async (file, flags) => (await import('../home/transfer/commands.ts')).runImport(file, flags));
  placeCommand(program, 'status')
    .description('say whether the bot runs, and count its games, servers and people')
    .option('--json', 'print one line of JSON')
    .action(async (flags) => (await import('../home/operator/status.ts')).runStatus(flags));
  placeCommand(program, 'player')
    .description('print all that is held on a person, or erase it')
    .argument('<id>', 'their Discord user id', parseUserId)
    .option('--erase', 'do what /snap forget does')
    .action(async (id, flags) => (await import('../home/operator/player.ts')).runPlayer(id, flags));
}

function serverCommand(program: Command, name: string, port: number, data: string): Command {
  return program
    .command(name)
    .option('--port <port>', 'the port to listen on, or 0 for any free one', parsePort, port)
    .option('--data <dir>', 'the folder that keeps games across restarts', folderPath, data);
}

function transferCommand(program: Command, name: string): Command {
  return placeCommand(program, name).argument(
    '<file>',
    'the export file, or - for standard input or output',
    filePath,
  );
}

function placeCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .option('--data <dir>', "the bot's data folder, whether it is running or not", folderPath, DEFAULT_DATA)
    .addOption(new Option('--table <name>', 'a DynamoDB table on AWS').argParser(notBlank).conflicts('data'));
}

/** It also takes a mention, as copied from a message. */
function parseUserId(text: string): string {
  const id = /^(?:<@!?)?(\d{1,20})>?$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError(
    'A user id is a number: turn on Developer Mode in Discord, and choose Copy User ID.',
  );
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

/** An unset shell variable must not come to mean every address, or the default folder. */
function notBlank(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It cannot be blank.');
  return text;
}
