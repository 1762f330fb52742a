import { type Command, Option } from 'commander';
import type { ConnectFlags } from '../home/connect/connect.ts';
import { DEFAULT_DATA } from '../home/flags.ts';
import { UsageError, WHERE_A_SERVER_ID_IS } from '../machine/usage-error.ts';
import type { InstallFlags } from '../setup/installation.ts';
import { folderPath } from './paths.ts';

export function addSetupCommands(program: Command): void {
  installCommand(program, 'setup')
    .description('register the commands, the card pictures and the endpoint with Discord; safe to repeat')
    .option('--take-over', "delete the application's other commands")
    .option('--dry-run', 'say what would change, and change nothing')
    .action(async (flags: InstallFlags) => (await import('../setup/setup.ts')).setup(flags));
  installCommand(program, 'doctor')
    .description('check the token, the clock, the commands and the endpoint or gateway, and say what to fix')
    .action(async (flags: InstallFlags) => {
      if (!(await (await import('../setup/doctor.ts')).doctor(flags))) process.exitCode = 1;
    });
}

function installCommand(program: Command, name: string): Command {
  return takesToken(
    program
      .command(name)
      .option(
        '--endpoint <url>',
        'where Discord sends interactions, as "npm run deploy" prints it, or https://<tunnel>/interactions',
        parseEndpoint,
      )
      .option(
        '--server <id>',
        'the commands of this one server, while there are no global ones',
        parseServer,
      ),
  );
}

/** Commander's own errors repeat what was typed, which here may be a token: these do not. */
function takesToken(command: Command): Command {
  return command
    .option('--no-emojis', 'leave out the card pictures')
    .addOption(new Option('--token <token>').hideHelp().argParser(refuseToken))
    .addHelpText('after', '\nThe bot token comes from DISCORD_BOT_TOKEN, or from a hidden prompt.');
}

function parseEndpoint(text: string): string {
  if (/^\s*https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new UsageError('--endpoint must be a whole address, such as https://example.com/interactions');
}

function parseServer(text: string): string {
  if (/^\d{1,20}$/.test(text)) return text;
  throw new UsageError(`--server must be an id: ${WHERE_A_SERVER_ID_IS}`);
}

function refuseToken(): never {
  throw new UsageError(
    'a token in a flag stays in your shell history: set DISCORD_BOT_TOKEN, or type it when asked',
  );
}

export function addConnectCommand(program: Command): void {
  takesToken(program.command('connect'))
    .description('play on Discord from this machine: it needs only a bot token')
    .option('--data <dir>', 'the folder that keeps games across restarts', folderPath, DEFAULT_DATA)
    .option('--take-over', "clear the application's endpoint, and delete its other commands")
    .option('--stay', 'on a wrong setting, say so and wait, for a manager that would restart it for ever')
    .action(async (flags: ConnectFlags) =>
      (await import('../home/connect/connect.ts')).connectUntilStopped(flags),
    );
}
