import { isAllowed } from '../../core/games/allowed.ts';
import type { Command, Option, Phrase } from '../game-kind.ts';
import type { NamedUser, TypedCommand } from './interaction.ts';
import { say } from './languages/catalogue.ts';
import { type Reply, type Request, tell } from './request.ts';

type ValueOf<Allowed> = Allowed extends 'user'
  ? NamedUser
  : Allowed extends readonly string[]
    ? Allowed[number]
    : number;

type Given<Options extends Record<string, Option>> = {
  -readonly [Name in keyof Options]:
    | ValueOf<Options[Name]['allowed']>
    | (Options[Name]['required'] extends true ? never : undefined);
};

/** One description serves to register a command, to check its options and to run it. */
export function command<const Options extends Record<string, Option>>(
  name: string,
  description: Phrase,
  options: Options,
  run: (request: Request, given: Given<Options>) => Promise<Reply>,
): Command {
  return { name, description, options, run };
}

/** Runs the command, or says what is wrong with an option. */
export function runCommand(request: Request, { options, run }: Command, typed: TypedCommand): Promise<Reply> {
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
