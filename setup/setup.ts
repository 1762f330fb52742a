import { clockFault } from '../machine/faults.ts';
import { readSettings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { checkEmojis } from './emojis.ts';
import { probeEndpoint, setEndpoint } from './endpoint.ts';
import { checkInstallTypes, inviteLink } from './install-types.ts';
import {
  type Finding,
  type Installation,
  type InstallFlags,
  openInstallation,
  repairAndReport,
  row,
  THIS_PROCESS,
} from './installation.ts';
import { checkPublicKey } from './public-key.ts';
import { checkCommands } from './slash-commands.ts';

/** Changes only what differs, so it can be repeated or resumed. */
export async function setup(flags: InstallFlags, surroundings = THIS_PROCESS): Promise<void> {
  const installation = await openInstallation(flags, surroundings);
  const { application, discord, environment, settings, settingsFile, print } = installation;
  const wrongClock = clockFault(-discord.time.offset);
  if (wrongClock) print(row('note', 'Clock', wrongClock));

  await register(installation);
  const endpoint = flags.endpoint ?? application.interactions_endpoint_url;
  if (endpoint) await repairAndReport(installation, 'Endpoint', await checkEndpoint(installation, endpoint));
  if (flags.emojis) await repairAndReport(installation, 'Card pictures', await checkEmojis(installation));
  const hasNewEmojis = readSettings(environment, settingsFile).CARD_EMOJIS !== settings.CARD_EMOJIS;

  if (flags.dryRun) return print('\nNothing was changed.');
  printInvites(installation);
  if (!endpoint) {
    print('Next: "npm run deploy" for AWS, or "npx snapwar connect" to play from this machine.');
    return;
  }
  print('Next: open a link, then type /snap daily in Discord.');
  if (hasNewEmojis) print('Cards are text until the next "npm run deploy" or "npx snapwar serve".');
}

/** What the bot needs, however it is run. A token that is some other bot's changes nothing. */
export async function register(installation: Installation, objection?: string): Promise<void> {
  const { takeOver, dryRun } = installation.flags;
  const key = checkPublicKey(installation);
  const commands = await checkCommands(installation);
  const objections = [objection, commands.repair?.objection].filter(Boolean).join('; and ');
  if (objections && !takeOver) {
    const refusal = `${objections}: give Snapwar an application of its own, or add --take-over`;
    if (!dryRun) throw new UsageError(refusal);
    installation.print(row('would', 'Stop', refusal));
  }
  await repairAndReport(installation, 'Public key', key);
  await repairAndReport(installation, 'Installs', checkInstallTypes(installation));
  await repairAndReport(installation, 'Commands', commands);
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
