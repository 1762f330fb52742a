import {
  CreateTableCommand,
  DescribeTableCommand,
  DynamoDBClient,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { TABLE } from '../../lambda/store/schema.ts';
import { type Settings, useAwsSettings } from '../../machine/settings.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { dynamoStore } from './dynamo-store.ts';
import type { Store } from './store.ts';

const LOCAL_TABLE = 'snapwar';
const CONNECT_MS = 10_000;

export interface DynamoDatabase extends Store {
  /** Where it is, in words for the operator. */
  name: string;
  client: DynamoDBClient;
  tableName: string;
}

/** The table on a server that speaks DynamoDB's protocol and needs no credentials. It is made if need be. */
export async function openEndpoint(endpoint: string): Promise<DynamoDatabase> {
  // The SDK is pinned to a release that supports Node 20, so its warning about later ones is noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  // Left to itself, the SDK would ask the network for a region and credentials.
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  const client = new DynamoDBClient({
    endpoint,
    credentials,
    region: 'us-east-1',
    defaultsMode: 'legacy',
    maxAttempts: 1,
  });
  const name = `DYNAMODB_ENDPOINT ${endpoint}`;
  try {
    await client
      .send(new CreateTableCommand(tableDefinition(LOCAL_TABLE)), {
        abortSignal: AbortSignal.timeout(CONNECT_MS),
      })
      .catch((error) => error.name === 'ResourceInUseException' || Promise.reject(error));
    const waiting = { client, minDelay: 0.01, maxDelay: 1, maxWaitTime: CONNECT_MS / 1000 };
    await waitUntilTableExists(waiting, { TableName: LOCAL_TABLE });
  } catch (error) {
    client.destroy();
    throw unusable(name, error);
  }
  return { ...dynamoStore(client, LOCAL_TABLE), name, client, tableName: LOCAL_TABLE };
}

export async function openAwsTable(tableName: string, settings: Settings): Promise<DynamoDatabase> {
  useAwsSettings(settings);
  const client = new DynamoDBClient({
    // A new table throttles a burst of writes until it has grown.
    maxAttempts: 8,
    requestHandler: { connectionTimeout: 5000, requestTimeout: 30_000, throwOnRequestTimeout: true },
  });
  const region = await client.config.region().catch(() => {
    throw new UsageError("no AWS region is set: put the table's in .env, as in AWS_REGION=us-east-1");
  });
  await client.config.credentials().catch(() => {
    throw new UsageError(
      'no usable AWS credentials were found: run "aws configure" or "aws sso login", or set AWS_PROFILE',
    );
  });
  const name = `the table ${tableName} in ${region}`;
  try {
    const { Table } = await client.send(new DescribeTableCommand({ TableName: tableName }));
    const keys = Table?.KeySchema?.map(({ AttributeName }) => AttributeName).join();
    if (keys !== `${TABLE.partitionKey},${TABLE.sortKey}`) throw new Error("it does not have Snapwar's keys");
  } catch (error) {
    client.destroy();
    if ((error as Error).name !== 'ResourceNotFoundException') throw unusable(name, error);
    throw new UsageError(
      `${name} does not exist: check AWS_REGION, and the TableName that "npm run deploy" prints`,
    );
  }
  return { ...dynamoStore(client, tableName), name, client, tableName };
}

function unusable(name: string, error: unknown): Error {
  const { message, code } = error as NodeJS.ErrnoException;
  return new Error(`${name} cannot be used: ${message || code}`);
}
