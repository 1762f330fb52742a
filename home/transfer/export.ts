import { systemClock } from '../../lambda/referee/clock.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import type { Item } from '../../lambda/store/table.ts';
import { faultOf, keyName, stateOf } from '../records/kinds.ts';
import { isStats } from '../records/stats.ts';
import { itemFromJson } from '../storage/item-json.ts';
import type { Store } from '../storage/store.ts';
import { BadFile, exportText, readExport } from './export-file.ts';
import { saveText, wouldReplace } from './save-text.ts';

interface Options {
  /** The time to give the export. */
  now?: number;
  /** From 0 to 1. */
  onProgress?(done: number): void;
  signal?: AbortSignal;
}

export interface Exported {
  rows: number;
  /** The keys of the rows that had to be left out. */
  damaged: string[];
}

/** How often a row has been saved, and for stats, when their first game was and which was the latest. */
type Age = { rev: number; since: unknown; latest: unknown };
/** An earlier export's stats and settings, by partition and sort key. */
type LastingRows = Map<string, Map<string, Age>>;

/** Writes every item whose kind is exported. It replaces only an earlier export that holds nothing more. */
export async function exportStore(
  store: Store,
  path: string,
  { now = systemClock.now(), onProgress, signal }: Options = {},
): Promise<Exported> {
  const exported: Exported = { rows: 0, damaged: [] };
  const onlyInEarlier: LastingRows = (await wouldReplace(path)) ? await lastingRowsIn(path) : new Map();

  function asExported(item: Item): Item[] {
    const fault = faultOf(item);
    if (fault === 'newer') throw new Error(`the item ${keyName(item)} is from a newer version of Snapwar`);
    // One damaged row must not cost the backup of all the rest.
    if (fault) exported.damaged.push(keyName(item));
    const how = !fault && recognize(item)?.kind.exported;
    if (!how) return [];
    tickOff(onlyInEarlier, item);
    return [how === true ? item : how(item)];
  }

  async function* pages(): AsyncGenerator<Item[]> {
    for await (const items of store.scan({ onProgress })) {
      signal?.throwIfAborted();
      const page = items.flatMap(asExported);
      exported.rows += page.length;
      yield page;
    }
    if (onlyInEarlier.size === 0) return;
    throw new BadFile(
      'already holds stats or settings that this bot does not, so it is left as it is: ' +
        'did you mean "import" or "restore"? To export, choose another name',
    );
  }

  await saveText(path, exportText(pages(), now));
  return exported;
}

/** A slip of the tab key must not cost someone their `.env`, so any other file is refused. */
async function lastingRowsIn(path: string): Promise<LastingRows> {
  const rows: LastingRows = new Map();
  try {
    for await (const lines of (await readExport(path)).pages) {
      for (const { json, raw } of lines) {
        const item = raw.expires ? undefined : itemFromJson(json);
        if (item && (isStats(item) || item.sk === 'settings'))
          rows.set(item.pk, (rows.get(item.pk) ?? new Map()).set(item.sk, ageOf(item)));
      }
    }
  } catch (error) {
    throw error instanceof BadFile
      ? new BadFile(`already exists, and ${error.message.split(':')[0]}: choose another name`)
      : error;
  }
  return rows;
}

function tickOff(rows: LastingRows, item: Item): void {
  const partition = rows.get(item.pk);
  const earlier = partition?.get(item.sk);
  if (earlier) {
    const { rev, since, latest } = ageOf(item);
    const isAsFar = rev > earlier.rev || (rev === earlier.rev && latest === earlier.latest);
    if (isAsFar && since === earlier.since) partition?.delete(item.sk);
  }
  // Someone who has been erased is meant to be gone.
  if (partition?.size === 0 || item.sk === 'forgotten') rows.delete(item.pk);
}

function ageOf(item: Item): Age {
  const { since, recent } = stateOf(item) ?? {};
  return { rev: Number(item.rev ?? 0), since, latest: [recent].flat().at(-1) };
}
