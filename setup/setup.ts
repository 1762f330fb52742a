import { clockFault } from '../machine/faults.ts';
import { readSettings } from '../machine/settings.ts';
import { checkEmojis } from './emojis.ts';
import { probeEndpoint, setEndpoint } from './endpoint.ts';
import type { InstallFlags } from './flags.ts';
import { checkInstallTypes, inviteLink } from './install-types.ts';
import {
  type Finding,
  type Installation,
  openInstallation,
  row,
  settle,
  THIS_PROCESS,
} from './installation.ts';
import { checkPublicKey } from './public-key.ts';
import { checkCommands } from './slash-commands.ts';

/** Changes only what differs, so it can be repeated or resumed. */
export async function setup(flags: InstallFlags, surroundings = THIS_PROCESS): Promise<void> {
  const installation = await openInstallation(flags, surroundings);
  const { application, discord, environment, settings, settingsFile, print } = installation;
  const wrongClock = clockFault(discord.hostAheadMs);
  if (wrongClock) print(row('note', 'Clock', wrongClock));

  await register(installation);
  const endpoint = flags.endpoint ?? application.interactions_endpoint_url;
  if (endpoint) await settle(installation, 'Endpoint', await checkEndpoint(installation, endpoint));
  if (flags.emojis) await settle(installation, 'Card pictures', await checkEmojis(installation));
  const hasNewEmojis = readSettings(environment, settingsFile).CARD_EMOJIS !== settings.CARD_EMOJIS;

  if (flags.dryRun) return print('\nNothing was changed.');
  printInvites(installation);
  if (!endpoint) {
    print('Next: "npm run deploy" for AWS, or "npx snapwar connect" to play from this machine.');
    return;
  }
  print('Next: open a link, then type /snap start in Discord.');
  if (hasNewEmojis) print('Cards are text until the next "npm run deploy" or "npx snapwar serve".');
}

/** What the bot needs, however it is run. */
export async function register(installation: Installation): Promise<void> {
  // The key comes first: a token for some other bot must change nothing.
  await settle(installation, 'Public key', checkPublicKey(installation));
  await settle(installation, 'Installs', checkInstallTypes(installation));
  await settle(installation, 'Commands', await checkCommands(installation));
}

export function printInvites({ application, print }: Installation): void {
  print(`\nAdd it to a server:      ${inviteLink(application.id, 0)}`);
  print(`Add it to your account:  ${inviteLink(application.id, 1)}\n`);
}

async function checkEndpoint(installation: Installation, url: string): Promise<Finding> {
  if (url === installation.application.interactions_endpoint_url) return { state: `is set to ${url}` };
  if (installation.flags.dryRun) await probeEndpoint(url);
  return {
    state: 'is not set',
    repair: { action: `set it to ${url}`, run: () => setEndpoint(installation, url) },
  };
}
