import { GAMES } from '../../lambda/games/list.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import type { RecordStore } from '../../lambda/referee/ports.ts';
import { forget } from '../../lambda/referee/stats.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import { inflate, read } from '../../lambda/store/items.ts';
import { recordStore } from '../../lambda/store/record-store.ts';
import type { Item, Table } from '../../lambda/store/table.ts';

/** What outlasts a game, by its keys. Nothing else is exported. */
const KINDS = {
  replay: { pk: /^replay#/, sk: /^replay$/ },
  stats: { pk: /^player#/, sk: /^stats#/ },
  list: { pk: /^player#/, sk: /^list#/ },
  forgotten: { pk: /^player#/, sk: /^forgotten$/ },
  season: { pk: /^server#/, sk: /^season$/ },
  settings: { pk: /^server#/, sk: /^settings$/ },
};

type Kind = keyof typeof KINDS;

export function kindOf({ pk, sk }: Item): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].pk.test(pk) && KINDS[kind].sk.test(sk));
}

/** An item's packed state, unless it has none that can be read. */
export function stateOf(item: Item): Record<string, unknown> | undefined {
  try {
    return item.state ? JSON.parse(inflate(item)) : undefined;
  } catch {
    return undefined;
  }
}

export function recordsIn(table: Table): RecordStore {
  return recordStore(table, systemClock, GAMES);
}

/** Does what `/snap forget` does. */
export function forgetIn(table: Table, user: string, at: number): Promise<void> {
  return forget(recordsIn(table), user, at);
}

export function checkRecord(item: Item): void {
  read(item, () => recognize(item)?.kind.check(item, GAMES));
}
