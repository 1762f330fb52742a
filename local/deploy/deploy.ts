import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '../settings.ts';
import { awsFaults } from './aws-checks.ts';
import { stackSettingsFrom } from './stack-settings.ts';

type Outputs = Record<string, { EndpointUrl?: string }>;

/** Checks everything first and throws all the faults at once, then runs `cdk deploy` with `cdkFlags`. */
export async function deploy(settings: Settings, cdkFlags: string[]): Promise<void> {
  // The SDK and CDK read only the environment, and of the two only CDK knows AWS_DEFAULT_REGION.
  const aws = { AWS_REGION: settings.AWS_DEFAULT_REGION, ...settings };
  for (const [name, value] of Object.entries(aws)) {
    if (name.startsWith('AWS_') && value) process.env[name] = value;
  }
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

  const faults: unknown[] = [];
  try {
    stackSettingsFrom(settings);
  } catch (error) {
    faults.push(error);
  }
  faults.push(...(await awsFaults()));
  if (faults.length > 0) throw new AggregateError(faults);

  const endpoint = Object.values(await runCdk(cdkFlags)).find((stack) => stack.EndpointUrl)?.EndpointUrl;
  if (!endpoint) return;
  if (settings.ALARM_EMAIL)
    console.log('\nAlarms are mailed once you follow the link in the first mail from AWS.');
  console.log(
    `\nDeployed. Next, tell Discord where the bot is:\n\n  npx snapwar setup --endpoint ${endpoint}\n`,
  );
}

async function runCdk(flags: string[]): Promise<Outputs> {
  const folder = await mkdtemp(join(tmpdir(), 'snapwar-'));
  const outputsFile = join(folder, 'outputs.json');
  const cdk = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
  try {
    const command = [cdk, 'deploy', '--all', '--outputs-file', outputsFile, ...flags];
    const [code] = await once(spawn(process.execPath, command, { stdio: 'inherit' }), 'exit');
    if (code !== 0)
      throw new Error('cdk deploy failed: fix the cause shown above, and run "npm run deploy" again');
    // Flags such as --help deploy nothing, and write no file.
    return JSON.parse(await readFile(outputsFile, 'utf8').catch(() => '{}'));
  } finally {
    await rm(folder, { recursive: true });
  }
}
