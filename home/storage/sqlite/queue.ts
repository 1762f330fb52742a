import { type Connection, isBusy, sqliteCode } from './driver.ts';
import { type Operations, READS, WRITES } from './operations.ts';

/** SQLite's own wait for a lock holds up the thread, so it is kept short, and the queue tries again. */
const LOCK_WAIT_MS = 50;
const RETRY_MS = 20;

export interface Call {
  id: number;
  name: keyof Operations;
  args: unknown[];
}

/** An error as it crosses between threads. */
export type Failure = { message: string; code?: string };
export type Outcome = { id: number; result: unknown } | { id: number; failure: Failure };

export interface Report {
  outcomes: Outcome[];
  /** Calls are waiting for another program to let go of the file. */
  isLockedOut: boolean;
}

/** Where calls to one database wait their turn. */
export interface Queue {
  add(call: Call): void;
  /** Drops a call that has not run yet. */
  cancel(id: number): void;
  /** Runs what it can of the waiting calls, and closes the file. */
  close(): Promise<void>;
}

/** Runs the calls that are waiting together: the reads under one lock, and then the writes in one commit. */
export function queueOn(connection: Connection, report: (report: Report) => void): Queue {
  const waiting = new Map<number, Call>();
  let isScheduled = false;
  let isLockedOut = false;
  connection.run(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);

  function runWaiting(): void {
    runTogether('read', READS);
    runTogether('write', WRITES);
  }

  function runTogether(access: 'read' | 'write', operations: Partial<Operations>): void {
    const calls = [...waiting.values()].filter(({ name }) => name in operations);
    if (calls.length === 0) return;
    let outcomes: Outcome[];
    try {
      outcomes = connection.transaction(access, () => calls.map((call) => attempt(call, access, operations)));
    } catch (error) {
      if (isBusy(error)) {
        report({ outcomes: [], isLockedOut: true });
        return;
      }
      outcomes = calls.map(({ id }) => ({ id, failure: failureOf(error) }));
    }
    for (const { id } of calls) waiting.delete(id);
    report({ outcomes, isLockedOut: access === 'read' && isLockedOut && waiting.size > 0 });
  }

  function attempt(
    { id, name, args }: Call,
    access: 'read' | 'write',
    operations: Partial<Operations>,
  ): Outcome {
    try {
      return { id, result: (operations[name] as (...args: unknown[]) => unknown)(connection, ...args) };
    } catch (error) {
      // A write that SQLite fails may be half done, so its whole transaction goes.
      if (access === 'write' && (sqliteCode(error) || name === 'rebuildIndexes')) throw error;
      return { id, failure: failureOf(error) };
    }
  }

  function runUntilEmpty(): void {
    runWaiting();
    isLockedOut = waiting.size > 0;
    isScheduled = isLockedOut;
    if (isLockedOut) setTimeout(runUntilEmpty, RETRY_MS);
  }

  return {
    add(call) {
      waiting.set(call.id, call);
      if (!isScheduled) setImmediate(runUntilEmpty);
      isScheduled = true;
    },
    cancel: (id) => void waiting.delete(id),
    async close() {
      runWaiting();
      waiting.clear();
      connection.close();
    },
  };
}

export function failureOf(error: unknown): Failure {
  const { message, code } = error as NodeJS.ErrnoException;
  return { message, code };
}
