import { existsSync, rmSync } from 'node:fs';
import type { Settings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { warn } from './operator-log.ts';
import {
  hasDatabase,
  lockFolder,
  openFolder,
  prepareFolder,
  refuseIfLost,
  restoringFile,
} from './storage/data-folder.ts';
import { loggingErasures } from './storage/erasure-log.ts';
import { hasOldDatabase } from './storage/old/move.ts';
import { newStore } from './storage/sqlite/store.ts';
import type { Store } from './storage/store.ts';

/** How the operator's commands are told where to look. */
export interface StoreFlags {
  data: string;
  table?: string;
}

export interface NamedStore extends Store {
  /** Where it is, in words for the operator. */
  name: string;
}

/** The AWS SDK takes longer to load than most commands take to run. */
const dynamo = (): Promise<typeof import('./storage/open-dynamo.ts')> => import('./storage/open-dynamo.ts');

/** A bot's database: the server at `endpoint`, or else SQLite in `data` or in memory. It locks `data` either way. */
export async function openDatabase({ data, endpoint }: { data?: string; endpoint?: string }): Promise<Store> {
  if (data === undefined) return endpoint ? (await dynamo()).openEndpoint(endpoint) : newStore();
  const lock = lockFolder(data);
  try {
    const store = endpoint ? await (await dynamo()).openEndpoint(endpoint) : await startFolder(data);
    return { ...loggingErasures(store, data), close: () => store.close().finally(lock.close) };
  } catch (error) {
    lock.close();
    throw error;
  }
}

async function startFolder(data: string): Promise<Store> {
  await refuseIfLost(data);
  await prepareFolder(data);
  const store = await openFolder(data, 'start');
  if (store.wasMended) warn(`an index in ${data} was damaged, and has been rebuilt: check the disk`);
  if (existsSync(restoringFile(data))) {
    warn(
      `a restore into ${data} was cut short and changed nothing: to restore, stop the bot and run it again`,
    );
    for (const ending of ['', '-journal']) rmSync(restoringFile(data) + ending, { force: true });
  }
  return store;
}

/** Whether the bot's items are in DynamoDB, and not in the data folder. */
export function usesDynamo({ table }: StoreFlags, settings: Settings): boolean {
  return Boolean(table || settings.DYNAMODB_ENDPOINT);
}

/** A database for one of the operator's commands. A bot may be running on it. To `look` changes nothing. */
export async function openNamedStore(
  { data, table }: StoreFlags,
  settings: Settings,
  purpose: 'look' | 'write' | 'create',
): Promise<NamedStore> {
  if (table) return (await dynamo()).openAwsTable(table, settings);
  if (settings.DYNAMODB_ENDPOINT)
    return loggingErasures(await (await dynamo()).openEndpoint(settings.DYNAMODB_ENDPOINT), data);
  if (purpose !== 'create' && !hasDatabase(data)) {
    await refuseIfLost(data);
    throw new UsageError(`there is no data folder at ${data}: name one with --data, or a table with --table`);
  }
  if (purpose !== 'look' && (!hasDatabase(data) || hasOldDatabase(data))) {
    const lock = lockFolder(data);
    await prepareFolder(data).finally(lock.close);
  }
  const store = await openFolder(data, purpose === 'look' ? 'look' : 'write');
  return { ...loggingErasures(store, data), name: `the data folder ${data}` };
}
