import { type APIApplication, Routes } from 'discord.js';
import { plainText } from '../core/text/plain-text.ts';
import { DEFAULT_API_URL } from '../lambda/discord/api.ts';
import { type Clock, systemClock } from '../lambda/referee/clock.ts';
import { proxyNote } from '../machine/faults.ts';
import { readSettings, type Settings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { cardPicture } from './card-pictures.ts';
import { DiscordClient } from './discord-client.ts';
import { botToken, type Keyboard } from './token.ts';

export interface InstallFlags {
  endpoint?: string;
  server?: string;
  emojis: boolean;
  dryRun?: boolean;
  takeOver?: boolean;
}

/** What setup, doctor and connect take from the machine that they run on. */
export interface Surroundings {
  environment: Settings;
  settingsFile: string;
  cardPicture: typeof cardPicture;
  clock: Clock;
  keyboard: Keyboard;
  print(line: string): void;
}

export const THIS_PROCESS: Surroundings = {
  environment: process.env,
  settingsFile: '.env',
  cardPicture,
  clock: systemClock,
  keyboard: { input: process.stdin, output: process.stderr },
  print: console.log,
};

/** The Discord application that the bot token belongs to, as it was when the command began. */
export interface Installation extends Surroundings {
  flags: InstallFlags;
  settings: Settings;
  token: string;
  /** The token was typed, and its owner wants it kept. */
  shouldSaveToken: boolean;
  discord: DiscordClient;
  application: APIApplication;
}

/** One thing that setup puts in place and doctor checks. */
export interface Finding {
  /** How it stands now. */
  state: string;
  /** Nothing is wrong, but the operator may not expect it. */
  isNote?: boolean;
  /** Only when something is wrong. */
  repair?: {
    /** Worded to follow "would". */
    action: string;
    run(): Promise<unknown>;
    /** The bot works without it. */
    isOptional?: boolean;
    /** What it would take from another bot, for which it needs --take-over. */
    objection?: string;
  };
}

interface Opening {
  offersToSaveToken?: boolean;
  /** Wraps the first request, so that it can be repeated without asking for the token again. */
  retrying?(ask: () => Promise<APIApplication>): Promise<APIApplication>;
}

export async function openInstallation(
  flags: InstallFlags,
  surroundings: Surroundings,
  { offersToSaveToken = false, retrying = (ask) => ask() }: Opening = {},
): Promise<Installation> {
  const { environment, settingsFile, clock, keyboard, print } = surroundings;
  const settings = readSettings(environment, settingsFile);
  const apiUrl = settings.DISCORD_API_URL ?? DEFAULT_API_URL;
  if (!URL.canParse(apiUrl))
    throw new UsageError('DISCORD_API_URL must be an address, or unset for Discord itself');
  // A stand-in on plain HTTP can reach this machine. Discord cannot.
  if (apiUrl.startsWith('https:') && flags.endpoint?.startsWith('http:')) {
    throw new UsageError(
      'Discord needs a public https:// endpoint: put a tunnel in front of "snapwar serve"',
    );
  }

  const { token, shouldSave } = await botToken(
    settings,
    keyboard,
    offersToSaveToken ? settingsFile : undefined,
  );
  const proxy = proxyNote(settings);
  if (proxy) print(row('note', 'Proxy', proxy));
  function onWait(seconds: number): void {
    // A progress bar may be on this line.
    if (keyboard.output.isTTY) keyboard.output.write('\r\x1b[K');
    print(row('wait', 'Discord', `asks for a pause of ${seconds} s`));
  }
  const discord = new DiscordClient({ apiUrl, token, clock, onWait });
  const application = await retrying(() => discord.call('GET', Routes.currentApplication()));
  if (!application.verify_key) throw new UsageError(`${apiUrl} is not Discord's API: check DISCORD_API_URL`);
  print(row('ok', 'Bot token', `belongs to ${application.name} (${application.id})`));
  return { ...surroundings, flags, settings, token, shouldSaveToken: shouldSave, discord, application };
}

/** Makes the repair, if one is needed, and prints a line. Returns whether one was needed. */
export async function repairAndReport(
  { flags, print }: Installation,
  subject: string,
  { state, repair }: Finding,
): Promise<boolean> {
  if (!flags.dryRun) await repair?.run();
  print(repair ? row(flags.dryRun ? 'would' : 'done', subject, repair.action) : row('ok', subject, state));
  return repair !== undefined;
}

export function row(status: string, subject: string, text: string): string {
  return `${status.padEnd(7)}${subject.padEnd(15)}${plainText(text)}`;
}
