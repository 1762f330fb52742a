import { resolve } from 'node:path';
import { newSeed as randomSeed } from '../core/cards/random.ts';
import { answerer } from '../lambda/answerer.ts';
import { dealerHandler } from '../lambda/dealer-handler.ts';
import { DEFAULT_API_URL } from '../lambda/discord/api.ts';
import { type InteractionsHandler, interactionsHandler } from '../lambda/discord/endpoint.ts';
import { lightFetch } from '../lambda/discord/light-fetch.ts';
import type { Answer } from '../lambda/discord/request.ts';
import { type CardEmojis, parseCardEmojis } from '../lambda/drawing/card-emojis.ts';
import { loadEverything } from '../lambda/lazy.ts';
import { type Clock, systemClock, withDeadline } from '../lambda/referee/clock.ts';
import type { Services } from '../lambda/referee/ports.ts';
import { servicesIn } from '../lambda/services.ts';
import { DiscordTime } from '../machine/discord-time.ts';
import { allowedServersFrom, type Settings } from '../machine/settings.ts';
import { checkedToken } from '../setup/token.ts';
import { openDatabase } from './database.ts';
import { terminalMonitor, warn } from './operator-log.ts';
import { hasDatabase } from './storage/data-folder.ts';
import { recover } from './stored-games.ts';
import { startSweeping } from './sweeping.ts';
import { timerQueue } from './timer-queue.ts';
import { startUpkeep } from './upkeep.ts';

const HEALTH_MS = 2000;

export interface LocalBotOptions {
  /** Without it, nothing outlives the process. */
  data?: string;
  discordApiUrl: string;
  dynamodbEndpoint?: string;
  cardEmojis?: CardEmojis;
  privacyPolicyUrl?: string;
  allowedServers?: string[];
  /** Without it, there are no scheduled posts. */
  botToken?: string;
  /** Keeps a daily export, and asks Discord the time, so that items expire even while nobody plays. */
  unattended?: boolean;
  /** Takes a line for each finished game. */
  print?: (line: string) => void;
  clock?: Clock;
  newSeed?: () => string;
}

export interface LocalBot {
  /** For interactions that come over an authenticated connection. */
  answer: Answer;
  /** For those that come as signed requests. */
  handlerFor(publicKey: string): InteractionsHandler;
  clock: DiscordTime;
  services: Services;
  /** A line for the operator, which names the data folder. */
  whereData: string;
  /** Whether the database takes a write. */
  isHealthy(): Promise<boolean>;
  close(): Promise<void>;
}

/** The options of a bot that plays on the real Discord. */
export function optionsFrom(settings: Settings): LocalBotOptions {
  return {
    discordApiUrl: settings.DISCORD_API_URL ?? DEFAULT_API_URL,
    dynamodbEndpoint: settings.DYNAMODB_ENDPOINT,
    cardEmojis: parseCardEmojis(settings.CARD_EMOJIS),
    privacyPolicyUrl: settings.PRIVACY_POLICY_URL,
    allowedServers: allowedServersFrom(settings),
    botToken: settings.DISCORD_BOT_TOKEN && checkedToken(settings.DISCORD_BOT_TOKEN),
    unattended: true,
  };
}

/** Runs the production handlers in this process, with a stand-in for each part of AWS. */
export async function openBot(options: LocalBotOptions): Promise<LocalBot> {
  await loadEverything();
  const {
    data,
    unattended,
    privacyPolicyUrl,
    newSeed = randomSeed,
    cardEmojis: emojis = new Map(),
  } = options;
  const { clock: host = systemClock } = options;
  const api = { url: options.discordApiUrl, fetch: lightFetch };
  const clock = new DiscordTime({ host, api: unattended ? api : undefined, warn });
  const whereData = data === undefined ? 'Nothing is kept.' : describeFolder(data, options.dynamodbEndpoint);
  const database = await openDatabase({ data, endpoint: options.dynamodbEndpoint });
  const queue = timerQueue(clock, (event) => dealerHandler(services)(event));
  const outside = {
    database,
    sendMessage: queue.send,
    api,
    emojis,
    clock,
    monitor: terminalMonitor(clock, options.print),
  };
  const services = servicesIn(outside);

  try {
    // By a fast clock, every game would seem to have expired.
    await clock.ask();
    await recover(database, services.connect(new AbortController().signal));
  } catch (error) {
    await queue.close();
    await database.close();
    throw error;
  }

  const stopUpkeep = startUpkeep({
    database,
    services,
    time: clock,
    backupsIn: unattended ? data : undefined,
  });

  const { allowedServers, botToken } = options;
  const sweeping = botToken
    ? startSweeping(outside, { botToken: async () => botToken, allowedServers })
    : undefined;
  const settings = { api, emojis, privacyPolicyUrl, allowedServers, newSeed };
  const answer = answerer({ ...outside, askPoster: sweeping?.askPoster }, settings);
  return {
    answer,
    handlerFor: (publicKey) => interactionsHandler(answer, publicKey, clock),
    clock,
    services,
    whereData,
    // A full disk can still be read, so this writes. The item has already expired.
    isHealthy: () =>
      withDeadline(clock, HEALTH_MS, (deadline) =>
        database.within(deadline).put({ pk: 'health', sk: 'health', expires: 0 }),
      ).catch(() => false),
    async close() {
      await Promise.all([stopUpkeep(), queue.close(), sweeping?.close()]);
      await database.close();
    },
  };
}

function describeFolder(data: string, endpoint?: string): string {
  const folder = `Data folder: ${resolve(data)}`;
  if (endpoint) return `${folder}, for backups. Games and stats are at DYNAMODB_ENDPOINT.`;
  return hasDatabase(data) ? folder : `${folder} (new, with no games or stats yet)`;
}
