import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import dynaliteDb from 'dynalite/db/index.js';
import { Level } from 'level';
import { findLoss, recordLengths } from './lengths.ts';

const BATCH = 1000;
/** dynalite's key for an entry of an index, with the table's name. */
const INDEX_ENTRY = /^index-global~([^~]+)~/;

type Entry = [key: string, json: string];

/** The files do not hold what was written to them. */
export class Damage extends Error {}

export function databasePath(data: string): string {
  return join(data, 'dynamodb');
}

/** Throws if the files cannot be opened, or have lost their end. */
export async function checkOpens(data: string): Promise<void> {
  await clearRewrite(data);
  const loss = await findLoss(databasePath(data));
  if (loss) throw new Damage(loss);
  await withLevel(databasePath(data), async () => {});
}

/** Reads every entry, since a query that meets a damaged file may just leave its rows out. */
export function checkEntries(data: string): Promise<void> {
  return withLevel(databasePath(data), async (level) => {
    for await (const _ of batchesOf(level));
  });
}

/**
 * Replaces the files with a copy of what is live in them. LevelDB keeps overwritten and deleted values,
 * names among them, and even a compaction leaves alone a file that overlaps no other.
 */
export async function rewrite(data: string): Promise<void> {
  const { copy, original } = rewritePaths(data);
  try {
    await withLevel(databasePath(data), (source) =>
      withLevel(copy, async (target) => {
        for await (const batch of batchesOf(source)) {
          const live = batch.filter((entry) => !isOrphan(entry, source));
          await target.batch(live.map(([key, value]) => ({ type: 'put', key, value })));
        }
      }),
    );
    await recordLengths(copy);
    await rename(databasePath(data), original);
    await rename(copy, databasePath(data));
  } finally {
    await clearRewrite(data);
  }
}

/** Undoes a rewrite that was cut short, or tidies up after a whole one. */
async function clearRewrite(data: string): Promise<void> {
  const { copy, original } = rewritePaths(data);
  if (existsSync(original) && !existsSync(databasePath(data))) await rename(original, databasePath(data));
  for (const path of [copy, original]) await rm(path, { recursive: true, force: true });
}

function rewritePaths(data: string): { copy: string; original: string } {
  return { copy: join(data, 'rewrite-copy'), original: join(data, 'rewrite-original') };
}

/** dynalite writes an index before its item, so a failure between the two leaves a name that nothing erases. */
function isOrphan([key, json]: Entry, level: Level): boolean {
  const table = INDEX_ENTRY.exec(key)?.[1];
  if (!table) return false;
  const entry = JSON.parse(json);
  const itemKey = dynaliteDb.createKey(entry, JSON.parse(level.getSync(`table~${table}`) ?? '{}'));
  const item = JSON.parse(level.getSync(`item-${table}~${itemKey}`) ?? '{}');
  return Object.keys(entry).some((name) => JSON.stringify(entry[name]) !== JSON.stringify(item[name]));
}

async function* batchesOf(level: Level): AsyncGenerator<Entry[]> {
  const iterator = level.iterator();
  try {
    for (let batch = await iterator.nextv(BATCH); batch.length > 0; batch = await iterator.nextv(BATCH)) {
      for (const [, json] of batch) JSON.parse(json);
      yield batch;
    }
  } catch (error) {
    // JSON's own message would quote the entry.
    throw new Damage(error instanceof SyntaxError ? 'an entry is garbled' : (error as Error).message);
  } finally {
    await iterator.close();
  }
}

async function withLevel(path: string, work: (level: Level) => Promise<void>): Promise<void> {
  const level = new Level(path);
  await level.open().catch((error: Error) => {
    const cause = (error.cause ?? error) as Error;
    const isDamage = /^Corruption|No such file/.test(cause.message);
    throw isDamage ? new Damage(cause.message) : cause;
  });
  try {
    await work(level);
  } finally {
    await level.close();
  }
}
