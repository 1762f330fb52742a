import type { Services } from '../lambda/referee/ports.ts';
import type { DiscordTime } from '../machine/discord-time.ts';
import type { LocalDatabase } from './database.ts';
import { keepBackups } from './folder/backups.ts';
import { forgetInSleepingGames } from './stored-games.ts';
import { exportRecords } from './transfer/export.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** Leaves room for a few more tries inside the day that the privacy policy promises. */
const SCRUB_EVERY_MS = 20 * HOUR_MS;

interface Options {
  database: LocalDatabase;
  services: Services;
  time: DiscordTime;
  /** The data folder, if it is to hold a daily export. */
  backupsIn?: string;
  warn(line: string): void;
  onFailure(chore: string, error: Error): void;
}

/** Does now, and then each hour, what AWS does unasked. Returns the way to stop. */
export function startUpkeep({
  database,
  services,
  time,
  backupsIn,
  warn,
  onFailure,
}: Options): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let scrubbedAt = -Infinity;
  let running: Promise<void> | undefined;
  let cancel = schedule(0);

  function schedule(ms: number): () => void {
    return time.after(ms, () => {
      running = run();
      return running;
    });
  }

  async function run(): Promise<void> {
    await time.ask();
    const { reached } = time;
    if (reached !== undefined)
      await attempt('removing expired items', () => expire(database, reached, signal));
    if (reached !== undefined && backupsIn !== undefined) {
      await attempt('the daily export', () =>
        keepBackups(backupsIn, reached, (file) => exportRecords(database, file, { warn, signal })),
      );
    }
    if (Math.abs(time.now() - scrubbedAt) >= SCRUB_EVERY_MS) {
      await attempt('clearing old values from the files', async () => {
        await forgetInSleepingGames(database, services.connect(signal));
        await database.folder?.scrub();
        scrubbedAt = time.now();
      });
    }
    if (!signal.aborted) cancel = schedule(reached === undefined ? MINUTE_MS : HOUR_MS);
  }

  async function attempt(chore: string, work: () => Promise<void>): Promise<void> {
    if (signal.aborted) return;
    await work().catch((error: Error) => signal.aborted || onFailure(chore, error));
  }

  return async () => {
    stopping.abort();
    cancel();
    await running;
  };
}

async function expire(database: LocalDatabase, now: number, signal: AbortSignal): Promise<void> {
  const seconds = Math.floor(now / 1000);
  for await (const items of database.scan()) {
    signal.throwIfAborted();
    // A channel may have been claimed again since the scan, or a blank row filled.
    for (const item of items)
      if (Number(item.expires) <= seconds) await database.remove(item, ['expires', '<=', seconds]);
  }
}
