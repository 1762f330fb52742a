import * as v from 'valibot';
import { count } from '../door/stored.ts';
import type { Annals } from '../referee/annals.ts';
import type { AnnalsStore } from '../referee/records.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import { newItem, read } from './items.ts';
import { type Item, type Table, unsavedSince } from './table.ts';

const storedAnnals = v.object({
  rev: count,
  days: v.array(count),
  firstStreak: count,
  settled: count,
  crowning: v.optional(v.object({ month: count, at: count, users: v.array(v.string()) })),
});

const annalsKey = keyShape('server#<server>', 'annals');

export const ANNALS_ITEMS: ItemKind[] = [
  {
    key: annalsKey,
    title: "A server's streak, and a month that is being settled",
    check: readAnnals,
    exported: true,
    ifBothHold: laterAnnals,
    onErasure: 'scrub',
  },
];

export function annalsStore(db: Table): AnnalsStore {
  return {
    loadAnnals: async (scope) => readAnnals(await db.get(annalsKey(scope))),

    saveAnnals: (scope, { rev, crowning, ...annals }) =>
      db.put(
        newItem(annalsKey(scope), { ...annals, crowning: crowning && { ...crowning }, rev: rev + 1 }),
        unsavedSince(rev),
      ),
  };
}

function readAnnals(item: Item | null): Annals {
  return item
    ? read(item, () => v.parse(storedAnnals, item))
    : { rev: 0, days: [], firstStreak: 1, settled: 0 };
}

/** The side that has settled more months stands, so that none is settled twice. Next comes the later day. */
function laterAnnals(here: Item, imported: Item): Item {
  const [ours, theirs] = [readAnnals(here), readAnnals(imported)];
  const lead = theirs.settled - ours.settled || (theirs.days.at(-1) ?? 0) - (ours.days.at(-1) ?? 0);
  return lead > 0 ? imported : here;
}
