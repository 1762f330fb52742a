import { GetParameterCommand, type SSMClient } from '@aws-sdk/client-ssm';
import { plainText } from '../core/text/plain-text.ts';
import { clockFault, networkFault, proxySetting } from '../machine/faults.ts';
import type { Settings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { parameterStore } from '../setup/token-parameter.ts';
import { regionFault } from './stack-settings.ts';

/** `cdk bootstrap` writes this parameter, and `cdk deploy` needs it to be at least 6. */
const BOOTSTRAP = { parameter: '/cdk-bootstrap/hnb659fds/version', leastVersion: 6 };
const REFUSED_CREDENTIALS = /^(UnrecognizedClient|InvalidSignature|ExpiredToken|InvalidClientTokenId)/;
const SIGN_IN = 'run "aws configure" or "aws sso login", or set AWS_PROFILE';

interface Plan {
  settings: Settings;
  willBootstrap: boolean;
  /** Hears of what is wrong but need not stop the deploy. */
  note(line: string): void;
}

/** Whatever would stop a deploy with the AWS settings of this process, each with its remedy. */
export async function awsFaults(plan: Plan): Promise<UsageError[]> {
  const client = parameterStore();
  const faults = [
    await client.config.credentials().then(
      () => undefined,
      (error: Error) => `no usable AWS credentials were found (${plainText(error.message)}): ${SIGN_IN}`,
    ),
    await client.config.region().then(
      (region) => regionFault(region, plan.settings),
      () => 'no AWS region is set: put AWS_REGION=us-east-1, or another, in .env',
    ),
  ];
  if (!faults.some(Boolean)) faults.push(await accountFault(client, plan));
  // The SDK learns this from AWS's answers, and signs by AWS's time from then on.
  const wrongClock = clockFault(-client.config.systemClockOffset);
  if (wrongClock) plan.note(wrongClock);
  client.destroy();
  return faults.flatMap((fault) => (fault ? [new UsageError(fault)] : []));
}

async function accountFault(
  client: SSMClient,
  { settings, willBootstrap, note }: Plan,
): Promise<string | undefined> {
  const region = await client.config.region();
  const unready = (state: string): string | undefined =>
    willBootstrap
      ? undefined
      : `${state}: run "npm run deploy -- --bootstrap", which runs "npx cdk bootstrap" there first`;
  try {
    const { Parameter } = await client.send(new GetParameterCommand({ Name: BOOTSTRAP.parameter }));
    if (Number(Parameter?.Value) >= BOOTSTRAP.leastVersion) return undefined;
    return unready(`CDK's bootstrap in ${region} is too old`);
  } catch (error) {
    const { name, message, $metadata } = error as Error & { $metadata?: { httpStatusCode?: number } };
    // Someone who may only assume CDK's roles cannot read the parameter, and can still deploy.
    if (name === 'AccessDeniedException') return undefined;
    if (name === 'ParameterNotFound') return unready(`this account is not bootstrapped for CDK in ${region}`);
    const answer = `${name}: ${plainText(message)}`;
    if (REFUSED_CREDENTIALS.test(name)) {
      const remedy =
        clockFault(-client.config.systemClockOffset) ??
        `${SIGN_IN}, and see that the account has that region on`;
      return `AWS refused the credentials in ${region} (${answer}): ${remedy}`;
    }
    if ($metadata?.httpStatusCode) {
      return `AWS answered ${$metadata.httpStatusCode} in ${region} (${answer}): check the network, and try again`;
    }
    const silence = `AWS did not answer in ${region} (${networkFault(error)})`;
    const proxy = proxySetting(settings);
    if (!proxy) return silence;
    note(`${silence}; this check does not use ${proxy}, so it is left to CDK`);
    return undefined;
  }
}
