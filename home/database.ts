import type { Settings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { hasDatabase, lockFolder, openFolder, prepareFolder, refuseIfLost } from './storage/data-folder.ts';
import { hasOldDatabase } from './storage/old-database.ts';
import { openAwsTable, openEndpoint } from './storage/open-dynamo.ts';
import { newStore } from './storage/sqlite-store.ts';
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

/** A bot's database: the server at `endpoint`, or else SQLite in `data` or in memory. It locks `data` either way. */
export async function openDatabase({ data, endpoint }: { data?: string; endpoint?: string }): Promise<Store> {
  if (data === undefined) return endpoint ? openEndpoint(endpoint) : newStore();
  const lock = lockFolder(data);
  try {
    if (!endpoint) {
      refuseIfLost(data);
      await prepareFolder(data);
    }
    const store = endpoint ? await openEndpoint(endpoint) : openFolder(data, { isChecked: true });
    return { ...store, close: () => store.close().finally(lock.close) };
  } catch (error) {
    lock.close();
    throw error;
  }
}

/** A database for one of the operator's commands. A bot may be running on it. */
export async function openNamedStore(
  { data, table }: StoreFlags,
  settings: Settings,
  ifMissing: 'create' | 'refuse',
): Promise<NamedStore> {
  if (table) return openAwsTable(table, settings);
  if (settings.DYNAMODB_ENDPOINT) return openEndpoint(settings.DYNAMODB_ENDPOINT);
  if (ifMissing === 'refuse' && !hasDatabase(data)) {
    refuseIfLost(data);
    throw new UsageError(`there is no data folder at ${data}: name one with --data, or a table with --table`);
  }
  if (!hasDatabase(data) || hasOldDatabase(data)) {
    const lock = lockFolder(data);
    await prepareFolder(data).finally(lock.close);
  }
  return { ...openFolder(data), name: `the data folder ${data}` };
}
