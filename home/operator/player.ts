import { counted } from '../../core/text/wording.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import type { Item } from '../../lambda/store/table.ts';
import { printLines, type Terminal } from '../../machine/terminal.ts';
import type { NamedStore, StoreFlags } from '../database.ts';
import { erasePeople, keptBecause } from '../records/erase.ts';
import { holdsId } from '../records/ids.ts';
import { ownersOf } from '../records/kinds.ts';
import { isStats } from '../records/stats.ts';
import { erasureLog, logErasures, readErasures } from '../storage/erasure-log.ts';
import { eachItem, type ScanOptions } from '../storage/store.ts';
import { withStore } from './command.ts';
import { describeItems } from './person-report.ts';
import { when } from './words.ts';

export async function runPlayer(
  user: string,
  flags: StoreFlags & { erase?: boolean },
  terminal: Terminal = process,
): Promise<void> {
  const lines = await withStore(flags, flags.erase ? 'write' : 'look', terminal, async (store, scanning) => {
    const items = await itemsHolding(store, user, scanning);
    return flags.erase ? erase(store, user, items, flags, scanning) : describe(store, user, items, flags);
  });
  await printLines(terminal, lines);
}

async function itemsHolding(store: NamedStore, user: string, scanning: ScanOptions): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of eachItem(store, scanning)) {
    const { server, game } = ownersOf(item);
    if (user === server || user === game)
      throw new Error(
        `${user} is the id of a ${user === server ? 'server or a conversation' : 'game'}, not of a person`,
      );
    if (holdsId(item, user)) items.push(item);
  }
  return items;
}

async function describe(
  store: NamedStore,
  user: string,
  items: Item[],
  { data, table }: StoreFlags,
): Promise<string[]> {
  const sections = await describeItems(store, items, user);
  const erasure = table ? undefined : (await readErasures(data)).findLast(({ id }) => id === user);
  if (erasure)
    sections.push([
      'A note beside the backups, so that restoring one does not bring them back',
      `  - erased ${when(erasure.at)}`,
    ]);
  if (sections.length === 0) return [`Nothing is held on ${user}.`];
  return [
    `What is held on ${user}, as of ${when(systemClock.now())}`,
    ...sections.flatMap((lines) => ['', ...lines]),
  ];
}

async function erase(
  store: NamedStore,
  user: string,
  items: Item[],
  flags: StoreFlags,
  scanning: ScanOptions,
): Promise<string[]> {
  if (items.length === 0) throw new Error(`nothing is held on ${user}, so nothing was erased: check the id`);
  const erasure = { what: 'player', id: user, at: systemClock.now() } as const;
  if (!flags.table) await logErasures(flags.data, [erasure]);
  await erasePeople(store, [erasure], scanning);
  const kept = [...(await store.query(`player#${user}`)), ...items].filter(keptBecause);
  const erased = items.filter((item) => !keptBecause(item));
  const places = erased.filter((item) => isStats(item) && !item.expires).length;
  const reasons = new Set(
    kept.map((item) => `  - ${recognize(item)?.kind.title}, since ${keptBecause(item)}.`),
  );
  return [
    `Erased ${user} from ${counted(erased.length, 'row')}, with their stats in ${counted(places, 'place')}. Their id stays in:`,
    ...reasons,
    flags.table
      ? '  - Earlier exports, and point-in-time recovery.'
      : `  - Earlier exports and backups, and ${erasureLog(flags.data)}, which keeps them out of any restore.`,
  ];
}
