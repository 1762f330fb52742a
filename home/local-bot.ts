import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import { newSeed as randomSeed } from '../core/cards/random.ts';
import { dealerHandler } from '../lambda/dealer-handler.ts';
import { type Answer, answerer } from '../lambda/discord/answer.ts';
import { DEFAULT_API_URL } from '../lambda/discord/api.ts';
import { type CardEmojis, parseCardEmojis } from '../lambda/discord/card-emojis.ts';
import { type InteractionsHandler, interactionsHandler } from '../lambda/discord/endpoint.ts';
import { type Clock, systemClock, withDeadline } from '../lambda/referee/clock.ts';
import type { Services } from '../lambda/referee/ports.ts';
import { servicesIn } from '../lambda/services.ts';
import { DiscordTime } from '../machine/discord-time.ts';
import { allowedServersFrom, type Settings } from '../machine/settings.ts';
import { openDatabase } from './database.ts';
import { FolderFault } from './folder/folder-server.ts';
import { faultReporter, terminalMonitor, warn } from './operator-log.ts';
import { recover } from './stored-games.ts';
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
  /** Keeps a daily export, and asks Discord the time, so that items expire even while nobody plays. */
  unattended?: boolean;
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
  /** Whether the database answers. */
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
    unattended: true,
  };
}

/** Runs the production handlers in this process, with a stand-in for each part of AWS. */
export async function openBot(options: LocalBotOptions): Promise<LocalBot> {
  const {
    data,
    unattended,
    privacyPolicyUrl,
    newSeed = randomSeed,
    cardEmojis: emojis = new Map(),
  } = options;
  const { clock: host = systemClock } = options;
  const api = { url: options.discordApiUrl, fetch };
  const clock = new DiscordTime({ host, api: unattended ? api : undefined, warn });
  const report = faultReporter(host);
  const database = await openDatabase({ data, endpoint: options.dynamodbEndpoint });
  const queue = timerQueue(clock, (event) => dealerHandler(services)(event));
  const services = servicesIn({
    database,
    sendMessage: queue.send,
    api,
    emojis,
    clock,
    monitor: terminalMonitor,
  });

  try {
    // By a fast clock, every game would seem to have expired.
    await clock.ask();
    await recover(database, services.connect(new AbortController().signal));
  } catch (error) {
    await queue.close();
    await database.close();
    throw error;
  }

  function reportFault({ kind, message }: FolderFault): void {
    report(kind, message);
  }
  if (database.folder) database.folder.onFault = reportFault;
  const stopUpkeep = startUpkeep({
    database,
    services,
    time: clock,
    backupsIn: unattended ? data : undefined,
    warn,
    onFailure: (chore, error) =>
      error instanceof FolderFault ? reportFault(error) : report(chore, `${chore} failed: ${error.message}`),
  });

  const settings = { api, emojis, privacyPolicyUrl, allowedServers: options.allowedServers, newSeed };
  return {
    answer: answerer(services, settings),
    handlerFor: (publicKey) => interactionsHandler(services, { ...settings, publicKey }),
    clock,
    services,
    isHealthy() {
      const read = new GetItemCommand({
        TableName: database.tableName,
        Key: { pk: { S: 'health' }, sk: { S: 'health' } },
      });
      return withDeadline(clock, HEALTH_MS, (abortSignal) =>
        database.client.send(read, { abortSignal }),
      ).then(
        () => true,
        () => false,
      );
    },
    async close() {
      await Promise.all([stopUpkeep(), queue.close()]);
      await database.close();
    },
  };
}
