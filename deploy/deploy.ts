import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Settings, useAwsSettings } from '../machine/settings.ts';
import { awsFaults } from './aws-checks.ts';
import { planToken } from './bot-token.ts';
import { stackSettingsFrom } from './stack-settings.ts';

type Outputs = Record<string, { EndpointUrl?: string }>;

/**
 * Checks everything first and throws all the faults at once, then runs `cdk deploy` with the flags.
 * With `--bootstrap` it runs `cdk bootstrap` before that, which left alone would settle for us-east-1.
 */
export async function deploy(settings: Settings, flags: string[]): Promise<void> {
  const willBootstrap = flags.includes('--bootstrap');
  const cdkFlags = flags.filter((flag) => flag !== '--bootstrap');
  const { profile } = parseArgs({
    args: flags,
    options: { profile: { type: 'string' } },
    strict: false,
  }).values;
  useAwsSettings(typeof profile === 'string' ? { ...settings, AWS_PROFILE: profile } : settings);

  const faults: unknown[] = [];
  try {
    stackSettingsFrom(settings);
  } catch (error) {
    faults.push(error);
  }
  const note = (line: string): void => console.error(`note: ${line}`);
  faults.push(...(await awsFaults({ settings, willBootstrap, note })));
  if (faults.length > 0) throw new AggregateError(faults);

  const placeToken = await planToken(settings);

  if (willBootstrap) await runCdk('bootstrap', []);
  const endpoint = Object.values(await deployStacks(cdkFlags)).find(
    (stack) => stack.EndpointUrl,
  )?.EndpointUrl;
  if (!endpoint) return;
  await placeToken();
  if (settings.ALARM_EMAIL)
    console.log('\nAlarms are mailed once you follow the link in the first mail from AWS.');
  console.log(
    `\nDeployed. Next, tell Discord where the bot is:\n\n  npx snapwar setup --endpoint ${endpoint}\n`,
  );
}

async function deployStacks(flags: string[]): Promise<Outputs> {
  const folder = await mkdtemp(join(tmpdir(), 'snapwar-'));
  const outputsFile = join(folder, 'outputs.json');
  try {
    await runCdk('deploy', ['--all', '--outputs-file', outputsFile, ...flags]);
    // Flags such as --help deploy nothing, and write no file.
    return JSON.parse(await readFile(outputsFile, 'utf8').catch(() => '{}'));
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function runCdk(command: string, flags: string[]): Promise<void> {
  const cdk = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
  const [code] = await once(spawn(process.execPath, [cdk, command, ...flags], { stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new Error(`cdk ${command} failed: fix the cause shown above, and run this again`);
}
