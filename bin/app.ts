import { regionFault, stackSettingsFrom } from '../deploy/stack-settings.ts';
import { SnapwarApp } from '../lib/snapwar-app.ts';
import { readSettings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';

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
