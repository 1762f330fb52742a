import type {
  APIApplicationCommandBasicOption,
  APIApplicationCommandSubcommandOption,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { START_OPTIONS } from '../../core/games/snap-options.ts';
import { TRANSLATIONS } from './languages/catalogue.ts';
import { en, type Lines } from './languages/en.ts';

type Name = keyof Lines['commands'];

const OPTION = { subcommand: 1, string: 3, integer: 4, user: 6 } as const;
/** Servers, DMs and group DMs, installed to a server or to one user. */
const EVERYWHERE = { type: 1, contexts: [0, 1, 2], integration_types: [0, 1] };

/** The slash commands, as Discord registers them. */
export const COMMANDS: RESTPostAPIChatInputApplicationCommandsJSONBody[] = [
  {
    ...described('snap'),
    ...EVERYWHERE,
    options: [
      subcommand('start', (Object.keys(START_OPTIONS) as (keyof typeof START_OPTIONS)[]).map(startOption)),
      subcommand('shout'),
      subcommand('board'),
      subcommand('stop'),
      subcommand('stats', [{ ...described('user'), type: OPTION.user }]),
      subcommand('leaderboard'),
      subcommand('help'),
      subcommand('forget'),
    ],
  },
  {
    ...described('war'),
    ...EVERYWHERE,
    options: [{ ...described('opponent'), type: OPTION.user, required: true }],
  },
];

function described(name: Name): { name: string; description: string; description_localizations: object } {
  const localized = [...TRANSLATIONS].map(([locale, lines]) => [locale, lines.commands[name]]);
  return { name, description: en.commands[name], description_localizations: Object.fromEntries(localized) };
}

function subcommand(
  name: Name,
  options?: APIApplicationCommandBasicOption[],
): APIApplicationCommandSubcommandOption {
  return { ...described(name), type: OPTION.subcommand, ...(options && { options }) };
}

function startOption(name: keyof typeof START_OPTIONS): APIApplicationCommandBasicOption {
  const allowed = START_OPTIONS[name];
  return 'min' in allowed
    ? { ...described(name), type: OPTION.integer, min_value: allowed.min, max_value: allowed.max }
    : { ...described(name), type: OPTION.string, choices: allowed.map((value) => ({ name: value, value })) };
}
