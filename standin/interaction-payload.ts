import { MAX_FILE_BYTES } from './request-body.ts';
import { type BotPermission, type CommandData, type Person, type Place, userOf } from './shapes.ts';

export const APPLICATION_ID = '1300000000000000052';
const COMMAND_ID = '1300000000000000053';

const bits = (...positions: number[]) => positions.reduce((sum, bit) => sum | (1n << BigInt(bit)), 0n);
const ADMINISTRATOR = bits(3);
const SEND_MESSAGES = bits(11);
const EMBED_LINKS = bits(14);
const SEND_IN_THREADS = bits(38);
const USE_EXTERNAL_APPS = bits(50);
/** With these, view, attach, read history and use commands. */
const TO_CHAT = SEND_MESSAGES | SEND_IN_THREADS | EMBED_LINKS | bits(10, 15, 16, 31);
/** Embed, attach, mention everyone and use external emojis: all that an app has where it is no member. */
const AS_GUEST = bits(14, 15, 17, 18);
const AS_MEMBER = TO_CHAT | USE_EXTERNAL_APPS;
/** A member's permissions, and Manage Messages. */
export const AS_MODERATOR = AS_MEMBER | bits(13);
/** A member's permissions, and Manage Server. */
export const AS_MANAGER = AS_MEMBER | bits(5);

const WITHHELD = { VIEW_CHANNEL: bits(10), SEND_MESSAGES, SEND_IN_THREADS, EMBED_LINKS, USE_EXTERNAL_APPS };

const BOT_PERMISSIONS: Record<BotPermission, bigint> = {
  ViewChannel: bits(10),
  SendMessages: SEND_MESSAGES,
  SendMessagesInThreads: SEND_IN_THREADS,
  EmbedLinks: EMBED_LINKS,
  ReadMessageHistory: bits(16),
};

/** A member's permissions, less one. */
export function asMemberWithout(permission: keyof typeof WITHHELD): bigint {
  return AS_MEMBER & ~WITHHELD[permission];
}

/** Who installed the app: key 0 names a server, and key 1 a person. */
export function installationOwners(person: Person, place: Place): Record<string, string> {
  return place.userInstall ? { 1: person.id } : { 0: place.guild ?? '0' };
}

/** An app that the server did not install may say in public only what the person could. */
export function mayReplyInPublic(person: Person, place: Place): boolean {
  if (place.forcesPrivate) return false;
  if (!(place.guild && place.userInstall)) return true;
  const needed = USE_EXTERNAL_APPS | EMBED_LINKS | (place.isThread ? SEND_IN_THREADS : SEND_MESSAGES);
  const held = permissionsOf(person);
  return (held & ADMINISTRATOR) > 0n || (held & needed) === needed;
}

/** The fields that say who acted and where. `denied` is what the bot may not do there. */
export function setting(person: Person, place: Place, denied: BotPermission[] = []): object {
  const asMember = denied.reduce((held, name) => held & ~BOT_PERMISSIONS[name], TO_CHAT | AS_GUEST);
  const common = {
    application_id: APPLICATION_ID,
    version: 1,
    entitlements: [],
    attachment_size_limit: MAX_FILE_BYTES,
    app_permissions: String(place.guild && !place.userInstall ? asMember : AS_GUEST),
    channel_id: place.channel,
    locale: person.locale ?? 'en-US',
  };
  if (!place.guild) {
    const channel = { id: place.channel, type: place.userInstall ? 3 : 1 };
    return { ...common, channel, context: place.userInstall ? 2 : 1, user: userOf(person) };
  }
  const locale = place.locale ?? 'en-US';
  return {
    ...common,
    channel: { id: place.channel, type: place.isThread ? 11 : 0, guild_id: place.guild, name: 'games' },
    context: 0,
    guild: { id: place.guild, locale, features: place.locale ? ['COMMUNITY'] : [] },
    guild_id: place.guild,
    guild_locale: locale,
    member: { ...memberOf(person), user: userOf(person), deaf: false, mute: false },
  };
}

/** `focused` names the option that is still being typed, in a request for autocomplete. */
export function commandPayload(
  { name, subcommand, options = {} }: CommandData,
  place: Place,
  focused?: string,
): object {
  const filled = Object.entries(options).map(([name, value]) => ({
    name,
    ...typedValue(value),
    focused: name === focused || undefined,
  }));
  const listed = filled.length > 0 ? filled : undefined;
  const people = Object.values(options).filter((value) => typeof value === 'object');
  const byId = (shape: (person: Person) => object) =>
    Object.fromEntries(people.map((one) => [one.id, shape(one)]));
  return {
    id: COMMAND_ID,
    type: 1,
    name,
    options: subcommand ? [{ type: 1, name: subcommand, options: listed }] : listed,
    resolved: people.length > 0 ? { users: byId(userOf), members: place.guild && byId(memberOf) } : undefined,
  };
}

function typedValue(value: string | number | boolean | Person): { type: number; value: unknown } {
  if (typeof value === 'object') return { type: 6, value: value.id };
  if (typeof value === 'number') return { type: Number.isInteger(value) ? 4 : 10, value };
  return { type: typeof value === 'string' ? 3 : 5, value };
}

function memberOf(person: Person): object {
  const permissions = String(permissionsOf(person));
  return {
    nick: null,
    avatar: null,
    roles: [],
    flags: 0,
    joined_at: '2024-01-01T00:00:00.000Z',
    permissions,
  };
}

function permissionsOf(person: Person): bigint {
  return person.permissions ?? AS_MEMBER;
}
