import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { UsageError } from '../usage-error.ts';

/** `cdk bootstrap` writes this parameter, and `cdk deploy` needs it to be at least 6. */
const BOOTSTRAP = { parameter: '/cdk-bootstrap/hnb659fds/version', leastVersion: 6 };
const REFUSED_CREDENTIALS = /^(UnrecognizedClient|InvalidSignature|ExpiredToken|InvalidClientTokenId)/;
const SIGN_IN = 'run "aws configure" or "aws sso login", or set AWS_PROFILE';

/** Whatever would stop a deploy with the AWS settings of this process, each with its remedy. */
export async function awsFaults(): Promise<UsageError[]> {
  const client = new SSMClient({
    maxAttempts: 2,
    requestHandler: { connectionTimeout: 5000, requestTimeout: 10_000, throwOnRequestTimeout: true },
  });
  const faults: string[] = [];
  await client.config
    .credentials()
    .catch(() => faults.push(`no usable AWS credentials were found: ${SIGN_IN}`));
  await client.config
    .region()
    .catch(() => faults.push('no AWS region is set: put AWS_REGION=us-east-1, or another, in .env'));
  const fault = faults.length === 0 && (await bootstrapFault(client));
  client.destroy();
  return (fault ? [fault] : faults).map((text) => new UsageError(text));
}

async function bootstrapFault(client: SSMClient): Promise<string | undefined> {
  const region = await client.config.region();
  const profile = process.env.AWS_PROFILE ? ` --profile ${process.env.AWS_PROFILE}` : '';
  const bootstrap = `run "npx cdk bootstrap${profile}" once, then deploy again`;
  try {
    const { Parameter } = await client.send(new GetParameterCommand({ Name: BOOTSTRAP.parameter }));
    if (Number(Parameter?.Value) >= BOOTSTRAP.leastVersion) return undefined;
    return `CDK's bootstrap in ${region} is too old: ${bootstrap}`;
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    // Someone who may only assume CDK's roles cannot read the parameter, and can still deploy.
    if (name === 'AccessDeniedException') return undefined;
    if (name === 'ParameterNotFound')
      return `this account is not bootstrapped for CDK in ${region}: ${bootstrap}`;
    if (REFUSED_CREDENTIALS.test(name))
      return `AWS refused the credentials in ${region} (${name}): ${SIGN_IN}`;
    return `AWS did not answer in ${region} (${code ?? name}): check the region and the network`;
  }
}
