import Driver from 'libsql';

// This is the only file that knows the driver.

/** How long a call waits for another process to finish with the file. */
const BUSY_MS = 5000;
const MOST_REST_MS = 20;

type Cell = string | number | null;

export interface Connection {
  /** Runs one statement, and gives any rows. */
  run<Row extends Cell[]>(sql: string, ...values: Cell[]): Row[];
  /** Runs `work` in a transaction, and resolves once that is on the disk. */
  commit<Result>(work: () => Result): Promise<Result>;
  close(): void;
}

/** SQLite's name for what went wrong, if the error is SQLite's. */
export function sqliteCode(error: unknown): string | undefined {
  return error instanceof Driver.SqliteError ? error.code : undefined;
}

/** Opens a file, or `:memory:`, under the name `disk`. Each error of SQLite's is passed through `explain`. */
export function connect(
  path: string,
  explain = (error: Error): Error => error,
  timeout = BUSY_MS,
): Connection {
  // The driver keeps its own file open until every statement has been collected. An attached one can be closed.
  const driver = new Driver(':memory:', { timeout });
  const statements = new Map<string, Driver.Statement>();
  let waiting: { work(): unknown; resolve(result: never): void; reject(error: unknown): void }[] = [];
  let read: (() => unknown[]) | undefined;
  let restUntil = 0;
  let isOpen = true;

  function run<Row extends Cell[]>(sql: string, ...values: Cell[]): Row[] {
    if (!isOpen) throw new Error('the database is closed');
    try {
      finishRead();
      if (sql.startsWith('SELECT') || /^PRAGMA[^=]+$/.test(sql)) {
        const statement = prepared(sql).raw();
        // Not `get`, which after an error ignores the next call's values.
        read = () => statement.all(values);
      } else if (values.length > 0) prepared(sql).run(values);
      else driver.exec(sql);
      return finishRead() as Row[];
    } catch (error) {
      if (sqliteCode(error) !== 'SQLITE_BUSY') read = undefined;
      throw explain(error as Error);
    }
  }

  /** A read that found the file busy keeps other processes out of it, until it has been run to its end. */
  function finishRead(): unknown[] {
    const rows = read?.() ?? [];
    read = undefined;
    return rows;
  }

  function prepared(sql: string): Driver.Statement {
    if (!statements.has(sql)) statements.set(sql, driver.prepare(sql));
    return statements.get(sql) as Driver.Statement;
  }

  /**
   * A commit holds up the event loop until the disk is done, and Node accepts one connection a turn. So the work that
   * is waiting shares a commit, and the loop then runs freely for as long as that took.
   */
  function commitWaiting(): void {
    const batch = waiting;
    if (batch.length === 0) return;
    waiting = [];
    try {
      run('BEGIN IMMEDIATE');
      const results = batch.map(({ work }) => work());
      const start = performance.now();
      run('COMMIT');
      restUntil = 2 * performance.now() - start;
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as never);
    } catch (error) {
      for (const { reject } of batch) reject(error);
      // After some errors, SQLite has already rolled back.
      if (isOpen && driver.inTransaction) driver.exec('ROLLBACK');
    }
  }

  run('ATTACH ? AS disk', path);
  return {
    run,
    commit: (work) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ work, resolve, reject }) > 1) return;
        const restMs = Math.min(restUntil - performance.now(), MOST_REST_MS);
        if (restMs > 0) setTimeout(commitWaiting, restMs);
        else setImmediate(commitWaiting);
      }),
    close() {
      if (!isOpen) return;
      commitWaiting();
      isOpen = false;
      if (driver.inTransaction) driver.exec('ROLLBACK');
      if (!read) driver.exec('DETACH disk');
      driver.close();
    },
  };
}
