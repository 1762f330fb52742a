import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { renameForGood } from './files.ts';

const KEPT_DAYS = 7;
const DAY_MS = 24 * 60 * 60_000;
/** An `incomplete` one had to leave out damaged rows. */
const BACKUP = /^\d{4}-\d\d-\d\d(\.incomplete)?\.jsonl$/;
/** Also what a crash cut short, and what a restore replaced. */
const EXPIRING = /^\d{4}-\d\d-\d\d((\.incomplete)?\.jsonl|T[\d-]+\.replaced\.\w+)(\.partial)?$/;

export function backupsFolder(data: string): string {
  return join(data, 'backups');
}

/** Makes the export of the UTC day of `now`, unless it is there, and deletes those a week older. */
export async function keepBackups(
  data: string,
  now: number,
  exportTo: (file: string) => Promise<{ rows: number; damaged: unknown[] }>,
): Promise<void> {
  const folder = backupsFolder(data);
  const today = dayOf(now);
  try {
    await mkdir(folder, { recursive: true });
    if ((await backupsIn(data)).some((name) => name.startsWith(today))) return;
    // Under this name, it is taken for complete only once it is known to be.
    const file = join(folder, `${today}.incomplete.jsonl`);
    const { rows, damaged } = await exportTo(file);
    // An empty export restores nothing, and must not take the place of one that does.
    if (rows === 0) await rm(file);
    else if (damaged.length === 0) await renameForGood(file, join(folder, `${today}.jsonl`));
  } finally {
    // While no new one can be made, or none with every row, the last may be all that there is.
    const backups = await backupsIn(data);
    const spared = [backups.at(-1), backups.findLast((name) => !name.includes('incomplete'))];
    const oldestKept = dayOf(now - (KEPT_DAYS - 1) * DAY_MS);
    for (const name of await namesIn(folder, EXPIRING))
      if (name < oldestKept && !spared.includes(name)) await rm(join(folder, name), { recursive: true });
  }
}

export async function latestBackup(data: string): Promise<string | undefined> {
  const name = (await backupsIn(data)).at(-1);
  return name && join(backupsFolder(data), name);
}

/** A new path under which a restore keeps what it replaces. An extension completes it. */
export async function replacedPath(folder: string, now: number): Promise<string> {
  const name = `${new Date(now).toISOString().slice(0, 19).replaceAll(':', '-')}.replaced`;
  const isTaken = (await namesIn(folder, EXPIRING)).some((other) => other.startsWith(name));
  return isTaken ? replacedPath(folder, now + 1000) : join(folder, name);
}

function backupsIn(data: string): Promise<string[]> {
  return namesIn(backupsFolder(data), BACKUP);
}

async function namesIn(folder: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(folder).catch((error) =>
    error.code === 'ENOENT' ? [] : Promise.reject(error),
  );
  return names.filter((name) => pattern.test(name)).sort();
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
