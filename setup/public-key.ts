import { isPublicKey, readSettings, saveSetting } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import type { Finding, Installation } from './installation.ts';

/** Throws if the settings are another application's, since setup would then overwrite the wrong bot's. */
export function checkPublicKey({ application, environment, settings, settingsFile }: Installation): Finding {
  const key = application.verify_key;
  const used = settings.DISCORD_PUBLIC_KEY?.toLowerCase();
  const saved = readSettings({}, settingsFile).DISCORD_PUBLIC_KEY?.toLowerCase();
  const isForeign = saved !== undefined && isPublicKey(saved) && saved !== key;
  if (isForeign || (used !== key && environment.DISCORD_PUBLIC_KEY?.trim())) {
    throw new UsageError(
      `DISCORD_PUBLIC_KEY in ${isForeign ? settingsFile : 'the environment'} is not the key of ` +
        `${application.name}: use the matching bot token, or set it to ${key} and deploy or serve again`,
    );
  }
  if (used === key) return { state: 'matches the application' };
  return {
    state: `DISCORD_PUBLIC_KEY is ${used ? 'not a public key' : 'not set'}`,
    repair: {
      action: `save DISCORD_PUBLIC_KEY in ${settingsFile}`,
      run: async () => saveSetting('DISCORD_PUBLIC_KEY', key, settingsFile),
    },
  };
}
