import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, RESTJSONErrorCodes, Routes } from 'discord.js';
import { COMMANDS } from '../../lambda/discord/commands.ts';
import { Refusal } from './discord-client.ts';
import { inviteLink } from './install-types.ts';
import type { Finding, Installation } from './installation.ts';

export async function checkCommands({
  application,
  discord,
  flags: { server },
}: Installation): Promise<Finding> {
  const where = server ? `in server ${server}` : 'globally';
  const route = server
    ? Routes.applicationGuildCommands(application.id, server)
    : Routes.applicationCommands(application.id);
  // Only global commands have contexts and install types.
  const wanted = server ? COMMANDS.map(({ contexts, integration_types, ...command }) => command) : COMMANDS;

  const registered = await discord
    .call<APIApplicationCommand[]>('GET', `${route}?with_localizations=true`)
    .catch((error) => {
      if (!(error instanceof Refusal && error.code === RESTJSONErrorCodes.MissingAccess)) throw error;
      throw new Error(
        `the app is not in server ${server}: add it first, at ${inviteLink(application.id, 0)}`,
      );
    });

  const stale = wanted.filter((command) => !registered.some((other) => isRegisteredAs(command, other)));
  const foreign = registered.filter(({ name }) => !wanted.some((command) => command.name === name));
  if (stale.length + foreign.length === 0) return { state: `${list(wanted)} are registered ${where}` };
  return {
    state:
      stale.length > 0
        ? `missing or out of date ${where}: ${list(stale)}`
        : `not Snapwar's: ${list(foreign)}`,
    repair: {
      action: `register ${list(wanted)} ${where}${foreign.length > 0 ? `, and remove ${list(foreign)}` : ''}`,
      run: () => discord.call('PUT', route, wanted),
    },
  };
}

/** Discord adds ids and defaults to a command, so only the fields that were sent are compared. */
function isRegisteredAs(wanted: object, registered: object): boolean {
  const comparable = Object.entries(registered).filter(([field]) => field in wanted || field === 'options');
  return isDeepStrictEqual(withoutDefaults(wanted), withoutDefaults(Object.fromEntries(comparable)));
}

/** Discord leaves out or fills in nulls, falses and empty lists as it pleases. */
function withoutDefaults(value: object): unknown {
  const isDefault = (field: unknown): boolean =>
    ['null', 'false', '[]', '{}'].includes(JSON.stringify(field));
  return JSON.parse(JSON.stringify(value, (_, field) => (isDefault(field) ? undefined : field)));
}

function list(commands: readonly { name: string }[]): string {
  return commands.map(({ name }) => `/${name}`).join(' and ');
}
