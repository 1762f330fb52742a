import type { InstallFlags } from './commands.ts';
import { checkEmojis } from './emojis.ts';
import { probeEndpoint, setEndpoint } from './endpoint.ts';
import { checkInstallTypes, inviteLink } from './install-types.ts';
import { type Finding, type Installation, openInstallation, row, THIS_PROCESS } from './installation.ts';
import { checkPublicKey } from './public-key.ts';
import { checkCommands } from './slash-commands.ts';

/** Changes only what differs, so it can be repeated or resumed. */
export async function setup(flags: InstallFlags, surroundings = THIS_PROCESS): Promise<void> {
  const installation = await openInstallation(flags, surroundings);
  const { application, print } = installation;

  async function settle(subject: string, { state, repair }: Finding): Promise<boolean> {
    if (!flags.dryRun) await repair?.run();
    print(repair ? row(flags.dryRun ? 'would' : 'done', subject, repair.action) : row('ok', subject, state));
    return repair !== undefined;
  }

  // The key comes first: a token for some other bot must change nothing.
  await settle('Public key', checkPublicKey(installation));
  await settle('Installs', checkInstallTypes(installation));
  await settle('Commands', await checkCommands(installation));
  const endpoint = flags.endpoint ?? application.interactions_endpoint_url;
  if (endpoint) await settle('Endpoint', await checkEndpoint(installation, endpoint));
  const hasNewEmojis = flags.emojis && (await settle('Card pictures', await checkEmojis(installation)));

  if (flags.dryRun) return print('\nNothing was changed.');
  print(`\nAdd it to a server:      ${inviteLink(application.id, 0)}`);
  print(`Add it to your account:  ${inviteLink(application.id, 1)}\n`);
  if (!endpoint) {
    print(
      'Next: "npm run deploy". Or run "npx snapwar serve" behind a tunnel, and repeat this with --endpoint https://<tunnel>/interactions',
    );
    return;
  }
  print('Next: open a link, then type /snap start in Discord.');
  if (hasNewEmojis) print('Cards are text until the next "npm run deploy" or "npx snapwar serve".');
}

async function checkEndpoint(installation: Installation, url: string): Promise<Finding> {
  if (url === installation.application.interactions_endpoint_url) return { state: `is set to ${url}` };
  if (installation.flags.dryRun) await probeEndpoint(url);
  return {
    state: 'is not set',
    repair: { action: `set it to ${url}`, run: () => setEndpoint(installation, url) },
  };
}
