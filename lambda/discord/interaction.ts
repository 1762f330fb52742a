import * as v from 'valibot';
import type { NamedUser, Person } from '../door/index.ts';
import { tidyName } from '../drawing/tidy-name.ts';
import type { Caller, Pressed } from '../referee/game.ts';
import { timeOf } from '../snowflake.ts';
import { CONTEXT, FLAG, INSTALL, INTERACTION, OPTION, PERMISSION, THREAD_TYPES } from './constants.ts';

const MAX_NAME_CHARACTERS = 32;
const DEFAULT_LOCALE = 'en-US';

export interface Context {
  caller: Caller;
  /** The language of private replies. */
  locale: string;
  /** It is the bot's own DM, where nobody else can come. */
  isAlone?: boolean;
  /** `null` for a press. */
  typed: TypedCommand | null;
  /** For want of this, Discord would show a reply here to its caller alone, whatever we ask. */
  missingPermission?: 'UseExternalApps' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks';
  bot: BotAccess;
}

/** What decides whether the bot could post here unasked. */
export interface BotAccess {
  /** The caller has the app, and this server does not. */
  isUserInstall: boolean;
  isInThread: boolean;
  /** The bot's own, in this channel. */
  permissions?: string;
}

export interface TypedCommand {
  /** With its subcommand, as in `snap start`. */
  name: string;
  options: Map<string, unknown>;
  /** The users that options name, by id. */
  users: Map<unknown, NamedUser>;
  /** The option that is being typed, if the command has not been sent yet. */
  focused?: string;
}

const id = v.pipe(v.string(), v.regex(/^\d{1,20}$/));
const maybeText = v.nullish(v.string());
const permissions = v.optional(v.pipe(v.string(), v.digits()));
const user = v.object({ id, username: maybeText, global_name: maybeText, bot: v.nullish(v.boolean()) });
const option = v.object({
  name: v.string(),
  type: v.optional(v.number()),
  value: v.optional(v.unknown()),
  focused: v.optional(v.boolean()),
});
const common = {
  id,
  application_id: id,
  token: v.pipe(v.string(), v.nonEmpty(), v.maxLength(2000)),
  channel_id: v.optional(id),
  channel: v.optional(v.object({ id, type: v.optional(v.number()) })),
  guild_id: v.nullish(id),
  member: v.nullish(v.object({ user, nick: maybeText, permissions })),
  user: v.nullish(user),
  app_permissions: v.optional(v.pipe(v.string(), v.digits())),
  locale: maybeText,
  guild_locale: maybeText,
  context: v.optional(v.number()),
  authorizing_integration_owners: v.nullish(v.record(v.string(), v.unknown())),
};
const payload = v.variant('type', [
  v.object({ type: v.literal(INTERACTION.ping) }),
  v.object({
    ...common,
    type: v.picklist([INTERACTION.command, INTERACTION.typing]),
    data: v.object({
      name: v.string(),
      options: v.optional(
        v.array(v.object({ ...option.entries, options: v.optional(v.array(option), []) })),
        [],
      ),
      resolved: v.optional(
        v.object({
          users: v.optional(v.record(id, user)),
          members: v.optional(v.record(id, v.object({ nick: maybeText, permissions }))),
        }),
      ),
    }),
  }),
  v.object({
    ...common,
    type: v.literal(INTERACTION.press),
    data: v.object({ custom_id: v.string() }),
    message: v.object({
      id,
      flags: v.optional(v.number(), 0),
      edited_timestamp: maybeText,
      embeds: v.optional(
        v.array(v.object({ title: maybeText, description: maybeText, timestamp: maybeText })),
      ),
    }),
  }),
]);

type Payload = Exclude<v.InferOutput<typeof payload>, { type: typeof INTERACTION.ping }>;

/** `null` is anything that Discord would not send to this bot. */
export function parseInteraction(json: unknown): Context | 'ping' | null {
  const { success, output } = v.safeParse(payload, json);
  if (!success) return null;
  return output.type === INTERACTION.ping ? 'ping' : contextOf(output);
}

