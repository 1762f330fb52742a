// Earlier releases kept dynalite's LevelDB in the data folder. This moves its items into SQLite.
import { existsSync, rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { renameForGood } from '../files.ts';
import { inUse } from '../folder-fault.ts';
import type { Store } from '../store.ts';
import { openLevel, readOldDatabase } from './read.ts';

const OLD = 'dynamodb';
/** Where the second release left the database, if it was killed while rewriting it. */
const MID_REWRITE = 'rewrite-original';
/** The old database's name once its copy has been checked. */
const COPIED = 'dynamodb-copied';
const SCRATCH = 'dynamodb-reading';

/** The folders that may each hold an earlier release's database, the most likely to be whole first. */
export function oldDatabases(data: string): string[] {
  return [COPIED, OLD, MID_REWRITE].map((name) => join(data, name)).filter(existsSync);
}

export function hasOldDatabase(data: string): boolean {
  return oldDatabases(data).length > 0;
}

/** A copy of it, which leaves the folder as the earlier release needs it. */
export async function lookAtOldDatabase(data: string): Promise<Store> {
  const temporary = await mkdtemp(join(tmpdir(), 'snapwar-'));
  return readOldDatabase(oldDatabases(data)[0] ?? data, join(temporary, SCRATCH)).finally(() =>
    rm(temporary, { recursive: true }),
  );
}

/**
 * It can be killed at any point. Until the old database is renamed to `COPIED`, the next start copies it again.
 * After that, the next start only finishes the renaming and deleting.
 */
export async function moveOldDatabase(data: string, file: string, draft: string): Promise<void> {
  const copied = join(data, COPIED);
  const source = existsSync(copied) ? undefined : oldDatabases(data)[0];
  if (source && existsSync(file)) {
    throw new Error(
      `the data folder ${data} holds two databases, ${file} and an earlier release's ${source}: move one away`,
    );
  }
  if (source) {
    const release = await lockOutOldRelease(data);
    try {
      await (await readOldDatabase(source, join(data, SCRATCH), draft)).close();
      await renameForGood(source, copied);
    } catch (error) {
      // It holds names too, and may be what has filled the disk.
      if (!existsSync(copied)) for (const path of [draft, `${draft}-journal`]) rmSync(path, { force: true });
      throw error;
    } finally {
      await release();
    }
  }
  if (!existsSync(file)) await renameForGood(draft, file);
  for (const name of [`${basename(draft)}-journal`, 'lock', 'rewrite-copy', MID_REWRITE, COPIED])
    rmSync(join(data, name), { recursive: true, force: true });
}

/** Returns the way to let it in again. */
export async function lockOutOldRelease(data: string): Promise<() => Promise<void>> {
  const lock = await openLevel(join(data, 'lock')).catch((error) => {
    if (error.cause?.code === 'LEVEL_LOCKED') throw inUse(data);
    // A lock that is missing or damaged is held by nobody.
    return undefined;
  });
  return async () => lock?.close();
}
