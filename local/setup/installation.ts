import { type APIApplication, Routes } from 'discord.js';
import { plainText } from '../../core/text/plain-text.ts';
import { DEFAULT_API_URL } from '../../lambda/discord/api.ts';
import { cardPicture } from '../card-faces/pictures.ts';
import { readSettings, type Settings } from '../settings.ts';
import { UsageError } from '../usage-error.ts';
import type { InstallFlags } from './commands.ts';
import { DiscordClient } from './discord-client.ts';
import { botToken } from './token.ts';

/** Where setup and doctor read their settings and pictures, and print. */
interface Surroundings {
  environment: Settings;
  settingsFile: string;
  cardPicture: typeof cardPicture;
  print(line: string): void;
}

export const THIS_PROCESS: Surroundings = {
  environment: process.env,
  settingsFile: '.env',
  cardPicture,
  print: console.log,
};

/** The Discord application that the bot token belongs to, as it was when the command began. */
export interface Installation extends Surroundings {
  flags: InstallFlags;
  settings: Settings;
  discord: DiscordClient;
  application: APIApplication;
}

/** One thing that setup puts in place and doctor checks. */
export interface Finding {
  /** How it stands now. */
  state: string;
  /** Only when something is wrong. `action` is worded to follow "would". */
  repair?: { action: string; run(): Promise<unknown> };
}

export async function openInstallation(
  flags: InstallFlags,
  surroundings: Surroundings,
): Promise<Installation> {
  const settings = readSettings(surroundings.environment, surroundings.settingsFile);
  const apiUrl = settings.DISCORD_API_URL ?? DEFAULT_API_URL;
  if (!URL.canParse(apiUrl))
    throw new UsageError('DISCORD_API_URL must be an address, or unset for Discord itself');
  // A stand-in on plain HTTP can reach this machine. Discord cannot.
  if (apiUrl.startsWith('https:') && flags.endpoint?.startsWith('http:')) {
    throw new UsageError(
      'Discord needs a public https:// endpoint: put a tunnel in front of "snapwar serve"',
    );
  }

  const discord = new DiscordClient(apiUrl, await botToken(settings), (seconds) =>
    surroundings.print(row('wait', 'Discord', `asks for a pause of ${seconds} s`)),
  );
  const application = await discord.call<APIApplication>('GET', Routes.currentApplication());
  if (!application.verify_key) throw new UsageError(`${apiUrl} is not Discord's API: check DISCORD_API_URL`);
  surroundings.print(row('ok', 'Bot token', `belongs to ${application.name} (${application.id})`));
  return { ...surroundings, flags, settings, discord, application };
}

export function row(status: string, subject: string, text: string): string {
  return `${status.padEnd(7)}${subject.padEnd(15)}${plainText(text)}`;
}
