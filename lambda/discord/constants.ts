import type {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';

// Loading discord.js would slow every cold start, so its numbers are written out, and held to its types.

export const INTERACTION = {
  ping: 1 satisfies InteractionType.Ping,
  command: 2 satisfies InteractionType.ApplicationCommand,
  press: 3 satisfies InteractionType.MessageComponent,
  typing: 4 satisfies InteractionType.ApplicationCommandAutocomplete,
} as const;

export const RESPONSE = {
  pong: 1 satisfies InteractionResponseType.Pong,
  post: 4 satisfies InteractionResponseType.ChannelMessageWithSource,
  defer: 5 satisfies InteractionResponseType.DeferredChannelMessageWithSource,
  acknowledge: 6 satisfies InteractionResponseType.DeferredMessageUpdate,
  update: 7 satisfies InteractionResponseType.UpdateMessage,
  suggest: 8 satisfies InteractionResponseType.ApplicationCommandAutocompleteResult,
} as const;

export const FLAG = {
  suppressEmbeds: 4 satisfies MessageFlags.SuppressEmbeds,
  ephemeral: 64 satisfies MessageFlags.Ephemeral,
} as const;

export const SLASH_COMMAND = 1 satisfies ApplicationCommandType.ChatInput;

export const OPTION = {
  subcommand: 1 satisfies ApplicationCommandOptionType.Subcommand,
  string: 3 satisfies ApplicationCommandOptionType.String,
  integer: 4 satisfies ApplicationCommandOptionType.Integer,
  user: 6 satisfies ApplicationCommandOptionType.User,
} as const;

export const CONTEXT = {
  server: 0 satisfies InteractionContextType.Guild,
  botDm: 1 satisfies InteractionContextType.BotDM,
  otherDm: 2 satisfies InteractionContextType.PrivateChannel,
} as const;

export const INSTALL = {
  server: 0 satisfies ApplicationIntegrationType.GuildInstall,
  user: 1 satisfies ApplicationIntegrationType.UserInstall,
} as const;

export const THREAD_TYPES: readonly number[] = [
  10 satisfies ChannelType.AnnouncementThread,
  11 satisfies ChannelType.PublicThread,
  12 satisfies ChannelType.PrivateThread,
];

export const ERROR = {
  unknownChannel: 10003 satisfies RESTJSONErrorCodes.UnknownChannel,
  unknownMessage: 10008 satisfies RESTJSONErrorCodes.UnknownMessage,
  unknownWebhook: 10015 satisfies RESTJSONErrorCodes.UnknownWebhook,
  answeredAlready: 40060 satisfies RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  blockedByCloudflare: 40333 satisfies RESTJSONErrorCodes.CloudflareIsBlockingYourRequest,
  missingPermissions: 50013 satisfies RESTJSONErrorCodes.MissingPermissions,
  invalidToken: 50027 satisfies RESTJSONErrorCodes.InvalidWebhookToken,
  threadLocked: 160005 satisfies RESTJSONErrorCodes.ThreadLocked,
  autoMod: 200000 satisfies RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration,
} as const;

/** Their types do not give these, so a test compares them with discord.js's values. */
export const PERMISSION = {
  Administrator: 1n << 3n,
  ManageGuild: 1n << 5n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  ManageMessages: 1n << 13n,
  EmbedLinks: 1n << 14n,
  SendMessagesInThreads: 1n << 38n,
  UseExternalApps: 1n << 50n,
} as const;
