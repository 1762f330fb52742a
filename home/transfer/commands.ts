import { getSystemErrorMap } from 'node:util';
import { plainText } from '../../core/text/plain-text.ts';
import { withProgress } from '../../machine/progress.ts';
import { readSettings } from '../../machine/settings.ts';
import { printLines, type Terminal } from '../../machine/terminal.ts';
import { isStandardOutput } from '../../machine/text-file.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { type NamedStore, openNamedStore, type StoreFlags } from '../database.ts';
import { FolderFault } from '../storage/folder-fault.ts';
import { exportRecords } from './export.ts';
import { BadFile, openExport } from './export-file.ts';
import { checkExport, importRecords } from './import.ts';

const UNKNOWN_ERASURES =
  'warning: an import honours the /snap forget marks in the file and in the destination, and cannot know of ' +
  'other erasures. Anyone erased elsewhere since the export, or over 40 days ago, may be back.';

export async function runExport(
  path: string,
  flags: StoreFlags,
  terminal: Terminal = process,
): Promise<void> {
  const place = await openNamedStore(flags, readSettings(), 'refuse');
  const warn = (line: string): boolean => terminal.stderr.write(`warning: ${plainText(line)}\n`);
  const rows = await withProgress(terminal.stderr, { total: 1 }, (onProgress) =>
    exportRecords(place, path, { warn, onProgress }),
  )
    .catch((error) =>
      Promise.reject(fileFault(path, error) ?? placeFault(place, error, 'nothing was exported')),
    )
    .finally(place.close);
  const summary = plainText(`Exported ${count(rows)} from ${place.name} to ${path}.`);
  // On standard output, it would become part of the export.
  await printLines(isStandardOutput(path) ? { ...terminal, stdout: terminal.stderr } : terminal, [summary]);
}

export async function runImport(
  path: string,
  flags: StoreFlags,
  terminal: Terminal = process,
): Promise<void> {
  const refuse = (error: Error): Promise<never> => Promise.reject(fileFault(path, error) ?? error);
  const file = await openExport(path).catch(refuse);
  try {
    const rows = await checkExport(file).catch(refuse);
    const place = await openNamedStore(flags, readSettings(), 'create');
    const { added, present, forgotten } = await withProgress(terminal.stderr, { total: rows }, (onProgress) =>
      importRecords(place, file, onProgress),
    )
      .catch((error) => Promise.reject(placeFault(place, error, 'it is safe to run the import again')))
      .finally(place.close);
    terminal.stderr.write(`${UNKNOWN_ERASURES}\n`);
    const outcome = `${added} added, ${present} already there, ${forgotten} left out as forgotten`;
    await printLines(terminal, [plainText(`Imported ${count(rows)} into ${place.name}: ${outcome}.`)]);
  } finally {
    await file.close();
  }
}

function fileFault(path: string, error: NodeJS.ErrnoException): Error | undefined {
  if (error instanceof BadFile) return new UsageError(`${path} ${error.message}`);
  // The SDK stamps its own errors, those of its sockets among them.
  const cause = !('$metadata' in error) && getSystemErrorMap().get(error.errno ?? 0)?.[1];
  return cause ? new UsageError(`${path}: ${cause}`) : undefined;
}

function placeFault({ name }: NamedStore, error: NodeJS.ErrnoException, advice: string): Error {
  const fault =
    error instanceof FolderFault ? error.message : `${name} failed: ${error.message || error.code}`;
  return new Error(`${fault}; ${advice}`);
}

function count(rows: number): string {
  return rows === 1 ? '1 row' : `${rows} rows`;
}
