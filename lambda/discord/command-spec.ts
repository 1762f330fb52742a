import { type Allowed, isAllowed } from '../../core/games/allowed.ts';
import type { Command } from './interaction.ts';
import type { Lines } from './languages/en.ts';
import type { Request } from './request.ts';
import type { Reply } from './responses.ts';

export interface OptionSpec {
  allowed: Allowed | 'user';
  describe(lines: Lines): string;
  required?: boolean;
}

/** One description serves to register a command, to check its options and to run it. */
export interface CommandSpec {
  /** With its subcommand, as in `snap start`. */
  name: string;
  describe(lines: Lines): string;
  options?: Record<string, OptionSpec>;
  /** `given` has passed the checks, and holds a user as a `NamedUser`. */
  run(request: Request, given: Record<string, unknown>): Promise<Reply> | Reply;
}

/** The options that were given, or a line that says what is wrong with one. */
export function readOptions(
  spec: CommandSpec,
  { options, users }: Command,
  { replies }: Lines,
): Record<string, unknown> | string {
  const given: Record<string, unknown> = {};
  for (const [name, { allowed, required }] of Object.entries(spec.options ?? {})) {
    if (!options.has(name) && !required) continue;
    given[name] = allowed === 'user' ? users.get(options.get(name)) : options.get(name);
    if (allowed === 'user') {
      if (!given[name]) return replies.badOption(name, replies.someone);
    } else if (!isAllowed(allowed, given[name])) {
      const choices =
        'min' in allowed ? replies.range(allowed.min, allowed.max) : replies.oneOf(allowed.join(', '));
      return replies.badOption(name, choices);
    }
  }
  return given;
}

/** Specs for a game's table of options. */
export function optionSpecs<Name extends string>(
  table: Record<Name, Allowed>,
  descriptions: (lines: Lines) => Record<NoInfer<Name>, string>,
): Record<string, OptionSpec> {
  return Object.fromEntries(
    (Object.keys(table) as Name[]).map((name) => [
      name,
      { allowed: table[name], describe: (lines: Lines) => descriptions(lines)[name] },
    ]),
  );
}
