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
  addTransferCommands(program);
  addOperatorCommands(program);
}

function addTransferCommands(program: Command): void {
  const commands = (): Promise<typeof import('../home/transfer/commands.ts')> =>
    import('../home/transfer/commands.ts');
  placeCommand(program, 'export')
    .description('save all that the bot holds to a file, from a data folder or a DynamoDB table')
    .argument(
      '<file>',
      'the file to write, which is compressed if it ends in .gz, or - for standard output',
      filePath,
    )
    .action(async (file, flags) => (await commands()).runExport(file, flags));
  placeCommand(program, 'import')
    .description('add an export to what a data folder or a DynamoDB table holds')
    .argument('<file>', 'the export, or - for standard input', filePath)
    .addOption(
      new Option('--prefer <side>', 'which side stands where the two cannot be joined').choices([
        'here',
        'file',
      ]),
    )
    .action(async (file, flags) => (await commands()).runImport(file, flags));
  placeCommand(program, 'restore')
    .description('put a data folder or a DynamoDB table back to an export, in place of all that it holds')
    .argument('[file]', 'the export, or - for standard input (default: the latest backup)', filePath)
    .action(async (file, flags) => (await commands()).runRestore(file, flags));
}

function addOperatorCommands(program: Command): void {
  placeCommand(program, 'status')
    .description('say whether the bot is well, and count its games, servers and people')
    .option('--json', 'print one line of JSON')
    .action(async (flags) => (await import('../home/operator/status.ts')).runStatus(flags));
  placeCommand(program, 'player')
    .description('print all that is held on a person, or erase it')
    .argument('<id>', 'their Discord user id', parseUserId)
    .option('--erase', 'erase their name, their stats and their id')
    .action(async (id, flags) => (await import('../home/operator/player.ts')).runPlayer(id, flags));
  placeCommand(program, 'servers')
    .description('list the servers that have played, or erase one')
    .option('--erase <id>', "erase that server's stats, games and settings", parseServerId)
    .action(async (flags) => (await import('../home/operator/servers.ts')).runServers(flags));
  placeCommand(program, 'damaged')
    .description('list the rows that cannot be read, or erase them')
    .option('--erase', 'erase them, if no export can put them right')
    .action(async (flags) => (await import('../home/operator/damaged.ts')).runDamaged(flags));
}

function serverCommand(program: Command, name: string, port: number, data: string): Command {
  return program
    .command(name)
    .option('--port <port>', 'the port to listen on, or 0 for any free one', parsePort, port)
    .option('--data <dir>', 'the folder that keeps games across restarts', folderPath, data);
}

function placeCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .option('--data <dir>', "the bot's data folder", folderPath, DEFAULT_DATA)
    .addOption(new Option('--table <name>', 'a DynamoDB table on AWS').argParser(notBlank).conflicts('data'));
}

/** It also takes a mention, as copied from a message. */
function parseUserId(text: string): string {
  const id = /^(?:<@!?)?([1-9]\d{0,19})>?$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError(
    'A user id is a number: turn on Developer Mode in Discord, and choose Copy User ID.',
  );
}

function parseServerId(text: string): string {
  if (/^[1-9]\d{0,19}$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError('A server id is a number, as "snapwar servers" lists it.');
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
