import { isAllowed } from '../../core/games/allowed.ts';
import type { Command, Option } from '../door/index.ts';
import { say } from '../languages/catalogue.ts';
import type { TypedCommand } from './interaction.ts';
import { type Reply, type Request, tell } from './request.ts';

export type SlashCommand = Command<Request, Reply>;

/** Makes one command of those that share a name. Without `mode`, the first that has every option given is run. */
export function joinModes(commands: SlashCommand[]): SlashCommand[] {
  return commands.flatMap((first): SlashCommand | [] => {
    const sharing = commands.filter(({ name }) => name === first.name);
    if (sharing[0] !== first) return [];
    if (sharing.length === 1) return first;
    const modes = sharing.flatMap(({ mode }) => mode ?? []);
    const mode: Option = {
      allowed: modes.map(({ name }) => name),
      async description(locale) {
        const each = modes.map(async ({ name, description }) => `${name}: ${await description(locale)}`);
        return (await Promise.all(each)).join(' · ');
      },
    };
    return {
      ...first,
      options: Object.assign({ ...first.options, mode }, ...sharing.map(({ options }) => options)),
      run(request, { mode: wanted, ...given }) {
        const chosen = sharing.find(({ mode, options }) =>
          wanted ? mode?.name === wanted : Object.keys(given).every((name) => name in options),
        );
        return (chosen ?? first).run(request, given);
      },
    };
  });
}

/** Runs the command, or says what is wrong with an option. */
export async function runCommand(
  request: Request,
  { options, run }: SlashCommand,
  typed: TypedCommand,
): Promise<Reply> {
  const given: Record<string, unknown> = {};
  for (const [name, { allowed, required }] of Object.entries(options)) {
    if (!typed.options.has(name) && !required) continue;
    given[name] = allowed === 'user' ? typed.users.get(typed.options.get(name)) : typed.options.get(name);
    if (allowed === 'user' ? given[name] : isAllowed(allowed, given[name])) continue;
    return tell(
      request,
      say(({ replies }) => {
        if (allowed === 'user') return replies.badOption(name, replies.someone);
        const choices =
          'min' in allowed ? replies.range(allowed.min, allowed.max) : replies.oneOf(allowed.join(', '));
        return replies.badOption(name, choices);
      }),
    );
  }
  return run(request, given);
}
