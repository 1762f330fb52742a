import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../lambda/referee/ports.ts';
import type { DiscordTime } from '../machine/discord-time.ts';
import { firstFew } from './operator/words.ts';
import { faultReporter, warn } from './operator-log.ts';
import { keepBackups } from './storage/backups.ts';
import { logErasuresIn } from './storage/erasure-log.ts';
import type { Store } from './storage/store.ts';
import { forgetInSleepingGames } from './stored-games.ts';
import { type Exported, exportStore } from './transfer/export.ts';

const MINUTE_MS = 60_000;
const MOST_REST_MS = 50;
const HOUR_MS = 60 * MINUTE_MS;

interface Options {
  database: Store;
  services: Services;
  time: DiscordTime;
  /** The data folder, if it is to hold a daily export. */
  backupsIn?: string;
}

/** Does now, and then each hour, what AWS does unasked. Returns the way to stop. */
export function startUpkeep({ services, time, backupsIn, ...options }: Options): () => Promise<void> {
  const database = unhurried(options.database);
  const stopping = new AbortController();
  const { signal } = stopping;
  const report = faultReporter(time);
  let running: Promise<void> | undefined;
  let cancel = schedule(0);

  function schedule(ms: number): () => void {
    return time.after(ms, () => {
      running = run();
      return running;
    });
  }

  async function run(): Promise<void> {
    if (backupsIn !== undefined) await attempt('logging erasures', () => logErasuresIn(database, backupsIn));
    await attempt('checking the index', () => mendIndexes(database));
    await time.ask();
    const { reached } = time;
    if (reached !== undefined) {
      await attempt('removing expired items', () => expire(database, reached, signal));
      await attempt('erasing names from paused games', () =>
        forgetInSleepingGames(database, services.connect(signal)),
      );
    }
    if (reached !== undefined && backupsIn !== undefined) {
      await attempt('the daily export', () =>
        keepBackups(backupsIn, reached, (file) => backUp(file, reached)),
      );
    }
    if (!signal.aborted) cancel = schedule(reached === undefined ? MINUTE_MS : HOUR_MS);
  }

  async function backUp(file: string, now: number): Promise<Exported> {
    const exported = await exportStore(database, file, { now, signal });
    for (const key of firstFew(exported.damaged)) warn(`a damaged row is left out of the backup: ${key}`);
    return exported;
  }

  async function attempt(chore: string, work: () => Promise<void>): Promise<void> {
    if (signal.aborted) return;
    await work().catch(
      (error: Error) => signal.aborted || report(chore, `${chore} failed: ${error.message}`),
    );
  }

  return async () => {
    stopping.abort();
    cancel();
    await running;
  };
}

/** Its scans rest between pages, so that a backup leaves most of the thread to the games. */
function unhurried(store: Store): Store {
  return {
    ...store,
    async *scan(options) {
      for await (const page of store.scan(options)) {
        const start = performance.now();
        yield page;
        const workMs = performance.now() - start;
        if (workMs >= 1) await sleep(Math.min(2 * workMs, MOST_REST_MS));
      }
    },
  };
}

/** A row that its index has lost would be taken for absent, and made again. */
async function mendIndexes({ indexes }: Store): Promise<void> {
  if (!indexes || (await indexes.areSound('keys'))) return;
  await indexes.rebuild();
  warn('an index of the database was damaged, and has been rebuilt: check the disk');
}

export async function expire(database: Store, now: number, signal?: AbortSignal): Promise<void> {
  const expiredBy = Math.floor(now / 1000);
  for await (const items of database.scan({ expiredBy })) {
    signal?.throwIfAborted();
    // A channel may have been claimed again since the scan, or a blank row filled.
    await Promise.all(items.map((item) => database.remove(item, ['expires', '<=', expiredBy])));
  }
}
