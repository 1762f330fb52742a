import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { Level } from 'level';
import { tableDefinition } from '../lambda/store/create-table.ts';
import { closeServer, listen } from '../machine/http.ts';
import { FolderFault, FolderServer } from './folder/folder-server.ts';
import { dynamoStore } from './storage/dynamo-store.ts';
import type { Store } from './storage/store.ts';

const TABLE_NAME = 'snapwar';
const CONNECT_MS = 10_000;

export interface LocalDatabase extends Store {
  client: DynamoDBClient;
  tableName: string;
  /** Where other clients can reach it. A data folder has no lasting address. */
  endpoint?: string;
  folder?: FolderServer;
  close(): Promise<void>;
}

interface Options {
  data?: string;
  endpoint?: string;
}

/** Embedded DynamoDB in `data`, or in memory without it, or else the server at `endpoint`. */
export async function openDatabase({ data, endpoint }: Options): Promise<LocalDatabase> {
  const lock = data === undefined ? undefined : await lockFolder(data);
  const memory = endpoint || data !== undefined ? undefined : dynalite({ createTableMs: 0 });
  const url = memory ? await listen(memory, 0) : endpoint || undefined;
  const client = localClient(url ?? 'http://127.0.0.1');
  let folder: FolderServer | undefined;

  async function close(): Promise<void> {
    client.destroy();
    if (memory) await closeServer(memory);
    await folder?.close();
    await lock?.close();
  }

  try {
    if (data !== undefined && !url) {
      folder = await FolderServer.open(data);
      sendTo(folder, client);
    }
    await createTable(client, TABLE_NAME);
  } catch (error) {
    await close();
    if (error instanceof FolderFault) throw error;
    const place = endpoint ? `DYNAMODB_ENDPOINT ${endpoint}` : `the data folder ${data}`;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`${place} cannot be used: ${message || code}`);
  }
  return { ...dynamoStore(client, TABLE_NAME), client, tableName: TABLE_NAME, endpoint: url, folder, close };
}

function sendTo(folder: FolderServer, client: DynamoDBClient): void {
  client.middlewareStack.add(
    (next) => (call) =>
      folder.call((port) => next({ ...call, request: Object.assign(call.request as object, { port }) })),
    { step: 'build' },
  );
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
    await mkdir(data, { recursive: true, mode: 0o700 });
    // The lock holds no data, so damage to its files must not keep the bot from starting.
    await rm(join(data, 'lock', 'CURRENT'), { force: true });
    const lock = new Level(join(data, 'lock'));
    await lock.open();
    return lock;
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (cause.code === 'LEVEL_LOCKED') {
      throw new Error(
        `the data folder ${data} is in use by another copy of Snapwar: stop that, or choose another with --data`,
      );
    }
    if (cause.code?.startsWith('LEVEL_')) throw new FolderFault(data, cause);
    throw new Error(`the data folder ${data} cannot be used (${cause.code}): choose another with --data`);
  }
}
