import type {
  APIApplicationCommandBasicOption,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { CommandSpec, OptionSpec } from './command-spec.ts';
import { CONTEXT, INSTALL, OPTION, SLASH_COMMAND } from './constants.ts';
import { TRANSLATIONS } from './languages/catalogue.ts';
import { en, type Lines } from './languages/en.ts';

export type Registered = RESTPostAPIChatInputApplicationCommandsJSONBody;

const EVERYWHERE = {
  type: SLASH_COMMAND,
  contexts: Object.values(CONTEXT),
  integration_types: Object.values(INSTALL),
} as const;

/** Every subcommand goes under `/snap`, the bot's own command. */
export function registered(specs: CommandSpec[]): Registered[] {
  const subcommands = specs.flatMap((spec) => {
    const [, name] = spec.name.split(' ');
    return name ? [{ ...described(name, spec.describe), type: OPTION.subcommand, ...optionsOf(spec) }] : [];
  });
  return [
    { ...described('snap', ({ commands }) => commands.snap), ...EVERYWHERE, options: subcommands },
    ...specs
      .filter(({ name }) => !name.includes(' '))
      .map((spec) => ({ ...described(spec.name, spec.describe), ...EVERYWHERE, ...optionsOf(spec) })),
  ];
}

function described(
  name: string,
  describe: (lines: Lines) => string,
): { name: string; description: string; description_localizations: object } {
  const localized = [...TRANSLATIONS].map(([locale, lines]) => [locale, describe(lines)]);
  return { name, description: describe(en), description_localizations: Object.fromEntries(localized) };
}

function optionsOf({ options }: CommandSpec): { options?: APIApplicationCommandBasicOption[] } {
  return options ? { options: Object.entries(options).map(([name, spec]) => option(name, spec)) } : {};
}

function option(name: string, { allowed, describe, required }: OptionSpec): APIApplicationCommandBasicOption {
  const common = { ...described(name, describe), ...(required && { required }) };
  if (allowed === 'user') return { ...common, type: OPTION.user };
  return 'min' in allowed
    ? { ...common, type: OPTION.integer, min_value: allowed.min, max_value: allowed.max }
    : { ...common, type: OPTION.string, choices: allowed.map((value) => ({ name: value, value })) };
}
