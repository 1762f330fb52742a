import { systemClock } from '../../lambda/referee/clock.ts';
import { skipUnreadable } from '../../lambda/referee/ports.ts';
import { resetStanding } from '../../lambda/referee/stats.ts';
import { inflate, isLive } from '../../lambda/store/items.ts';
import { readListRules } from '../../lambda/store/server-store.ts';
import { IS_NEW, type Item, type Key } from '../../lambda/store/table.ts';
import type { Store } from '../storage/store.ts';
import { forgetIn, kindOf, recordsIn } from './records.ts';

const PLAYER = 'player#';

/** What became of a row of the file. A later mark or season in its place counts as `present`. */
type Fate = 'added' | 'present' | 'forgotten';
export type ImportCounts = Record<Fate, number>;

/** Finds the item that has this key. */
type Stored = (key: Key) => Item | null;

interface Destination {
  db: Store;
  /** What it held before this batch. */
  stored: Stored;
}

/** Adds a batch of rows to the destination. Every write is conditional, since a bot may be running on it. */
export async function merge(db: Store, batch: Item[], counts: ImportCounts): Promise<void> {
  const partitions = new Map<string, Item[]>();
  for (const item of batch) partitions.set(item.pk, [...(partitions.get(item.pk) ?? []), item]);
  const players = [...partitions.keys()].filter((pk) => pk.startsWith(PLAYER));
  const to = { db, stored: await readStored(db, [...batch, ...players.map(markKey)]) };
  const rowsOf = (pk: string): Item[] => partitions.get(pk) ?? [];
  const fates = await Promise.all([
    ...players.map((pk) => addPlayer(to, pk, rowsOf(pk))),
    ...batch
      .filter(({ pk }) => !pk.startsWith(PLAYER))
      .map((item) => (kindOf(item) === 'season' ? addSeason : add)(to, item)),
  ]);
  for (const fate of fates.flat()) counts[fate]++;

  // The file's mark erases the destination's older rows, and so does one that a bot has written meanwhile.
  const storedNow = await readStored(db, players.map(markKey));
  for (const pk of players) {
    const at = timeOf(storedNow(markKey(pk)));
    if (isLive(markIn(rowsOf(pk)), systemClock) || at > timeOf(to.stored(markKey(pk)))) {
      await forgetIn(db, pk.slice(PLAYER.length), at).catch(skipUnreadable);
    }
  }
}

async function readStored(db: Store, keys: Key[]): Promise<Stored> {
  const idOf = ({ pk, sk }: Key): string => `${pk} ${sk}`;
  const items = await db.getMany([...new Map(keys.map((key) => [idOf(key), key])).values()]);
  const found = new Map(items.map((item) => [idOf(item), item]));
  return (key) => found.get(idOf(key)) ?? null;
}

async function addPlayer(to: Destination, pk: string, rows: Item[]): Promise<Fate[]> {
  const fates: Fate[] = [];
  const mark = markIn(rows);
  // Rows made after a mark has expired do not say that they came after it, so it would erase them.
  if (mark) fates.push(isLive(mark, systemClock) ? await addIfLater(to, mark) : 'forgotten');
  const forgottenAt = Math.max(timeOf(mark), timeOf(to.stored(markKey(pk))));

  // A leaderboard's row is derived from the stats row of its scope, and so follows it.
  const listsIn = new Map<string, 'follow' | 'present'>();
  for (const row of rows.filter((item) => kindOf(item) === 'stats')) {
    const state = JSON.parse(inflate(row));
    const fate = state.forgottenAt < forgottenAt ? 'forgotten' : await add(to, row);
    fates.push(fate);
    if (fate === 'forgotten' || state.name === null) continue;
    listsIn.set(scopeOf(row), fate === 'added' || hasSameState(row, to.stored(row)) ? 'follow' : 'present');
  }
  for (const row of rows.filter((item) => kindOf(item) === 'list')) {
    const fate = listsIn.get(scopeOf(row)) ?? 'forgotten';
    fates.push(fate === 'follow' ? await add(to, row) : fate);
  }
  return fates;
}

async function add({ db, stored }: Destination, Item: Item): Promise<Fate> {
  const isAdded = !stored(Item) && (await db.put(Item, IS_NEW));
  return isAdded ? 'added' : 'present';
}

/** The later season stands, and whoever either side has barred is barred. */
async function addSeason(to: Destination, item: Item): Promise<Fate> {
  const records = recordsIn(to.db);
  const scope = item.pk.slice('server#'.length);
  const [theirs, ours] = [readListRules(item), readListRules(to.stored(item))];
  const newlyBarred = theirs.barred.filter((user) => !ours.barred.includes(user));
  for (const user of newlyBarred) {
    const stats = await records.loadStats(user, scope).catch(skipUnreadable);
    if (Object.keys(stats?.standings ?? {}).length > 0)
      await resetStanding(records, user, scope, systemClock.now());
  }
  if ((await add(to, item)) === 'added') return 'added';
  await records.startSeason(scope, theirs.season);
  for (const user of newlyBarred) await records.bar(scope, user);
  return theirs.season > ours.season || newlyBarred.length > 0 ? 'added' : 'present';
}

/** A forget mark gives way to a later one. */
async function addIfLater({ db }: Destination, Item: Item): Promise<Fate> {
  const isAdded = await db.put(Item, { any: [IS_NEW, ['at', '<', timeOf(Item)]] });
  return isAdded ? 'added' : 'present';
}

function hasSameState(row: Item, other: Item | null): boolean {
  return other?.state instanceof Uint8Array && Buffer.compare(row.state as Uint8Array, other.state) === 0;
}

function markIn(rows: Item[]): Item | null {
  return rows.find((item) => kindOf(item) === 'forgotten') ?? null;
}

function markKey(pk: string): Key {
  return { pk, sk: 'forgotten' };
}

function timeOf(mark: Item | null): number {
  return Number(mark?.at ?? 0);
}

function scopeOf({ sk }: Item): string {
  return sk.split('#')[1] ?? '';
}
