import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, CfnOutput, LegacyStackSynthesizer, Stack } from 'aws-cdk-lib';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { expect, onTestFinished, test } from 'vitest';
import cdkSettings from '../../cdk.json' with { type: 'json' };
import { CREDENTIALS, startMoto } from '../../simulation/moto.ts';
import { runScript } from '../support/run-script.ts';
import { newFolder } from '../support/temporary.ts';

const ENDPOINT = 'https://example.com/';

test('npm run deploy asks for a bootstrap, makes it in the chosen region, runs CDK and prints the next step', async () => {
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
  expect(await deploy('false')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cdk deploy failed'),
  });
});
