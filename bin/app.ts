import { SnapwarApp } from '../lib/snapwar-app.ts';
import { regionFault } from '../local/deploy/region.ts';
import { stackSettingsFrom } from '../local/deploy/stack-settings.ts';
import { readSettings } from '../local/settings.ts';
import { UsageError } from '../local/usage-error.ts';

try {
  const settings = readSettings();
  const stackSettings = stackSettingsFrom(settings);
  const fault = regionFault(stackSettings.region ?? settings.CDK_DEFAULT_REGION, settings);
  if (fault) throw new UsageError(fault);
  new SnapwarApp(stackSettings).synth();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
