import { SnapwarApp } from '../lib/snapwar-app.ts';
import { stackSettingsFrom } from '../local/deploy/stack-settings.ts';
import { readSettings } from '../local/settings.ts';
import { UsageError } from '../local/usage-error.ts';

try {
  new SnapwarApp(stackSettingsFrom(readSettings())).synth();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
