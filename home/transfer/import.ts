import type { ListRules } from '../../lambda/referee/records.ts';
import { readListRules } from '../../lambda/store/server-store.ts';
import type { Item } from '../../lambda/store/table.ts';
import { byKey, keyName, ownersOf } from '../records/kinds.ts';
import { isStats } from '../records/stats.ts';
import { eachItem, type Store } from '../storage/store.ts';
import { carryOut, type Fate, ifSound, newPlan, type Plan, planItem, type Side } from './plan.ts';
import { type Circumstances, planPerson } from './plan-person.ts';
import { hasMoreRules } from './plan-resets.ts';

const PLAYER = 'player#';
const MAX_ATTEMPTS = 8;

/** The destination, and a store that holds the file's rows. */
export interface Sides extends Record<Side, Store> {
  /** By user id, the latest `/snap forget` here. It includes those whose marks have expired. */
  forgets?: Map<string, number>;
}

export interface Imported {
  /** How many of the file's rows met each fate. */
  counts: Record<Fate, number>;
  conflicts: string[];
  losses: string[];
}

/** Plans one part of the import. For a retry, it reads the destination again. */
type Planner = (isRetry?: boolean) => Promise<Plan>;

interface Person {
  pk: string;
  /** Those in the file. */
  rows: Item[];
}

/** Works out what an import would do, and writes nothing. `onProgress` counts the file's rows. */
export async function planImport(
  sides: Sides,
  prefer?: Side,
  onProgress?: (rows: number) => void,
): Promise<Imported> {
  const counts = { added: 0, updated: 0, present: 0, erased: 0, 'passed over': 0 };
  const imported: Imported = { counts, conflicts: [], losses: [] };
  let rows = 0;
  for await (const planners of batchesOf(sides, prefer)) {
    for (const { fates, conflicts, losses } of await Promise.all(planners.map((plan) => plan()))) {
      for (const fate of fates) counts[fate]++;
      rows += fates.length;
      imported.conflicts.push(...conflicts);
      imported.losses.push(...losses);
    }
    onProgress?.(rows);
  }
  return imported;
}

/** Makes an import that has no conflicts. It is safe to repeat, and a bot may be running on the destination. */
export async function makeImport(
  sides: Sides,
  prefer?: Side,
  onProgress?: (rows: number) => void,
): Promise<void> {
  let rows = 0;
  for await (const planners of batchesOf(sides, prefer)) {
    for (const { fates } of await Promise.all(planners.map((plan) => settle(sides.here, plan))))
      rows += fates.length;
    onProgress?.(rows);
  }
}

/** Plans again if a bot has counted a game, or erased someone, meanwhile. */
export async function settle(store: Store, planner: Planner): Promise<Plan> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const plan = await planner(attempt > 0);
    if (plan.conflicts.length > 0) throw new Error(`after a game that ended meanwhile, ${plan.conflicts[0]}`);
    if (await carryOut(store, plan)) return plan;
  }
  throw new Error('a row kept changing');
}

/** People come first, since their standings must be settled before a server's later season hides them. */
async function* batchesOf(sides: Sides, prefer?: Side): AsyncGenerator<Planner[]> {
  const { here, file, forgets } = sides;
  const circumstances: Circumstances = { prefer, rulesOf: rulesIn(sides) };
  for await (const people of inBatches(peopleIn(sides, circumstances), here.writesAtOnce)) {
    yield people.map(({ pk, rows }) => async () => {
      const forgottenAt = forgets?.get(pk.slice(PLAYER.length));
      return planPerson({ here: await here.query(pk), file: rows }, { ...circumstances, forgottenAt });
    });
  }
  for await (const items of inBatches(sharedItemsIn(file), here.writesAtOnce)) {
    const stored = await byKey(here, items);
    yield items.map((item) => async (isRetry) => {
      const plan = newPlan();
      planItem(plan, item, (isRetry ? await here.get(item) : stored.get(keyName(item))) ?? undefined, prefer);
      return plan;
    });
  }
}

/** The file's people with their rows, and anyone else here on whom a reset or a bar in the file bears. */
async function* peopleIn({ here, file }: Sides, { rulesOf }: Circumstances): AsyncGenerator<Person> {
  const seen = new Set<string>();
  let person: Person | undefined;
  for await (const item of eachItem(file, { prefix: PLAYER })) {
    if (item.pk !== person?.pk) {
      if (person) yield person;
      person = { pk: item.pk, rows: [] };
      seen.add(item.pk);
    }
    person.rows.push(item);
  }
  if (person) yield person;

  const changed = new Set<string | undefined>();
  for await (const item of eachItem(file, { sk: 'season' })) {
    const { server = '' } = ownersOf(item);
    const { here: ours, file: theirs } = await rulesOf(server);
    if (hasMoreRules(theirs, ours)) changed.add(server);
  }
  if (changed.size === 0) return;
  for await (const item of eachItem(here, { prefix: PLAYER })) {
    if (!isStats(item) || !changed.has(ownersOf(item).server) || seen.has(item.pk)) continue;
    seen.add(item.pk);
    yield { pk: item.pk, rows: [] };
  }
}

async function* sharedItemsIn(file: Store): AsyncGenerator<Item> {
  for await (const item of eachItem(file)) if (!item.pk.startsWith(PLAYER)) yield item;
}

/** Each server's rules are read once. */
export function rulesIn({ here, file }: Sides): Circumstances['rulesOf'] {
  const known = new Map<string, ReturnType<Circumstances['rulesOf']>>();
  const read = async (store: Store, server: string): Promise<ListRules> =>
    readListRules(ifSound((await store.get({ pk: `server#${server}`, sk: 'season' })) ?? undefined) ?? null);
  const readBoth = async (server: string): Promise<Record<Side, ListRules>> => ({
    here: await read(here, server),
    file: await read(file, server),
  });
  return (server) => {
    const rules = known.get(server) ?? readBoth(server);
    known.set(server, rules);
    return rules;
  };
}

async function* inBatches<Part>(parts: AsyncIterable<Part>, size: number): AsyncGenerator<Part[]> {
  let batch: Part[] = [];
  for await (const part of parts) {
    if (batch.push(part) < size) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
