import type { Command } from 'commander';
import type { ConnectFlags } from '../home/connect/connect.ts';
import { DEFAULT_DATA } from '../home/flags.ts';
import { folderPath } from './paths.ts';
import { takesToken } from './setup-commands.ts';

export function addConnectCommand(program: Command): void {
  takesToken(program.command('connect'))
    .description('play on Discord from this machine: it needs only a bot token')
    .option('--data <dir>', 'the folder that keeps games across restarts', folderPath, DEFAULT_DATA)
    .option('--take-over', "clear the application's endpoint, and delete its other commands")
    .action(async (flags: ConnectFlags) =>
      (await import('../home/connect/connect.ts')).connectUntilStopped(flags),
    );
}
