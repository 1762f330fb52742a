import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type RESTGetAPICurrentUserGuildsResult,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import { commandsOf } from '../lambda/discord/shared-commands.ts';
import { GAMES } from '../lambda/games/list.ts';
import { slashCommands } from '../lambda/slash-commands.ts';
import { saveSetting } from '../machine/settings.ts';
import { ageOf } from './command-age.ts';
import { DiscordError } from './discord-client.ts';
import { inviteLink } from './install-types.ts';
import type { Finding, Installation } from './installation.ts';

/** The commands that Discord holds for one server, or for all of them. */
interface Registered {
  server?: string;
  route: RouteLike;
  commands: APIApplicationCommand[];
}

/** A server lists a command twice if it has its own copy beside the global one, so the global one wins. */
export async function checkCommands(installation: Installation): Promise<Finding> {
  const { application, flags } = installation;
  const global = (await registeredIn(installation)) as Registered;
  const local = flags.server ? await registeredIn(installation, flags.server) : undefined;
  if (local === null) {
    throw new Error(
      `the app is not in server ${flags.server}: add it first, at ${inviteLink(application.id, 0)}`,
    );
  }
  if (local && !global.commands.some(isOurs)) return checkPlace(installation, local);

  const others = (await knownServers(installation)).filter((server) => server !== flags.server);
  const places = [local, ...(await Promise.all(others.map((server) => registeredIn(installation, server))))];
  const doubled = places.filter((place): place is Registered => Boolean(place?.commands.some(isOurs)));
  const finding = await checkPlace(installation, global);
  if (doubled.length === 0) return finding;

  const servers = `server ${doubled.map(({ server }) => server).join(' and ')}`;
  const removal = `remove the copies in ${servers}, which would be listed beside the global ones`;
  return {
    state: finding.repair ? finding.state : `each is listed twice in ${servers}`,
    repair: {
      objection: finding.repair?.objection,
      action: finding.repair ? `${finding.repair.action}; ${removal}` : removal,
      async run() {
        await finding.repair?.run();
        for (const { route, commands } of doubled) {
          await installation.discord.call(
            'PUT',
            route,
            commands.filter((command) => !isOurs(command)),
          );
        }
      },
    },
  };
}

async function checkPlace(
  installation: Installation,
  { server, route, commands }: Registered,
): Promise<Finding> {
  const ours = await slashCommands();
  const where = server ? `in server ${server}` : 'globally';
  // Only global commands have contexts and install types.
  const wanted = server ? ours.map(({ contexts, integration_types, ...command }) => command) : ours;
  // Discord makes this one for an application with Activities, and refuses a list without it.
  const entryPoints = commands.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);

  const stale = wanted.filter((command) => !commands.some((other) => isRegisteredAs(command, other)));
  const foreign = commands.filter((command) => !isOurs(command) && !entryPoints.includes(command));
  if (stale.length + foreign.length === 0) return { state: `${list(wanted)} are registered ${where}` };
  const objection = `${installation.application.name} has commands that are not Snapwar's, and would lose them (${list(foreign)})`;
  const faults = [
    stale.length > 0 && `missing or out of date ${where}: ${list(stale)}`,
    ageOf(wanted, commands.filter(isOurs)),
    foreign.length > 0 && `not Snapwar's: ${list(foreign)}`,
  ];
  return {
    state: faults.filter(Boolean).join('; '),
    repair: {
      objection: foreign.length > 0 ? objection : undefined,
      action: `register ${list(wanted)} ${where}${foreign.length > 0 ? `, and remove ${list(foreign)}` : ''}`,
      async run() {
        await installation.discord.call('PUT', route, [...wanted, ...entryPoints]);
        if (!server) return;
        const servers = new Set([...savedServers(installation), server]);
        saveSetting('COMMAND_SERVERS', [...servers].join(','), installation.settingsFile);
      },
    },
  };
}

/** `null` for a server that does not have the app. */
async function registeredIn(
  { application, discord }: Installation,
  server?: string,
): Promise<Registered | null> {
  const route = server
    ? Routes.applicationGuildCommands(application.id, server)
    : Routes.applicationCommands(application.id);
  try {
    return { server, route, commands: await discord.call('GET', `${route}?with_localizations=true`) };
  } catch (error) {
    const codes: unknown[] = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild];
    if (server && error instanceof DiscordError && codes.includes(error.code)) return null;
    throw error;
  }
}

/** Discord names the first 200 servers that the bot has joined, and none that has only its commands. */
async function knownServers(installation: Installation): Promise<string[]> {
  const joined = await installation.discord.call<RESTGetAPICurrentUserGuildsResult>(
    'GET',
    Routes.userGuilds(),
  );
  return [...new Set([...savedServers(installation), ...joined.map(({ id }) => id)])];
}

function savedServers({ settings }: Installation): string[] {
  return settings.COMMAND_SERVERS?.match(/\d+/g) ?? [];
}

/** An entry in the menu of a user or a message may have the name of a slash command. */
function isOurs({ name, type = ApplicationCommandType.ChatInput }: APIApplicationCommand): boolean {
  return (
    type === ApplicationCommandType.ChatInput &&
    commandsOf(GAMES).some((command) => command.name.split(' ')[0] === name)
  );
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
  return new Intl.ListFormat('en-GB').format(commands.map(({ name }) => `/${name}`));
}
