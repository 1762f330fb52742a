import { Routes } from 'discord.js';
import { allowedServersFrom, readSettings, saveSetting } from '../../machine/settings.ts';
import { closeOnSignal } from '../../machine/until-stopped.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { checkEmojis } from '../../setup/emojis.ts';
import {
  type Installation,
  openInstallation,
  row,
  type Surroundings,
  settle,
  THIS_PROCESS,
} from '../../setup/installation.ts';
import { checkPublicKey } from '../../setup/public-key.ts';
import { printInvites, register } from '../../setup/setup.ts';
import { type LocalBot, type LocalBotOptions, openBot, optionsFrom } from '../local-bot.ts';
import { terminalMonitor } from '../operator-log.ts';
import type { GatewayInteraction } from './connection.ts';
import type { ConnectFlags } from './flags.ts';
import { Lateness } from './lateness.ts';
import { respond } from './respond.ts';
import { stayConnected } from './stay-connected.ts';

interface Running {
  /** Settles once the data folder is closed. It rejects with whatever stopped the bot, unless `stop` did. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

export async function connectUntilStopped(flags: ConnectFlags): Promise<void> {
  let running: Running | undefined;
  closeOnSignal(async () => running?.stop());
  running = await connect(flags, THIS_PROCESS);
  await running.ended;
}

/** Does what setup does, opens the data folder, and starts to play. */
export async function connect(
  flags: ConnectFlags,
  surroundings: Surroundings & Pick<LocalBotOptions, 'newSeed'>,
): Promise<Running> {
  const installation = await openInstallation(flags, surroundings, { offersToSaveToken: true });
  await prepare(installation, flags);
  const { clock, environment, settingsFile, newSeed } = surroundings;
  const options = optionsFrom(readSettings(environment, settingsFile));
  const bot = await openBot({ ...options, data: flags.data, clock, newSeed });

  const stopping = new AbortController();
  const ended = play(installation, bot, options.discordApiUrl, stopping.signal).finally(() => {
    stopping.abort();
    return bot.close();
  });
  return {
    ended,
    async stop() {
      stopping.abort();
      await ended.catch(() => {});
    },
  };
}

async function prepare(installation: Installation, { emojis, takeOver }: ConnectFlags): Promise<void> {
  const { application, print, settingsFile } = installation;
  // The bot reads this later, by when Discord would have been changed.
  allowedServersFrom(installation.settings);
  if (installation.shouldSaveToken) {
    // Beside another application's key, it would break that bot's set-up.
    checkPublicKey(installation);
    saveSetting('DISCORD_BOT_TOKEN', installation.token, settingsFile);
    print(row('done', 'Bot token', `save it in ${settingsFile}`));
  }
  if (application.interactions_endpoint_url && !takeOver) {
    throw new UsageError(
      `Discord sends ${application.name}'s interactions to ${application.interactions_endpoint_url}, and ` +
        'so none here: add --take-over to clear that endpoint, or use another application',
    );
  }
  await register(installation);
  if (emojis) await uploadPictures(installation);
}

/** Text cards are a working bot, so this is no reason not to play. */
async function uploadPictures(installation: Installation): Promise<void> {
  try {
    await settle(installation, 'Card pictures', await checkEmojis(installation));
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
  url: string,
  stop: AbortSignal,
): Promise<void> {
  const lateness = new Lateness(installation);
  const underWay = new Set<Promise<void>>();

  async function take(interaction: GatewayInteraction): Promise<void> {
    if (!(await lateness.isLate(interaction.id))) return respond(bot, { url, fetch }, interaction);
    terminalMonitor.log('warn', 'an interaction came too late to answer', { interaction: interaction.id });
  }
  function onInteraction(interaction: GatewayInteraction): void {
    const work = take(interaction)
      .catch((error) => terminalMonitor.log('error', 'interaction failed', { cause: String(error) }))
      .finally(() => underWay.delete(work));
    underWay.add(work);
  }

  try {
    await new Promise<void>((resolve, reject) => {
      let isAnnounced = false;
      const onReady = (): void => {
        if (!isAnnounced) announce(installation).catch(reject);
        isAnnounced = true;
      };
      const onResume = (): void => lateness.askTheTime();
      stop.addEventListener('abort', () => resolve());
      stayConnected(installation, { onReady, onResume, onInteraction }, stop).catch(reject);
    });
  } finally {
    await Promise.all(underWay);
  }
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
  print('Snapwar is connected. Open a link, then type /snap start in Discord. Ctrl-C stops it.');
}
