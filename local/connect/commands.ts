import type { Command } from 'commander';
import { DEFAULT_DATA } from '../server/flags.ts';
import { takesToken } from '../setup/commands.ts';
import type { ConnectFlags } from './flags.ts';

export function addConnectCommand(program: Command): void {
  takesToken(program.command('connect'))
    .description('play on Discord from this machine: it needs only a bot token')
    .option('--data <dir>', 'the folder that keeps games across restarts', DEFAULT_DATA)
    .option(
      '--take-over',
      "clear the application's endpoint, so that a deployed or served bot gets nothing more",
    )
    .action(async (flags: ConnectFlags) => (await import('./connect.ts')).connectUntilStopped(flags));
}
