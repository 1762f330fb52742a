import { join } from 'node:path';
import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { Level } from 'level';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { closeServer, listen } from './http.ts';

const TABLE_NAME = 'snapwar';
const CONNECT_MS = 10_000;

export interface LocalDatabase {
  client: DynamoDBClient;
  tableName: string;
  endpoint: string;
  close(): Promise<void>;
}

/** Embedded DynamoDB in `data`, or in memory without it, or else the server at `endpoint`. */
export async function openDatabase({
  data,
  endpoint,
}: {
  data?: string;
  endpoint?: string;
}): Promise<LocalDatabase> {
  const lock = data === undefined ? undefined : await lockFolder(data);
  const embedded = endpoint
    ? undefined
    : dynalite({ path: data && join(data, 'dynamodb'), createTableMs: 0 });
  const url = embedded ? await listen(embedded, 0) : (endpoint as string);
  const client = localClient(url);

  async function close(): Promise<void> {
    client.destroy();
    if (embedded) await closeServer(embedded);
    await lock?.close();
  }

  try {
    await createTable(client, TABLE_NAME);
  } catch (error) {
    await close();
    const place = embedded ? `the data folder ${data}` : `DYNAMODB_ENDPOINT ${url}`;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`${place} cannot be used: ${message || code}`);
  }
  return { client, tableName: TABLE_NAME, endpoint: url, close };
}

/** Left to itself, the SDK would ask the network for a region and credentials. */
function localClient(endpoint: string): DynamoDBClient {
  // The SDK is pinned to a release that supports Node 20, so its warning about later ones is noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
  return new DynamoDBClient({
    endpoint,
    credentials,
    region: 'us-east-1',
    defaultsMode: 'legacy',
    maxAttempts: 1,
  });
}

async function createTable(client: DynamoDBClient, name: string): Promise<void> {
  try {
    await client.send(new CreateTableCommand(tableDefinition(name)), {
      abortSignal: AbortSignal.timeout(CONNECT_MS),
    });
  } catch (error) {
    if ((error as Error).name !== 'ResourceInUseException') throw error;
  }
  await waitUntilTableExists(
    { client, minDelay: 0.01, maxDelay: 1, maxWaitTime: CONNECT_MS / 1000 },
    { TableName: name },
  );
}

/** LevelDB's lock belongs to the process, so even `kill -9` leaves none behind. */
async function lockFolder(data: string): Promise<Level> {
  try {
    const lock = new Level(join(data, 'lock'));
    await lock.open();
    return lock;
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const fault =
      cause.code === 'LEVEL_LOCKED'
        ? 'is in use by another copy of Snapwar'
        : `cannot be used (${cause.code})`;
    throw new Error(`the data folder ${data} ${fault}: choose another with --data`);
  }
}
