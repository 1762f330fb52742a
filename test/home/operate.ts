import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { databaseFile } from '../../home/storage/data-folder.ts';
import { connect } from '../../home/storage/sqlite/driver.ts';
import { exportText } from '../../home/transfer/export-file.ts';
import { saveText } from '../../home/transfer/save-text.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { newFolder } from '../support/temporary.ts';

/** Runs one of the operator's commands, and gives what it printed, and its error if it failed. */
export async function attempt(command, ...args) {
  const [stdout, stderr] = [
    new PassThrough(),
    Object.assign(new PassThrough(), { isTTY: args.at(-1).isTTY }),
  ];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const error = await command(...args, { stdout, stderr }).catch((error) => error);
  stdout.end();
  stderr.end();
  const [out, err] = await printed;
  return { stdout: out, stderr: err, error };
}

/** What a command that must succeed prints. */
export async function printed(command, ...args) {
  const { stdout, error } = await attempt(command, ...args);
  if (error) throw error;
  return stdout;
}

/** Until the test ends, the operator's commands go by this clock. */
export function useClock(clock) {
  const now = vi.spyOn(systemClock, 'now').mockImplementation(() => clock.now());
  onTestFinished(() => now.mockRestore());
}

export const newPath = (name = 'export.jsonl') => join(newFolder(), name);

export const writeExport = (path, pages, at = 0) => saveText(path, exportText(pages, at));

export async function fileWith(items, at) {
  const path = newPath();
  await writeExport(path, [items], at);
  return path;
}

/** Every file in a folder, by its path there. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

/** Runs SQL on a folder's database, as another program would. */
export function inDatabase(data, sql, ...values) {
  const connection = connect(databaseFile(data));
  try {
    return connection.run(sql, ...values);
  } finally {
    connection.close();
  }
}

/** Changes one byte of a row's item on the disk, `offset` bytes after the first place where it has `text`. */
export function spoilRow(data, { pk, sk }, { after = '"format"', offset = 0, flip = 1 } = {}) {
  const [[item]] = inDatabase(data, 'SELECT CAST(item AS BLOB) FROM items WHERE pk = ? AND sk = ?', pk, sk);
  const bytes = Buffer.from(item);
  bytes[bytes.indexOf(after) + after.length + offset] ^= flip;
  inDatabase(
    data,
    `UPDATE items SET item = CAST(x'${bytes.toString('hex')}' AS TEXT) WHERE pk = ? AND sk = ?`,
    pk,
    sk,
  );
}

/** Flips bits in the last byte of a key, either where the index of keys holds it or where the table does. */
export function spoilKey(data, { pk, sk }, where, flip = 1) {
  const name = where === 'index' ? 'keys' : 'items';
  const pages = inDatabase(
    data,
    "SELECT pageno FROM dbstat('disk') WHERE name = ? AND pagetype != 'overflow'",
    name,
  );
  const bytes = readFileSync(databaseFile(data));
  const at = pages
    .map(([page]) => [(page - 1) * 512, bytes.subarray((page - 1) * 512, page * 512).indexOf(pk + sk)])
    .find(([, inPage]) => inPage >= 0);
  bytes[at[0] + at[1] + (pk + sk).length - 1] ^= flip;
  // Another connection reads the file again only if its count of commits has changed.
  bytes.writeUInt32BE(bytes.readUInt32BE(24) + 1, 24);
  writeFileSync(databaseFile(data), bytes);
}
