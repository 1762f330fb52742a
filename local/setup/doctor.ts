import type { InstallFlags } from './commands.ts';
import { checkEmojis } from './emojis.ts';
import { probeEndpoint, setEndpoint } from './endpoint.ts';
import { checkInstallTypes } from './install-types.ts';
import { type Finding, type Installation, openInstallation, row, THIS_PROCESS } from './installation.ts';
import { checkPublicKey } from './public-key.ts';
import { checkCommands } from './slash-commands.ts';

/** Reports every fault with its fix, and returns whether there was none. */
export async function doctor(flags: InstallFlags, surroundings = THIS_PROCESS): Promise<boolean> {
  const installation = await openInstallation(flags, surroundings);
  const { print, settings } = installation;
  const setup = `npx snapwar setup${flags.server ? ` --server ${flags.server}` : ''}`;
  const checks: Record<string, (installation: Installation) => Finding | Promise<Finding>> = {
    'Public key': checkPublicKey,
    Installs: checkInstallTypes,
    Commands: checkCommands,
    Endpoint: () => checkEndpoint(installation, setup),
    ...(flags.emojis && { 'Card pictures': checkEmojis }),
  };

  let faults = 0;
  for (const [subject, check] of Object.entries(checks)) {
    try {
      const { state, repair } = await check(installation);
      const advice = `${state}; run "${setup}"`;
      // Text cards are a working bot. Ids that lead nowhere are not.
      if (repair && (check !== checkEmojis || settings.CARD_EMOJIS)) throw new Error(advice);
      print(repair ? row('note', subject, advice) : row('ok', subject, state));
    } catch (error) {
      faults++;
      print(row('FAULT', subject, (error as Error).message));
    }
  }
  print(faults === 0 ? '\nNo faults found.' : `\n${faults} to fix.`);
  return faults === 0;
}

async function checkEndpoint(installation: Installation, setup: string): Promise<Finding> {
  const current = installation.application.interactions_endpoint_url;
  const url = installation.flags.endpoint ?? current;
  if (!url)
    throw new Error(
      `none is set; run "${setup} --endpoint URL", with what "npm run deploy" prints or a tunnel's address and /interactions`,
    );
  await probeEndpoint(url);
  if (url !== current)
    throw new Error(`${url} is up, but Discord does not use it; run "${setup} --endpoint ${url}"`);
  // Saving the same address changes nothing, and is the only way to have a signed request sent to it.
  await setEndpoint(installation, url);
  return { state: `${url} refuses a bad signature, and Discord accepts it` };
}
