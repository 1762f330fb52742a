// Who has been erased, and when. It is kept beside the backups, so that restoring one brings nobody back.
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Item, Table } from '../../lambda/store/table.ts';
import { forgottenBy } from '../records/kinds.ts';
import { backupsFolder } from './backups.ts';
import { flushFolder } from './files.ts';
import { explainFault } from './folder-fault.ts';
import { eachItem, type Store } from './store.ts';

export interface Erasure {
  /** `forget` is `/snap forget`. The others are the operator's erasing of a `player` or a `server`. */
  what: 'forget' | 'player' | 'server';
  id: string;
  at: number;
}

/** The semicolon shows that a line was not cut short. */
const LINE = /^(forget|player|server) (\d+) (\d+);$/;

export function erasureLog(data: string): string {
  return join(backupsFolder(data), 'erased.txt');
}

export async function logErasures(data: string, erasures: Erasure[]): Promise<void> {
  if (erasures.length === 0) return;
  // Each write starts a new line, in case the last was cut short.
  const text = erasures.map(({ what, id, at }) => `\n${what} ${id} ${at};`).join('');
  try {
    await mkdir(backupsFolder(data), { recursive: true });
    await appendFile(erasureLog(data), text, { mode: 0o600, flush: true });
    await flushFolder(backupsFolder(data));
  } catch (error) {
    throw explainFault(data, error as Error);
  }
}

/** The latest erasure of each kind for each id. A line that was cut short was never acknowledged. */
export async function readErasures(data: string): Promise<Erasure[]> {
  const text = await readFile(erasureLog(data), 'utf8').catch((error) =>
    error.code === 'ENOENT' ? '' : Promise.reject(explainFault(data, error)),
  );
  const erasures = text.split('\n').flatMap((line): Erasure[] => {
    const [, what, id = '', at] = LINE.exec(line.trim()) ?? [];
    return what ? [{ what: what as Erasure['what'], id, at: Number(at) }] : [];
  });
  erasures.sort((one, other) => one.at - other.at);
  return [...new Map(erasures.map((erasure) => [`${erasure.what} ${erasure.id}`, erasure])).values()];
}

/** The erasures that a database still remembers. */
export async function erasuresIn(store: Store): Promise<Erasure[]> {
  const erasures: Erasure[] = [];
  for await (const item of eachItem(store, { sk: 'forgotten' })) erasures.push(...erasureOf(item));
  return erasures;
}

/** Logs those that an earlier release made, or that came with a restore. */
export async function logErasuresIn(store: Store, data: string): Promise<void> {
  const logged = new Set((await readErasures(data)).map(({ id, at }) => `${id} ${at}`));
  const unlogged = (await erasuresIn(store)).filter(({ id, at }) => !logged.has(`${id} ${at}`));
  await logErasures(data, unlogged);
}

/** The same store, which logs each `/snap forget` before it stores it. */
export function loggingErasures<Logged extends Store>(store: Logged, data: string): Logged {
  function logging(table: Table, deadline?: AbortSignal): Table['put'] {
    return async (item, condition) => {
      const erasures = erasureOf(item);
      if (erasures.length > 0) await Promise.race([logErasures(data, erasures), whenAborted(deadline)]);
      return table.put(item, condition);
    };
  }
  return {
    ...store,
    put: logging(store),
    within(deadline) {
      const table = store.within(deadline);
      return { ...table, put: logging(table, deadline) };
    },
  };
}

function erasureOf(item: Item): Erasure[] {
  const forgotten = forgottenBy(item);
  return forgotten ? [{ what: 'forget', id: forgotten.user, at: forgotten.at }] : [];
}

/** The write that follows then fails at once, so a slow disk cannot hold up the answer. */
function whenAborted(deadline?: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => deadline?.addEventListener('abort', resolve, { once: true }));
}
