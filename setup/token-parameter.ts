// The bot token's place on AWS: a SecureString in Parameter Store. CloudFormation cannot make one, and a template
// that held the token would show it to anyone who can read the stack.
import {
  DeleteParameterCommand,
  GetParameterCommand,
  type Parameter,
  PutParameterCommand,
  SSMClient,
} from '@aws-sdk/client-ssm';

/** A client with the AWS settings of this process, which gives up soon. */
export function parameterStore(): SSMClient {
  return new SSMClient({
    maxAttempts: 2,
    requestHandler: { connectionTimeout: 5000, requestTimeout: 10_000, throwOnRequestTimeout: true },
  });
}

export async function loadToken(Name: string): Promise<Parameter | undefined> {
  const command = new GetParameterCommand({ Name, WithDecryption: true });
  return (await withClient((client) => client.send(command).catch(notFound)))?.Parameter;
}

export async function saveToken(Name: string, Value: string): Promise<void> {
  const Description = "Snapwar's Discord bot token, for scheduled posts";
  const command = new PutParameterCommand({
    Name,
    Value,
    Description,
    Type: 'SecureString',
    Overwrite: true,
  });
  await withClient((client) => client.send(command));
}

/** `false` if there was none. */
export async function removeToken(Name: string): Promise<boolean> {
  const command = new DeleteParameterCommand({ Name });
  return Boolean(await withClient((client) => client.send(command).catch(notFound)));
}

async function withClient<Result>(work: (client: SSMClient) => Promise<Result>): Promise<Result> {
  const client = parameterStore();
  try {
    return await work(client);
  } finally {
    client.destroy();
  }
}

function notFound(error: Error): undefined {
  if (error.name !== 'ParameterNotFound') throw error;
}
