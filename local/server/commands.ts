import { type Command, InvalidArgumentError } from 'commander';

export interface ServerFlags {
  port: number;
  data: string;
}

export function addServerCommands(program: Command): void {
  serverCommand(program, 'play', 3000)
    .description('open the playground: the whole bot in a browser, with no account')
    .action(async (flags: ServerFlags) => (await import('../playground/play.ts')).play(flags));
  serverCommand(program, 'serve', 3001)
    .description('run the bot at POST /interactions, for real Discord through a tunnel')
    .action(async (flags: ServerFlags) => (await import('./serve.ts')).serve(flags));
}

function serverCommand(program: Command, name: string, port: number): Command {
  return program
    .command(name)
    .option('--port <port>', 'the port on 127.0.0.1, or 0 for any free one', parsePort, port)
    .option('--data <dir>', 'the folder that keeps games across restarts', `.snapwar/${name}`);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}
