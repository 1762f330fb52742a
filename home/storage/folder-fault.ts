/** The files do not hold what was written to them. */
export class Damage extends Error {
  /** An error keeps only its message and its code when it crosses between threads. */
  readonly code = 'DAMAGED';
}

/** A call that got no answer in time. */
export class Stall extends Error {
  readonly code: string;

  constructor(isLockedOut: boolean) {
    super(isLockedOut ? 'database is locked' : 'it did not answer in time');
    this.code = isLockedOut ? 'SQLITE_BUSY' : 'SLOW';
  }
}

/** A fault of the data folder, in one line for the operator. */
export class FolderFault extends Error {
  override name = 'FolderFault';
  isDamage = false;
}

/** Says what an error of SQLite's or of the disk means for a folder. Any other is returned as it is. */
export function explainFault(data: string, error: Error): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code) return error;
  const fault = (state: string): Error => new FolderFault(`the data folder ${data} ${state}`);
  if (/CORRUPT|NOTADB|DAMAGED/.test(code))
    return Object.assign(fault(`is damaged (${message}): with the bot stopped, ${howToRestore(data)}`), {
      isDamage: true,
    });
  if (/BUSY/.test(code))
    return fault('is locked by another program, such as a database viewer with a read open: close that');
  if (/DBMOVED/.test(code))
    return fault(
      'has had its database moved, replaced or deleted while in use: put it back, and start the bot again',
    );
  if (code === 'SLOW') return fault('is too slow to answer: its disk is slow, or this machine is overloaded');
  return fault(`cannot be used (${message}): check its disk's free space and permissions`);
}

export function howToRestore(data: string): string {
  return `run "npx snapwar restore --data ${data}" for its latest backup, or name an export after "restore"`;
}

export function inUse(data: string): Error {
  return new Error(
    `the data folder ${data} is in use by another copy of Snapwar: stop that, or choose another with --data`,
  );
}
