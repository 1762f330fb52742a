// An import first works out what it would write. So it can refuse before it has written anything.
import { recognize } from '../../lambda/store/item-kinds.ts';
import type { Item, Key } from '../../lambda/store/table.ts';
import { faultOf, isSame, keyName, stillIs, succeeding } from '../records/kinds.ts';
import type { Store } from '../storage/store.ts';

/** `here` is the destination. */
export type Side = 'here' | 'file';

/** With no `item`, what is `stored` is deleted. */
export type Write = { stored?: Item; item: Item } | { stored: Item; item?: undefined };

/** What becomes of a row of the file. It is `present` if the destination has all that it holds. */
export type Fate = 'added' | 'updated' | 'present' | 'erased' | 'passed over';

export interface Plan {
  /** In the order in which they are safe to make. */
  writes: Write[];
  fates: Fate[];
  /** What cannot be settled without the operator's choice of a side. */
  conflicts: string[];
  /** What is lost, by that choice or because its kind keeps what is here. */
  losses: string[];
  /** A person's mark, and the latest `/snap forget` that the plan knows of. A later one could not find its new rows. */
  forgotten?: { key: Key; at: number };
}

export function newPlan(): Plan {
  return { writes: [], fates: [], conflicts: [], losses: [] };
}

/** The item, unless it is damaged. */
export function ifSound(item: Item | undefined): Item | undefined {
  const fault = item && faultOf(item);
  if (item && fault === 'newer')
    throw new Error(`the item ${keyName(item)} is from a newer version of Snapwar`);
  return fault ? undefined : item;
}

/** Plans one row of the file, by its kind's declaration. */
export function planItem(plan: Plan, imported: Item, stored: Item | undefined, prefer?: Side): void {
  const here = ifSound(stored);
  const item = here ? merged(plan, here, imported, prefer) : imported;
  if (here && (!item || isSame({ ...item, rev: 0 }, { ...here, rev: 0 }))) {
    plan.fates.push(item ? 'present' : 'passed over');
    return;
  }
  plan.writes.push({ stored, item: succeeding(stored, item ?? imported) });
  plan.fates.push(stored ? 'updated' : 'added');
}

function merged(plan: Plan, here: Item, imported: Item, prefer?: Side): Item | null {
  if (isSame({ ...here, rev: 0 }, { ...imported, rev: 0 })) return here;
  const { ifBothHold = 'refuse', title = '' } = recognize(here)?.kind ?? {};
  const item = typeof ifBothHold === 'function' ? ifBothHold(here, imported) : null;
  if (item) return item;
  const what = `${title} (${keyName(here)})`;
  if (ifBothHold !== 'keep' && !prefer) plan.conflicts.push(`${what}: the two sides differ`);
  else plan.losses.push(`${what}: the two sides differed, and ${keptSide(prefer ?? 'here')}`);
  return prefer === 'file' ? imported : null;
}

export function keptSide(side: Side): string {
  return side === 'file' ? "the file's was taken" : 'the one here was kept';
}

/** Returns false if a bot has written one of the rows meanwhile. It stops there, since the rest may no longer fit. */
export async function carryOut(store: Store, { writes, forgotten }: Plan): Promise<boolean> {
  for (const { stored, item } of writes) {
    const isDone = await (item ? store.put(item, stillIs(stored)) : store.remove(stored, stillIs(stored)));
    if (!isDone) return false;
  }
  if (!forgotten || writes.length === 0) return true;
  return Number((await store.get(forgotten.key))?.at ?? 0) <= forgotten.at;
}
