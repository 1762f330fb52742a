import { withProgress } from '../../machine/progress.ts';
import { readSettings } from '../../machine/settings.ts';
import type { Terminal } from '../../machine/terminal.ts';
import { type NamedStore, openNamedStore, type StoreFlags } from '../database.ts';
import type { ScanOptions } from '../storage/store.ts';

/** Opens the database for `work`, whose scans show their progress if they are given `scanning`. */
export async function withStore<Result>(
  flags: StoreFlags,
  purpose: 'look' | 'write',
  terminal: Terminal,
  work: (store: NamedStore, scanning: ScanOptions) => Promise<Result>,
): Promise<Result> {
  const store = await openNamedStore(flags, readSettings(), purpose);
  return withProgress(terminal.stderr, { total: 1 }, (onProgress) => work(store, { onProgress })).finally(
    store.close,
  );
}
