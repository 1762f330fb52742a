import { CHANNEL_COMMANDS } from './channel-commands.ts';
import { type CommandSpec, readOptions } from './command-spec.ts';
import type { Command } from './interaction.ts';
import { type Request, refuse, tell } from './request.ts';
import { type Reply, whisper } from './responses.ts';
import { STATS_COMMANDS } from './stats-commands.ts';
import { forgetView, helpView } from './views/help.ts';

const SHARED: CommandSpec[] = [
  ...CHANNEL_COMMANDS,
  ...STATS_COMMANDS,
  {
    name: 'snap help',
    describe: ({ commands }) => commands.help,
    run: (request) => whisper(helpView(request)),
  },
  {
    name: 'snap forget',
    describe: ({ commands }) => commands.forget,
    run: ({ lines }) => whisper(forgetView(lines)),
  },
];

export function commandsOf(kinds: Request['kinds']): CommandSpec[] {
  return [...kinds.flatMap((kind) => kind.commands), ...SHARED];
}

export async function onCommand(request: Request, command: Command): Promise<Reply> {
  const spec = commandsOf(request.kinds).find(({ name }) => name === command.name);
  if (!spec) return refuse(request, 'unknownCommand');
  const given = readOptions(spec, command, request.lines);
  return typeof given === 'string' ? tell(given) : spec.run(request, given);
}
