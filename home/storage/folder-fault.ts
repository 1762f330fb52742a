import { latestBackup } from './backups.ts';
import { sqliteCode } from './sqlite.ts';

/** The files do not hold what was written to them. */
export class Damage extends Error {}

/** A fault of the data folder, in one line for the operator. `path` is what to move away, if it is damaged. */
export class FolderFault extends Error {
  override name = 'FolderFault';

  constructor(data: string, cause: Error, path: string) {
    const code = sqliteCode(cause) ?? '';
    const isDamage = cause instanceof Damage || /CORRUPT|NOTADB/.test(code);
    const advice = /BUSY/.test(code)
      ? 'close the program that holds it'
      : "check its disk's free space and permissions";
    super(
      isDamage
        ? `the data folder ${data} is damaged (${cause.message}): ${howToRestore(data, path)}`
        : `the data folder ${data} cannot be used (${cause.message}): ${advice}`,
    );
  }
}

function howToRestore(data: string, path: string): string {
  const backup = latestBackup(data);
  return backup
    ? `move ${path} away, then run "npx snapwar import ${backup} --data ${data}"`
    : `move ${path} away to start afresh, then "npx snapwar import" any export that you have`;
}

export function inUse(data: string): Error {
  return new Error(
    `the data folder ${data} is in use by another copy of Snapwar: stop that, or choose another with --data`,
  );
}
