import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const KEPT_DAYS = 7;
const DAY_MS = 24 * 60 * 60_000;
/** Also what is left of one that a crash cut short. */
const BACKUP = /^\d{4}-\d\d-\d\d\.jsonl(\.partial)?$/;

/** Makes the export of the UTC day of `now`, unless it is there, and deletes those a week older. */
export async function keepBackups(
  data: string,
  now: number,
  exportTo: (file: string) => Promise<number>,
): Promise<void> {
  const today = fileFor(data, now);
  try {
    await mkdir(join(data, 'backups'), { recursive: true });
    // An empty export restores nothing, and must not take the place of one that does.
    if (!existsSync(today) && (await exportTo(today)) === 0) await rm(today);
  } finally {
    // While no new one can be made, the last may be all that there is.
    const last = latestBackup(data);
    const oldestKept = fileFor(data, now - (KEPT_DAYS - 1) * DAY_MS);
    for (const file of backupsIn(data)) if (file < oldestKept && file !== last) await rm(file);
  }
}

export function latestBackup(data: string): string | undefined {
  return backupsIn(data).findLast((file) => file.endsWith('.jsonl'));
}

function backupsIn(data: string): string[] {
  const folder = join(data, 'backups');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => BACKUP.test(name)) : [];
  return names.sort().map((name) => join(folder, name));
}

function fileFor(data: string, time: number): string {
  return join(data, 'backups', `${new Date(time).toISOString().slice(0, 10)}.jsonl`);
}
