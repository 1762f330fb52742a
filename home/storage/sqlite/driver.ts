// This is the only file that knows the driver.
import { createRequire } from 'node:module';
import type Driver from 'libsql';
import { UsageError } from '../../../machine/usage-error.ts';

/** How long a call waits for another program to finish with the file, unless it is told otherwise. */
const BUSY_MS = 5000;

export type Cell = string | number | null;

export interface Connection {
  /** Runs one statement, and gives any rows. Stored text must be read as a blob: bad UTF-8 aborts the process. */
  run<Row extends (Cell | ArrayBuffer)[]>(sql: string, ...values: Cell[]): Row[];
  /** Runs `work` with the file locked, and returns once what it wrote is on the disk. */
  transaction<Result>(access: 'read' | 'write', work: () => Result): Result;
  close(): void;
}

/** SQLite's name for what went wrong, if the error is SQLite's. */
export function sqliteCode(error: unknown): string | undefined {
  const { code } = Object(error);
  return String(code).startsWith('SQLITE_') ? code : undefined;
}

export function isBusy(error: unknown): boolean {
  return sqliteCode(error) === 'SQLITE_BUSY';
}

/** Opens a file under the name `disk`. The path `:memory:` is in memory, and the empty one is a file with no name. */
export function connect(path: string, timeout = BUSY_MS): Connection {
  // The driver keeps its own file open until every statement has been collected. An attached one can be closed.
  const driver = new (loadDriver())(':memory:', { timeout });
  const statements = new Map<string, Driver.Statement>();
  let isOpen = true;

  function run<Row>(sql: string, ...values: Cell[]): Row[] {
    if (!isOpen) throw new Error('the database is closed');
    // Not `get`, which after an error ignores the next call's values.
    if (/^(SELECT|PRAGMA[^=]+$)/.test(sql)) return prepared(sql).raw().all(values) as Row[];
    if (values.length > 0) prepared(sql).run(values);
    else driver.exec(sql);
    return [];
  }

  function prepared(sql: string): Driver.Statement {
    if (!statements.has(sql)) statements.set(sql, driver.prepare(sql));
    return statements.get(sql) as Driver.Statement;
  }

  function rollBack(): void {
    // After some errors, SQLite has already rolled back.
    if (isOpen && driver.inTransaction) driver.exec('ROLLBACK');
  }

  run('PRAGMA temp_store = FILE');
  run('ATTACH ? AS disk', path);
  return {
    run,
    transaction(access, work) {
      try {
        // A prepared statement that finds the file busy is never reset, so the lock is taken without one.
        run(access === 'write' ? 'BEGIN EXCLUSIVE' : 'BEGIN; PRAGMA disk.schema_version');
        const result = work();
        run('COMMIT');
        return result;
      } finally {
        rollBack();
      }
    },
    close() {
      if (!isOpen) return;
      rollBack();
      isOpen = false;
      driver.exec('DETACH disk');
      driver.close();
    },
  };
}

function loadDriver(): typeof Driver {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    const advice =
      process.platform === 'win32' && process.arch === 'x64'
        ? 'install the Visual C++ Redistributable, and run "npm ci"'
        : 'run "npm ci" on this machine, and if that does not help, use the container or AWS';
    throw new UsageError(
      `the SQLite driver has no binary that loads on ${process.platform} ${process.arch}: ${advice}`,
    );
  }
}
