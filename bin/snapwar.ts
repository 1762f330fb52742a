#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addGameCommands } from '../cli/game-commands.ts';
import { addServerCommands } from '../cli/server-commands.ts';
import { addConnectCommand, addSetupCommands } from '../cli/setup-commands.ts';
import { plainText } from '../core/text/plain-text.ts';
import { UsageError } from '../machine/usage-error.ts';
import manifest from '../package.json' with { type: 'json' };

// A reader such as `head` has seen all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') report(error);
  process.exit();
});

const program = new Command('snapwar')
  .description('Snap and War, for Discord and the terminal')
  .version(manifest.version)
  .configureOutput({ outputError: (message, write) => write(`${plainText(message)}\n`) })
  .exitOverride();
addGameCommands(program);
addServerCommands(program);
addConnectCommand(program);
addSetupCommands(program);

// Node exits with 0 when nothing is left to wait for, even in the middle of a command.
const reportUnfinished = (): void => report(new Error('the command ended before its work was done'));
process.once('beforeExit', reportUnfinished);
program
  .parseAsync()
  .catch(report)
  .finally(() => process.off('beforeExit', reportUnfinished));

function report(error: Error): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  console.error(`error: ${plainText(error.message)}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
