import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PutParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { App, CfnOutput, LegacyStackSynthesizer, Stack } from 'aws-cdk-lib';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { expect, onTestFinished, test } from 'vitest';
import { runScript } from '../support/run-script.ts';
import { newFolder } from '../support/temporary.ts';
import { CREDENTIALS, startMoto } from './moto.ts';

const ENDPOINT = 'https://example.com/';

test('npm run deploy asks for a bootstrap, then runs CDK and prints the next step', async () => {
  const folder = newFolder();
  const moto = await startMoto();
  onTestFinished(moto.close);
  const settings = Object.entries({ ...CREDENTIALS, DISCORD_PUBLIC_KEY: 'ab'.repeat(32) });
  writeFileSync(join(folder, '.env'), settings.map((pair) => pair.join('=')).join('\n'));

  // moto's CloudFormation cannot create the bot's stack, so a small one has its output.
  const app = new App({ outdir: join(folder, 'assembly') });
  const stack = new Stack(app, 'Small', { synthesizer: new LegacyStackSynthesizer() });
  new Queue(stack, 'Queue');
  new CfnOutput(stack, 'EndpointUrl', { value: ENDPOINT });
  app.synth();
  const deploy = (assembly) =>
    runScript('deploy.ts', ['--app', assembly, '--method', 'direct', '--no-notices'], folder, {
      AWS_ENDPOINT_URL: moto.url,
    });

  expect(await deploy('assembly')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npx cdk bootstrap'),
  });

  const bootstrap = { Name: '/cdk-bootstrap/hnb659fds/version', Type: 'String', Value: '30' };
  await new SSMClient(moto.clientConfig).send(new PutParameterCommand(bootstrap));
  expect(await deploy('false')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cdk deploy failed'),
  });
  expect(await deploy('assembly')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`npx snapwar setup --endpoint ${ENDPOINT}`),
  });
});
