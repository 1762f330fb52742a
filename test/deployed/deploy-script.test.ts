import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetParametersCommand, SSMClient } from '@aws-sdk/client-ssm';
import { App, CfnOutput, LegacyStackSynthesizer, Stack } from 'aws-cdk-lib';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { expect, onTestFinished, test } from 'vitest';
import cdkSettings from '../../cdk.json' with { type: 'json' };
import { CREDENTIALS, startMoto } from '../../simulation/moto.ts';
import { runScript } from '../support/run-script.ts';
import { newFolder } from '../support/temporary.ts';

const ENDPOINT = 'https://example.com/';
const TOKEN = `${'M'.repeat(26)}.abcdef.${'x'.repeat(38)}`;

test('npm run deploy asks for a bootstrap, makes it in the chosen region, runs CDK and prints the next step', {
  timeout: 300_000,
}, async () => {
  const folder = newFolder();
  const moto = await startMoto();
  onTestFinished(moto.close);
  const settings = Object.entries({
    ...CREDENTIALS,
    AWS_REGION: 'eu-west-1',
    DISCORD_PUBLIC_KEY: 'ab'.repeat(32),
  });
  writeFileSync(join(folder, '.env'), settings.map((pair) => pair.join('=')).join('\n'));

  // moto's CloudFormation cannot create the bot's stack, so a small one has its output.
  const app = new App({ outdir: join(folder, 'assembly') });
  const stack = new Stack(app, 'Small', { synthesizer: new LegacyStackSynthesizer() });
  new Queue(stack, 'Queue');
  new CfnOutput(stack, 'EndpointUrl', { value: ENDPOINT });
  app.synth();
  // Without the project's own settings, CDK would fetch notices from the internet.
  writeFileSync(join(folder, 'cdk.json'), JSON.stringify({ ...cdkSettings, app: 'assembly' }));
  const deploy = (assembly, ...flags) =>
    runScript('deploy.ts', ['--app', assembly, '--method', 'direct', '--no-notices', ...flags], folder, {
      AWS_ENDPOINT_URL: moto.url,
    });

  expect(await deploy('assembly')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npm run deploy -- --bootstrap'),
  });

  expect(await deploy('assembly', '--bootstrap')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`npx snapwar setup --endpoint ${ENDPOINT}`),
    stderr: expect.stringContaining('/eu-west-1 bootstrapped'),
  });
  // The token reaches AWS only with the opt-in, only after a deploy that worked, and leaves with the opt-in.
  const ssm = new SSMClient({ ...moto.clientConfig, region: 'eu-west-1' });
  const stored = async () =>
    (await ssm.send(new GetParametersCommand({ Names: ['/snapwar/prod/bot-token'], WithDecryption: true })))
      .Parameters;
  const withEnv = (...lines) =>
    writeFileSync(join(folder, '.env'), [...settings.map((pair) => pair.join('=')), ...lines].join('\n'));
  withEnv('SCHEDULED_POSTS=true');
  expect(await deploy('assembly')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no bot token was given'),
  });
  withEnv('SCHEDULED_POSTS=true', `DISCORD_BOT_TOKEN="Bot ${TOKEN}"`);
  expect([(await deploy('false')).code, await stored()]).toEqual([1, []]);
  const { code, stdout, stderr } = await deploy('assembly');
  expect([code, await stored()]).toMatchObject([0, [{ Type: 'SecureString', Value: TOKEN }]]);
  expect(stdout + stderr).not.toContain(TOKEN);
  withEnv('SCHEDULED_POSTS=true');
  expect((await deploy('assembly')).stdout).toContain('held already');
  withEnv(`DISCORD_BOT_TOKEN=${TOKEN}`);
  expect([(await deploy('assembly')).stdout, await stored()]).toEqual([
    expect.stringContaining('has been deleted'),
    [],
  ]);

  expect(await deploy('false')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cdk deploy failed'),
  });
});