function typedCommand(
  { name, options, resolved }: Exclude<Payload, { type: typeof INTERACTION.press }>['data'],
  application: string,
): TypedCommand {
  const subcommand = options.find(({ type }) => type === OPTION.subcommand);
  return {
    name: subcommand ? `${name} ${subcommand.name}` : name,
    options: new Map((subcommand?.options ?? options).map((given) => [given.name, given.value])),
    focused: (subcommand?.options ?? options).find(({ focused }) => focused)?.name,
    users: new Map(
      Object.values(resolved?.users ?? {}).map((named) => [
        named.id,
        {
          ...personOf(named, resolved?.members?.[named.id]?.nick),
          is: named.id === application ? 'this bot' : named.bot ? 'another bot' : 'person',
          isShutOut: !allows(
            resolved?.members?.[named.id]?.permissions ?? PERMISSION.ViewChannel,
            PERMISSION.ViewChannel,
          ),
        },
      ]),
    ),
  };
}

function contextOf(payload: Payload): Context | null {
  const { id, member, authorizing_integration_owners: owners } = payload;
  const actor = member?.user ?? payload.user;
  const channel = payload.channel_id ?? payload.channel?.id;
  if (!actor || !channel) return null;
  const guild = payload.guild_id ?? null;
  const locale = payload.locale ?? DEFAULT_LOCALE;
  const may = (bit: bigint): boolean => allows(member?.permissions ?? 0n, bit);
  const isUserInstall = !!owners && Object.keys(owners).length > 0 && !(INSTALL.server in owners);
  const isThread = THREAD_TYPES.includes(payload.channel?.type ?? 0);
  const needed = [
    'UseExternalApps',
    isThread ? 'SendMessagesInThreads' : 'SendMessages',
    'EmbedLinks',
  ] as const;
  // Only a Community server can choose a language. Every other one sends the default.
  const serverLocale = guild && payload.guild_locale !== DEFAULT_LOCALE && payload.guild_locale;
  const press = payload.type === INTERACTION.press ? payload : null;
  return {
    locale,
    typed: payload.type !== INTERACTION.press ? typedCommand(payload.data, payload.application_id) : null,
    isAlone: payload.context === CONTEXT.botDm,
    missingPermission: guild && isUserInstall ? needed.find((name) => !may(PERMISSION[name])) : undefined,
    bot: { isUserInstall, isInThread: isThread, permissions: payload.app_permissions },
    caller: {
      id,
      token: { value: payload.token, at: timeOf(id), misses: 0 },
      person: personOf(actor, member?.nick),
      venue: {
        application: payload.application_id,
        channel,
        guild,
        locale: serverLocale || locale,
      },
      mayManageMessages: may(PERMISSION.ManageMessages),
      mayManageServer: may(PERMISSION.ManageGuild),
      pressed: press && {
        ...parseButtonId(press.data.custom_id),
        message: press.message.id,
        isPrivate: (press.message.flags & FLAG.ephemeral) !== 0,
        editedAt: Date.parse(press.message.edited_timestamp ?? '') || null,
        embed: press.message.embeds?.[0],
      },
    },
  };
}

function allows(held: string | bigint, bit: bigint): boolean {
  return (BigInt(held) & (bit | PERMISSION.Administrator)) !== 0n;
}

/** A few buttons belong to no game, and their id is their action alone. */
export function parseButtonId(customId: string): Pick<Pressed, 'action' | 'game' | 'args'> {
  const [, action = '', game = '', args = ''] =
    /^([a-z]+)(?::(\d{1,20})((?::\d{1,15})*))?$/.exec(customId) ?? [];
  return { action, game, args: args.split(':').slice(1).map(Number) };
}

function personOf(named: v.InferOutput<typeof user>, nick: string | null | undefined): Person {
  // The robot marks a computer's seat.
  const names = [nick, named.global_name, named.username].map((text) =>
    tidyName([...tidyName(text?.replaceAll('🤖', '') ?? '')].slice(0, MAX_NAME_CHARACTERS).join('')),
  );
  return { id: named.id, name: names.find(Boolean) ?? '?' };
}
