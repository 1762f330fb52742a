import Driver from 'libsql';

// This is the only file that knows the driver.

/** How long a call waits for another process to finish with the file. */
const BUSY_MS = 5000;

type Cell = string | number | null;

export interface Connection {
  /** Runs one statement, and gives its rows. */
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
  let isOpen = true;

  function run<Row extends Cell[]>(sql: string, ...values: Cell[]): Row[] {
    if (!isOpen) throw new Error('the database is closed');
    try {
      const statement = statements.get(sql) ?? driver.prepare(sql);
      statements.set(sql, statement);
      if (statement.reader) return statement.raw().all(values) as Row[];
      statement.run(values);
      return [];
    } catch (error) {
      throw explain(error as Error);
    }
  }

  /** A commit waits for the disk, so all the work that arrived in one turn of the event loop shares one. */
  function commitWaiting(): void {
    const batch = waiting;
    if (batch.length === 0) return;
    waiting = [];
    try {
      run('BEGIN IMMEDIATE');
      const results = batch.map(({ work }) => work());
      run('COMMIT');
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
        if (waiting.push({ work, resolve, reject }) === 1) setImmediate(commitWaiting);
      }),
    close() {
      if (!isOpen) return;
      commitWaiting();
      isOpen = false;
      if (driver.inTransaction) driver.exec('ROLLBACK');
      driver.exec('DETACH disk');
      driver.close();
    },
  };
}
