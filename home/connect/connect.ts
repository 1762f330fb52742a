import { Routes } from 'discord.js';
import { plainText } from '../../core/text/plain-text.ts';
import { allowedServersFrom, readSettings, saveSetting } from '../../machine/settings.ts';
import { runUntilStopped } from '../../machine/until-stopped.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { checkEmojis } from '../../setup/emojis.ts';
import {
  type Installation,
  type InstallFlags,
  openInstallation,
  repairAndReport,
  row,
  type Surroundings,
  THIS_PROCESS,
} from '../../setup/installation.ts';
import { checkPublicKey } from '../../setup/public-key.ts';
import { printInvites, register } from '../../setup/setup.ts';
import { type LocalBot, type LocalBotOptions, openBot, optionsFrom, VERSION_LINE } from '../local-bot.ts';
import { Responder } from './respond.ts';
import { outlastOutage, stayConnected } from './stay-connected.ts';

/** Any timer keeps the process alive until a signal stops it. */
const STAYING_MS = 3_600_000;

export interface ConnectFlags extends Pick<InstallFlags, 'emojis' | 'takeOver'> {
  data: string;
  stay?: boolean;
}

interface Running {
  /** Settles once the data folder is closed. It rejects with whatever stopped the bot, unless `close` did. */
  ended: Promise<void>;
  close(): Promise<void>;
}

export async function connectUntilStopped(flags: ConnectFlags): Promise<void> {
  try {
    const running = await runUntilStopped(() => connect(flags, THIS_PROCESS));
    await running.ended;
  } catch (error) {
    if (!flags.stay || !(error instanceof UsageError)) throw error;
    console.error(`error: ${plainText(error.message)}`);
    console.error('Snapwar is not playing. Mend that, and start it again.');
    await new Promise(() => setInterval(() => {}, STAYING_MS));
  }
}

/** Does what setup does, opens the data folder, and starts to play. */
export async function connect(
  flags: ConnectFlags,
  surroundings: Surroundings & Pick<LocalBotOptions, 'newSeed'>,
): Promise<Running> {
  const installation = await openInstallation(flags, surroundings, {
    offersToSaveToken: true,
    retrying: (ask) => outlastOutage(surroundings, ask),
  });
  await prepare(installation);
  const { clock, environment, settingsFile, newSeed } = surroundings;
  const options = optionsFrom({
    ...readSettings(environment, settingsFile),
    DISCORD_BOT_TOKEN: installation.token,
  });
  const bot = await openBot({ ...options, data: flags.data, clock, newSeed, print: installation.print });
  installation.print(bot.whereData);
  installation.print(VERSION_LINE);
  // `prepare` has just brought the commands up to date.
  const now = new Date(bot.clock.now()).toISOString();
  await bot.note({ commandsCheckedAt: now, gatewayDownSince: now });

  const stopping = new AbortController();
  const ended = play(installation, bot, options, stopping.signal).finally(() => {
    stopping.abort();
    return bot.close();
  });
  return {
    ended,
    close() {
      stopping.abort();
      return ended;
    },
  };
}

async function prepare(installation: Installation): Promise<void> {
  const { application, print, settingsFile } = installation;
  // The bot reads this later, by when Discord would have been changed.
  allowedServersFrom(installation.settings);
  if (installation.shouldSaveToken) {
    // Beside another application's key, it would break that bot's set-up.
    checkPublicKey(installation);
    saveSetting('DISCORD_BOT_TOKEN', installation.token, settingsFile);
    print(row('done', 'Bot token', `save it in ${settingsFile}`));
  }
  const endpoint = application.interactions_endpoint_url;
  const objection = endpoint
    ? `Discord sends ${application.name}'s interactions to ${endpoint}, which would get no more`
    : undefined;
  await outlastOutage(installation, () => register(installation, objection));
  if (installation.flags.emojis) await uploadPictures(installation);
}

/** Text cards are a working bot, so this is no reason not to play. */
async function uploadPictures(installation: Installation): Promise<void> {
  try {
    await repairAndReport(installation, 'Card pictures', await checkEmojis(installation));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    installation.print(
      row('note', 'Card pictures', `are left for the next start: ${(error as Error).message}`),
    );
  }
}

async function play(
  installation: Installation,
  bot: LocalBot,
  options: LocalBotOptions,
  stop: AbortSignal,
): Promise<void> {
  const responder = new Responder(bot, options, stop);
  await new Promise<void>((resolve, reject) => {
    let isAnnounced = false;
    const listener = {
      onReady() {
        void bot.note({ gatewayDownSince: undefined });
        if (!isAnnounced) outlastOutage(installation, () => announce(installation), stop).catch(reject);
        isAnnounced = true;
      },
      onLost: () => void bot.note({ gatewayDownSince: new Date(bot.clock.now()).toISOString() }),
      // This machine's clock may have been set while it was away.
      onResume: () => void bot.clock.ask(0),
      onInteraction: responder.take.bind(responder),
    };
    stayConnected(installation, listener, stop).then(resolve, reject);
    stop.addEventListener('abort', () => resolve());
  }).finally(() => responder.finish());
}

/** The endpoint is cleared last, so that its bot goes on answering if this one cannot start. */
async function announce(installation: Installation): Promise<void> {
  const { application, discord, print } = installation;
  const endpoint = application.interactions_endpoint_url;
  if (endpoint) {
    await discord.call('PATCH', Routes.currentApplication(), { interactions_endpoint_url: null });
    print(row('done', 'Endpoint', `clear it; to go back, run "npx snapwar setup --endpoint ${endpoint}"`));
  }
  printInvites(installation);
  print('Snapwar is connected. Open a link, then type /snap daily in Discord. Ctrl-C stops it.');
}
