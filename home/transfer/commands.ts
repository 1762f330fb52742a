import { existsSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { plainText } from '../../core/text/plain-text.ts';
import { counted } from '../../core/text/wording.ts';
import { withProgress } from '../../machine/progress.ts';
import { readSettings } from '../../machine/settings.ts';
import { printLines, type Terminal } from '../../machine/terminal.ts';
import { isStandardInput, isStandardOutput } from '../../machine/text-file.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { type NamedStore, openNamedStore, type StoreFlags, usesDynamo } from '../database.ts';
import { firstFew, when } from '../operator/words.ts';
import { backupsFolder, latestBackup } from '../storage/backups.ts';
import { lockFolder } from '../storage/data-folder.ts';
import { readErasures } from '../storage/erasure-log.ts';
import { explainFault, FolderFault } from '../storage/folder-fault.ts';
import { sqliteCode } from '../storage/sqlite/driver.ts';
import { exportStore } from './export.ts';
import { BadFile } from './export-file.ts';
import { type Imported, makeImport, planImport, type Sides } from './import.ts';
import { applyErasures, loadExport } from './load.ts';
import type { Side } from './plan.ts';
import { botIsRunning, type Restored, type Restoring, restoreFolder, restoreTable } from './restore.ts';
import { whileUnfinished } from './unfinished.ts';

const CHOOSE_A_SIDE =
  'nothing was imported, since for the above it would lose what one side holds. Run it again with ' +
  '"--prefer file" or "--prefer here" to say which stands, or use "restore" to replace all that is here';

export async function runExport(
  path: string,
  flags: StoreFlags,
  terminal: Terminal = process,
): Promise<void> {
  const place = await openNamedStore(flags, readSettings(), 'look');
  const { rows, damaged } = await stageOn(terminal)((onProgress) => exportStore(place, path, { onProgress }))
    .catch((error) =>
      Promise.reject(
        fileFault(path, error, 'output') ?? placeFault(place.name, error, 'nothing was exported'),
      ),
    )
    .finally(place.close);
  const log = { ...terminal, stdout: terminal.stderr };
  await printAll(
    log,
    damaged.map((key) => `warning: the item ${key} is damaged, and is left out`),
  );
  // On standard output, it would become part of the export.
  await printAll(isStandardOutput(path) ? log : terminal, [
    `Exported ${counted(rows, 'row')} from ${place.name} to ${nameOf(path, 'output')}.`,
  ]);
}

export async function runImport(
  path: string,
  flags: StoreFlags & { prefer?: Side },
  terminal: Terminal = process,
): Promise<void> {
  const loaded = await stageOn(terminal)((onProgress) =>
    loadExport(path, { decodesRows: true, onProgress }),
  ).catch((error) => Promise.reject(fileFault(path, error) ?? error));
  try {
    const erasures = flags.table ? [] : await readErasures(flags.data);
    const forgets = new Map(
      erasures.flatMap(({ what, id, at }) => (what === 'forget' ? [[id, at] as const] : [])),
    );
    const erased = await applyErasures(loaded, erasures);
    const place = await openNamedStore(flags, readSettings(), 'create');
    const { counts, losses } = await importInto(
      { here: place, file: loaded.store, forgets },
      { path, total: loaded.rows, prefer: flags.prefer },
      terminal,
    ).finally(place.close);
    const outcome = [
      `${counts.added} added`,
      counts.updated > 0 && `${counts.updated} brought up to date`,
      `${counts.present} already there`,
      counts.erased > 0 && `${counts.erased} left out as erased`,
      counts['passed over'] > 0 && `${counts['passed over']} passed over for the ones here`,
    ];
    await printAll(terminal, [
      ...losses,
      `Imported ${counted(loaded.rows, 'row')} into ${place.name}: ${outcome.filter(Boolean).join(', ')}.`,
      ...stayErased(erased),
    ]);
  } finally {
    await loaded.store.close();
  }
}

async function importInto(
  sides: Sides & { here: NamedStore },
  { path, total, prefer }: { path: string; total: number; prefer?: Side },
  terminal: Terminal,
): Promise<Imported> {
  const { here } = sides;
  const fail = (advice: string) => (error: Error) => Promise.reject(placeFault(here.name, error, advice));
  const imported = await withProgress(terminal.stderr, { total }, (onProgress) =>
    planImport(sides, prefer, onProgress),
  ).catch(fail('nothing was imported'));
  if (imported.conflicts.length > 0) {
    await printAll({ ...terminal, stdout: terminal.stderr }, firstFew(imported.conflicts));
    throw new Error(CHOOSE_A_SIDE);
  }
  await whileUnfinished(here, 'import', nameOf(path), () =>
    withProgress(terminal.stderr, { total }, (onProgress) => makeImport(sides, prefer, onProgress)),
  ).catch(fail('run the import again to finish it'));
  return imported;
}

export async function runRestore(
  given: string | undefined,
  flags: StoreFlags,
  terminal: Terminal = process,
): Promise<void> {
  const { data, table } = flags;
  const path = given ?? (table ? undefined : await latestBackup(data));
  if (path === undefined) {
    const lack = table ? 'a table has no backups folder' : `there is no backup in ${backupsFolder(data)}`;
    throw new UsageError(`${lack}: name the export to restore`);
  }
  if (!isStandardInput(path) && !existsSync(path)) throw new UsageError(`${path}: no such file or directory`);
  const settings = readSettings();
  const place = usesDynamo(flags, settings) ? await openNamedStore(flags, settings, 'write') : undefined;
  const name = place?.name ?? `the data folder ${data}`;
  const restoring: Restoring = {
    path,
    stage: stageOn(terminal),
    announce({ rows, at }, replaced) {
      const held = replaced?.rows === undefined ? 'damaged database' : counted(replaced.rows, 'row');
      return printAll(terminal, [
        `Restoring ${counted(rows, 'row')} from ${nameOf(path)}${at ? `, exported ${when(at)}` : ''}.`,
        ...(replaced ? [`This replaces the ${held} of ${name}. A copy is kept as ${replaced.kept}.`] : []),
      ]);
    },
  };

  async function restore(): Promise<Restored> {
    if (!place) return restoreFolder(data, restoring);
    if (table) return restoreTable(place, undefined, restoring);
    const lock = lockFolder(data, botIsRunning(data));
    return restoreTable(place, data, restoring).finally(lock.close);
  }

  const { erased } = await restore()
    .catch((error) => {
      if (error instanceof BadFile) throw fileFault(path, error);
      if (place) throw placeFault(name, error, 'run the restore again');
      throw sqliteCode(error) ? explainFault(data, error) : error;
    })
    .finally(place?.close);
  await printAll(terminal, [`Restored ${name}.`, ...stayErased(erased)]);
}

function stayErased(erased: number): string[] {
  return erased > 0
    ? [`Erased here since the export, and still erased: ${erased} (people and servers).`]
    : [];
}

function stageOn({ stderr }: Terminal): Restoring['stage'] {
  return (work) => withProgress(stderr, { total: 1 }, work);
}

async function printAll(terminal: Terminal, lines: string[]): Promise<void> {
  if (lines.length > 0) await printLines(terminal, lines.map(plainText));
}

function nameOf(path: string, stream = 'input'): string {
  return path === '-' ? `standard ${stream}` : path;
}

function fileFault(path: string, error: NodeJS.ErrnoException, stream?: string): Error | undefined {
  if (error instanceof BadFile) return new UsageError(`${nameOf(path, stream)} ${error.message}`);
  // The SDK stamps its own errors, those of its sockets among them.
  const cause = !('$metadata' in error) && getSystemErrorMap().get(error.errno ?? 0)?.[1];
  return cause ? new UsageError(`${nameOf(path, stream)}: ${cause}`) : undefined;
}

function placeFault(name: string, error: NodeJS.ErrnoException, advice: string): Error {
  const fault =
    error instanceof FolderFault ? error.message : `${name} failed: ${error.message || error.code}`;
  return new Error(`${fault}; ${advice}`);
}
