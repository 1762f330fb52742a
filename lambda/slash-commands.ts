import type {
  APIApplicationCommandBasicOption,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { SlashCommand } from './discord/commands.ts';
import { hasSuggestions } from './discord/commands.ts';
import { CONTEXT, INSTALL, OPTION, SLASH_COMMAND } from './discord/constants.ts';
import { commandsOf } from './discord/shared-commands.ts';
import type { Option, Phrase } from './door/index.ts';
import { GAMES } from './games/list.ts';
import { LANGUAGES, say } from './languages/catalogue.ts';

export type Registered = RESTPostAPIChatInputApplicationCommandsJSONBody;

const EVERYWHERE = {
  type: SLASH_COMMAND,
  contexts: Object.values(CONTEXT),
  integration_types: Object.values(INSTALL),
} as const;

/** The slash commands, as Discord registers them. Every subcommand goes under `/snap`, the bot's own command. */
export async function slashCommands(): Promise<Registered[]> {
  const commands = await Promise.all(commandsOf(GAMES).map(withOptions));
  const subcommands = commands.flatMap((command) => {
    const [, name] = command.name.split(' ');
    return name ? [{ ...command, name, type: OPTION.subcommand }] : [];
  });
  return [
    {
      ...(await described(
        'snap',
        say(({ commands }) => commands.snap),
      )),
      options: subcommands,
    },
    ...commands.filter(({ name }) => !name.includes(' ')),
  ].map((command) => ({ ...command, ...EVERYWHERE }));
}

type Described = { name: string; description: string; description_localizations: object };

async function described(name: string, description: Phrase): Promise<Described> {
  const localized = await Promise.all(
    [...LANGUAGES.keys()].map(async (locale) => [locale, await description(locale)]),
  );
  return {
    name,
    description: await description('en-US'),
    description_localizations: Object.fromEntries(localized),
  };
}

async function withOptions(
  command: SlashCommand,
): Promise<Described & { options?: APIApplicationCommandBasicOption[] }> {
  const options = await Promise.all(
    Object.entries(command.options).map(([name, spec]) => option(name, spec)),
  );
  return { ...(await described(command.name, command.description)), ...(options.length > 0 && { options }) };
}

async function option(
  name: string,
  { allowed, description, required }: Option,
): Promise<APIApplicationCommandBasicOption> {
  const common = { ...(await described(name, description)), ...(required && { required }) };
  if (allowed === 'user') return { ...common, type: OPTION.user };
  if (hasSuggestions(allowed)) return { ...common, type: OPTION.string, autocomplete: true };
  return 'min' in allowed
    ? { ...common, type: OPTION.integer, min_value: allowed.min, max_value: allowed.max }
    : { ...common, type: OPTION.string, choices: allowed.map((value) => ({ name: value, value })) };
}
