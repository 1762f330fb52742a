import { open, readdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const RECORD = 'lengths.json';
/** These only grow. LevelDB takes a short one for the end of a crash, and drops the rest without a word. */
const JOURNAL = /^(\d+\.log|MANIFEST-\d+)$/;

/** Flushes LevelDB's journals to the disk, and notes how long they are. */
export async function recordLengths(path: string): Promise<void> {
  // A new record would hide it.
  if (await findLoss(path)) return;
  const lengths: Record<string, number> = {};
  for (const name of (await readdir(path)).filter((name) => JOURNAL.test(name))) {
    const file = await open(join(path, name), 'r+');
    try {
      lengths[name] = (await file.stat()).size;
      await file.sync();
    } finally {
      await file.close();
    }
  }
  await writeFile(join(path, `${RECORD}.new`), JSON.stringify(lengths));
  await rename(join(path, `${RECORD}.new`), join(path, RECORD));
}

/** Names a loss that LevelDB would pass over. Call it before opening, which destroys the evidence. */
export async function findLoss(path: string): Promise<string | undefined> {
  const lengths: Record<string, number> | null = await readFile(join(path, RECORD), 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  if (!lengths) return undefined;
  const names = await readdir(path);
  if (!names.includes('CURRENT')) return 'CURRENT is missing';
  if (!names.some((name) => name.endsWith('.log'))) return 'its .log file is missing';
  for (const name of names) {
    const length = lengths[name];
    if (length && (await stat(join(path, name))).size < length) return `${name} is cut short`;
  }
  return undefined;
}
