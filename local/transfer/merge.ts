import { GAMES } from '../../lambda/games/list.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { skipUnreadable } from '../../lambda/referee/ports.ts';
import { forget } from '../../lambda/referee/stats.ts';
import { type Database, type Dynamo, dynamo, type Item } from '../../lambda/store/dynamo.ts';
import { inflate, keyOf } from '../../lambda/store/items.ts';
import { recordStore } from '../../lambda/store/record-store.ts';
import { kindOf } from './records.ts';

/** What became of the file's rows. */
export interface Tally {
  added: number;
  /** The destination has the row, or a later one in its place. */
  present: number;
  forgotten: number;
}

/** Adds the rows of one replay, server or player to the destination. */
export async function mergePartition(database: Database, items: Item[], tally: Tally): Promise<void> {
  const db = dynamo(database, systemClock, new AbortController().signal);
  const pk = items[0]?.pk?.S ?? '';
  if (pk.startsWith('player#')) return mergePlayer(db, pk, items, tally);
  for (const item of items) tally[await (kindOf(item) === 'season' ? addIfLater : add)(db, item)]++;
}

async function mergePlayer(db: Dynamo, pk: string, items: Item[], tally: Tally): Promise<void> {
  const storedMark = async (): Promise<number> => timeOfMark(await db.get(keyOf(pk, 'forgotten')));
  const mark = items.find((item) => kindOf(item) === 'forgotten') ?? null;
  // Once a mark has expired, the player's new rows no longer say that they came after it, so it would erase them.
  const isLive = db.isLive(mark);
  if (mark) tally[isLive ? await addIfLater(db, mark) : 'forgotten']++;
  const storedAt = await storedMark();
  const forgottenAt = Math.max(storedAt, timeOfMark(mark));

  // What becomes of the leaderboard rows of each scope: they hold the name, and follow their stats row.
  const lists = new Map<string, 'add' | 'present' | 'forgotten'>();
  for (const row of items.filter((item) => kindOf(item) === 'stats')) {
    const state = JSON.parse(inflate(row));
    const fate = state.forgottenAt < forgottenAt ? 'forgotten' : await add(db, row);
    tally[fate]++;
    if (fate === 'forgotten' || state.name === null) continue;
    lists.set(scopeOf(row), fate === 'added' || (await isStored(db, row)) ? 'add' : 'present');
  }
  for (const row of items.filter((item) => kindOf(item) === 'list')) {
    const fate = lists.get(scopeOf(row)) ?? 'forgotten';
    tally[fate === 'add' ? await add(db, row) : fate]++;
  }

  // The file's mark erases the destination's older rows, and so does one that a live bot has written meanwhile.
  const latestAt = await storedMark();
  if (isLive || latestAt > storedAt) {
    await forget(recordStore(db, systemClock, GAMES), pk.slice('player#'.length), latestAt).catch(
      skipUnreadable,
    );
  }
}

async function add(db: Dynamo, Item: Item): Promise<'added' | 'present'> {
  return (await db.put({ Item, ConditionExpression: 'attribute_not_exists(pk)' })) ? 'added' : 'present';
}

/** A forget mark or a season gives way to a later one. */
async function addIfLater(db: Dynamo, Item: Item): Promise<'added' | 'present'> {
  const isAdded = await db.put({
    Item,
    ConditionExpression: 'attribute_not_exists(pk) OR #at < :at',
    ExpressionAttributeNames: { '#at': 'at' },
    ExpressionAttributeValues: { ':at': { N: String(timeOfMark(Item)) } },
  });
  return isAdded ? 'added' : 'present';
}

async function isStored(db: Dynamo, { pk, sk, state }: Item): Promise<boolean> {
  const stored = (await db.get(keyOf(pk?.S ?? '', sk?.S ?? '')))?.state?.B;
  return !!stored && !!state?.B && Buffer.compare(stored, state.B) === 0;
}

function timeOfMark(mark: Item | null): number {
  return Number(mark?.at?.N ?? 0);
}

function scopeOf({ sk }: Item): string {
  return sk?.S?.split('#')[1] ?? '';
}
