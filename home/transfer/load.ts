// An export becomes a database of its own before anything is done with it. So all of it has been checked by then.
import { recognize } from '../../lambda/store/item-kinds.ts';
import { FORMAT } from '../../lambda/store/items.ts';
import type { Item } from '../../lambda/store/table.ts';
import { eraseNamesInGames, erasePeople, itemsOfServers, removeAll } from '../records/erase.ts';
import { NOBODY } from '../records/ids.ts';
import { faultOf } from '../records/kinds.ts';
import { forgetIn } from '../records/stats.ts';
import type { Erasure } from '../storage/erasure-log.ts';
import { itemFromJson } from '../storage/item-json.ts';
import { buildStore, type Line } from '../storage/sqlite/store.ts';
import type { Store } from '../storage/store.ts';
import { BadFile, type NumberedLine, readExport } from './export-file.ts';
import { rulesIn, settle } from './import.ts';
import { planPerson } from './plan-person.ts';

export interface Loaded {
  store: Store;
  rows: number;
  /** When the export was made, if it says. */
  at?: number;
}

interface Options {
  /** Without it, the database is in a file with no name. */
  into?: string;
  /** An export checked each row as it wrote it, and its checksum vouches for them since. This decodes them again. */
  decodesRows?: boolean;
  onProgress?(done: number): void;
}

export async function loadExport(
  path: string,
  { into, decodesRows, onProgress }: Options = {},
): Promise<Loaded> {
  const { at, pages } = await readExport(path, onProgress);
  let rows = 0;
  async function* checked(): AsyncGenerator<Line[]> {
    let fault: string | undefined;
    for await (const lines of pages) {
      for (const line of lines) fault ??= faultIn(line, decodesRows);
      rows += lines.length;
      yield lines;
    }
    // Damage to the file is the better explanation, and shows only at its end.
    if (fault) throw new BadFile(fault);
  }
  return { store: await buildStore(checked(), into), rows, at };
}

function faultIn({ json, raw, number }: NumberedLine, decodesRows = false): string | undefined {
  const fault = (what: string): string => `cannot be used: at line ${number}, ${what}`;
  if (Number(raw.format?.N) > FORMAT) return fault('a row is from a newer version of Snapwar');
  if (!recognize({ pk: raw.pk.S, sk: raw.sk.S })) return fault('this Snapwar does not know that kind of row');
  if (!decodesRows) return undefined;
  const item = itemFromJson(json);
  return !item || faultOf(item) ? fault('a row is damaged') : undefined;
}

/**
 * Erases from a loaded export the servers, ids and names that have been erased from its destination since, and
 * counts those. The stats of someone who used `/snap forget` are left to `applyForgets`, or to an import's plan.
 */
export async function applyErasures(
  { store, at: exportedAt = 0 }: Loaded,
  erasures: Erasure[],
): Promise<number> {
  const later = erasures.filter(({ id, at }) => at >= exportedAt && id !== NOBODY.id);
  const laterOf = (what: Erasure['what']): Erasure[] => later.filter((erasure) => erasure.what === what);
  // A mute never expires, and `/snap forget` lifts it so that their id does not stay.
  await removeAll(
    store,
    laterOf('forget').map(({ id }) => ({ pk: `player#${id}`, sk: 'muted' })),
  );
  await eraseNamesInGames(store, laterOf('forget'));
  await erasePeople(store, laterOf('player'));
  await removeAll(
    store,
    await itemsOfServers(
      store,
      laterOf('server').map(({ id }) => id),
    ),
  );
  return new Set(later.map(({ id }) => id)).size;
}

/** An export from another machine can be later than a forget and not know of it, so each one is applied. */
export async function applyForgets(
  { store, at: exportedAt = 0 }: Loaded,
  erasures: Erasure[],
): Promise<void> {
  const forgets = erasures.filter(({ what }) => what === 'forget');
  const circumstances = { rulesOf: rulesIn({ here: store, file: store }), prefer: 'file' } as const;
  async function apply({ id, at }: Erasure): Promise<void> {
    const rows = (): Promise<Item[]> => store.query(`player#${id}`);
    await settle(store, async () =>
      planPerson({ here: await rows(), file: [] }, { ...circumstances, forgottenAt: at }),
    );
    if (at >= exportedAt) await forgetIn(store, id, at);
  }
  for (let first = 0; first < forgets.length; first += store.writesAtOnce)
    await Promise.all(forgets.slice(first, first + store.writesAtOnce).map(apply));
}
