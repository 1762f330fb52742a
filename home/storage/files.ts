import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Renames a file or a folder, and returns once the new name is on the disk. */
export async function renameForGood(from: string, to: string): Promise<void> {
  await rename(from, to);
  await flushFolder(dirname(to));
}

/** A new name is on the disk only once its folder is flushed, which Windows neither needs nor allows. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
