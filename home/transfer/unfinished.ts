import { UNFINISHED_KEY } from '../records/kinds.ts';
import type { Store } from '../storage/store.ts';

/** Leaves a note in the database for as long as `work` is not done. */
export async function whileUnfinished(
  store: Store,
  command: 'import' | 'restore',
  path: string,
  work: () => Promise<void>,
): Promise<void> {
  await store.put({ ...UNFINISHED_KEY, command, path });
  await work();
  await store.remove(UNFINISHED_KEY);
}

/** A line for the operator, if an import or a restore has begun to write and has not ended. */
export async function unfinishedWork(store: Store): Promise<string | undefined> {
  const note = await store.get(UNFINISHED_KEY);
  if (!note) return undefined;
  const { command = 'import', path = 'an export' } = note;
  return `the ${command} of ${path} has not finished, so some people's stats may be missing: unless it is still running, run it again`;
}
