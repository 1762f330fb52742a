import { resolve } from 'node:path';
import { newSeed as randomSeed } from '../core/cards/random.ts';
import { answerer } from '../lambda/answerer.ts';
import { dealerHandler } from '../lambda/dealer-handler.ts';
import { DEFAULT_API_URL, type DiscordApi } from '../lambda/discord/api.ts';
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
import manifest from '../package.json' with { type: 'json' };
import { checkedToken } from '../setup/token.ts';
import { openDatabase } from './database.ts';
import { faultReporter, terminalMonitor, warn } from './operator-log.ts';
import { overloadGauge } from './overload.ts';
import { HEALTH_KEY } from './records/kinds.ts';
import { type RunningStateFile, runningStateFile } from './running-state.ts';
import { hasDatabase } from './storage/data-folder.ts';
import { recover } from './stored-games.ts';
import { startSweeping } from './sweeping.ts';
import { timerQueue } from './timer-queue.ts';
import { unfinishedWork } from './transfer/unfinished.ts';
import { startUpkeep } from './upkeep.ts';

const HEALTH_MS = 2000;
const OVERLOADED = 'this machine is at its limit, so new games are being refused while those under way go on';

export const VERSION_LINE = `Version: ${manifest.version}`;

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
  /**
   * For interactions that come over an authenticated connection. `mayHaveAnswered` says that the bot has itself
   * posted a first response, which Discord may have taken.
   */
  answer(payload: unknown): Promise<{ reply: Awaited<ReturnType<Answer>>; mayHaveAnswered: boolean }>;
  /** For those that come as signed requests. */
  handlerFor(publicKey: string): InteractionsHandler;
  clock: DiscordTime;
  services: Services;
  /** A line for the operator, which names the data folder. */
  whereData: string;
  /** Tells `status` something. */
  note: RunningStateFile['note'];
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
    const unfinished = await unfinishedWork(database);
    if (unfinished) warn(unfinished);
    await recover(database, services.connect(new AbortController().signal));
  } catch (error) {
    await queue.close();
    await database.close();
    throw error;
  }

  const state = runningStateFile(data);
  await state.note({});
  const gauge = overloadGauge({ games: queue.size, probe: () => database.get(HEALTH_KEY) });
  const report = faultReporter(clock);
  function isOverloaded(): boolean {
    if (gauge.isOverloaded()) report('overload', OVERLOADED);
    return gauge.isOverloaded();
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
  const settings = { emojis, privacyPolicyUrl, allowedServers, newSeed, isOverloaded };
  const answerWith = (api: DiscordApi): Answer =>
    answerer({ ...outside, askPoster: sweeping?.askPoster }, { ...settings, api });
  return {
    async answer(payload) {
      let mayHaveAnswered = false;
      const fetch: DiscordApi['fetch'] = (url, sent) => {
        mayHaveAnswered ||= url.includes('/callback');
        return api.fetch(url, sent);
      };
      const reply = await answerWith({ ...api, fetch })(payload);
      return { reply, mayHaveAnswered };
    },
    handlerFor: (publicKey) => interactionsHandler(answerWith(api), publicKey, clock),
    clock,
    services,
    whereData,
    note: state.note,
    // A full disk can still be read, so this writes. The item has already expired.
    isHealthy: () =>
      withDeadline(clock, HEALTH_MS, (deadline) =>
        database.within(deadline).put({ ...HEALTH_KEY, expires: 0 }),
      ).catch(() => false),
    async close() {
      gauge.close();
      await state.remove();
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
