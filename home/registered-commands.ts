import type { Settings } from '../machine/settings.ts';
import { openInstallation, THIS_PROCESS } from '../setup/installation.ts';
import { checkCommands } from '../setup/slash-commands.ts';
import type { LocalBot } from './local-bot.ts';
import { warn } from './operator-log.ts';

/** `serve` registers no commands, so after an upgrade Discord may still offer the old ones. It needs the bot token. */
export async function compareCommands(
  bot: Pick<LocalBot, 'clock' | 'note'>,
  settings: Settings,
): Promise<void> {
  try {
    const server = settings.COMMAND_SERVERS?.match(/\d+/)?.[0];
    const surroundings = { ...THIS_PROCESS, environment: settings, print() {} };
    const { state, repair } = await checkCommands(
      await openInstallation({ emojis: false, server }, surroundings),
    );
    const setup = `npx snapwar setup${server ? ` --server ${server}` : ''}`;
    const commandsFault =
      repair && `Discord's commands are not this bot's (${state}): run "${setup}", and restart`;
    await bot.note({ commandsCheckedAt: new Date(bot.clock.now()).toISOString(), commandsFault });
    if (commandsFault) warn(commandsFault);
  } catch (error) {
    warn(`Discord's commands could not be compared with this bot's: ${(error as Error).message}`);
  }
}
