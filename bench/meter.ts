import type { Item } from '../lambda/store/dynamo.ts';
import { TABLE } from '../lambda/store/schema.ts';
import { MEMORY_MB } from '../lib/functions.ts';
import type { StorageCall, World } from './simulation/world.ts';

/** Dollars each, in us-east-1 on arm64, with no free tier. */
const PRICES = {
  invocations: 0.2e-6,
  gbSeconds: 0.0000133334,
  writeUnits: 0.625e-6,
  readUnits: 0.125e-6,
  queueRequests: 0.4e-6,
};
/** A tick is sent, received and deleted. */
const REQUESTS_A_TICK = 3;
/** Assumed for a handler's own work, which takes no virtual time. */
const COMPUTE_MS = 10;

export type Usage = Record<keyof typeof PRICES, number>;

/** Counts what AWS would bill for a world, in an object that stays up to date. */
export function meter(world: World): Usage {
  const usage = { invocations: 0, gbSeconds: 0, writeUnits: 0, readUnits: 0, queueRequests: 0 };
  const rows = new Map<string, Item>();
  world.on('queued', () => {
    usage.queueRequests += REQUESTS_A_TICK;
  });
  world.on('invoked', ({ name, startedAt }) => {
    usage.invocations++;
    usage.gbSeconds += (MEMORY_MB[name] / 1024) * ((world.clock.now() - startedAt + COMPUTE_MS) / 1000);
  });
  world.on('storage', (call) => {
    usage[isWrite(call) ? 'writeUnits' : 'readUnits'] += unitsOf(call);
    const { Item } = call.input;
    if (!Item?.scope || !call.output) return;
    const key = `${Item.pk?.S} ${Item.sk?.S}`;
    usage.writeUnits += indexUnits(rows.get(key) ?? {}, Item);
    rows.set(key, Item);
  });
  return usage;
}

export function dollars(usage: Usage): number {
  return Object.entries(PRICES).reduce((sum, [name, price]) => sum + price * usage[name as keyof Usage], 0);
}

export function isWrite({ command }: StorageCall): boolean {
  return /^(Put|Update)/.test(command);
}

/** A write whose condition fails is billed too. */
export function unitsOf({ output }: StorageCall): number {
  return output?.ConsumedCapacity?.CapacityUnits ?? 1;
}

/** dynalite leaves indexes out. A new entry costs one unit, and one whose key changes costs two. */
function indexUnits(before: Item, after: Item): number {
  return Object.values(TABLE.indexes).reduce((units, { sortKey }) => {
    if (before[sortKey]?.N === after[sortKey]?.N) return units;
    return units + (before[sortKey] ? 2 : 1);
  }, 0);
}
