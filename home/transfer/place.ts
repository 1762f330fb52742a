import { existsSync } from 'node:fs';
import { DescribeTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { TABLE } from '../../lambda/store/schema.ts';
import { type Settings, useAwsSettings } from '../../machine/settings.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { openDatabase } from '../database.ts';
import { databasePath } from '../folder/level-files.ts';
import { dynamoStore } from '../storage/dynamo-store.ts';
import type { Store } from '../storage/store.ts';

export interface PlaceFlags {
  data: string;
  table?: string;
}

/** Where records are kept: a data folder, or a table on AWS. */
export interface Place extends Store {
  name: string;
}

export async function openPlace(
  { data, table }: PlaceFlags,
  settings: Settings,
  ifMissing: 'create' | 'refuse',
): Promise<Place> {
  if (table) return openTable(table, settings);
  const endpoint = settings.DYNAMODB_ENDPOINT;
  if (ifMissing === 'refuse' && !endpoint && !existsSync(databasePath(data))) {
    throw new UsageError(`there is no data folder at ${data}: name one with --data, or a table with --table`);
  }
  const name = endpoint ? `DYNAMODB_ENDPOINT ${endpoint}` : `the data folder ${data}`;
  return { name, ...(await openDatabase(endpoint ? { endpoint } : { data })) };
}

async function openTable(tableName: string, settings: Settings): Promise<Place> {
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
    const { name: kind, message, code } = error as NodeJS.ErrnoException;
    if (kind !== 'ResourceNotFoundException') throw new Error(`${name} cannot be used: ${message || code}`);
    throw new UsageError(
      `${name} does not exist: check AWS_REGION, and the TableName that "npm run deploy" prints`,
    );
  }
  return { name, ...dynamoStore(client, tableName) };
}
