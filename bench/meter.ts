import { TABLE } from '../lambda/store/schema.ts';
import type { Attributes } from '../lambda/store/table.ts';
import { type FunctionName, MEMORY_MB } from '../lib/functions.ts';
import type { StorageCall, World } from '../simulation/world.ts';
import { sum } from './report.ts';

/** Dollars each, in us-east-1 on arm64, with no free tier. */
export const PRICES = {
  invocations: 0.2e-6,
  gbSeconds: 0.0000133334,
  writeUnits: 0.625e-6,
  readUnits: 0.125e-6,
  queueRequests: 0.4e-6,
};
/** A tick is sent, received and deleted. */
const REQUESTS_A_TICK = 3;
/** Lambda gives a whole core at this size, and a share of one below it. */
const MB_A_CORE = 1769;
export const GAMES_A_START_UP = 10;

/** The functions that a game runs. */
export type GameFunction = Exclude<FunctionName, 'poster'>;
export type PerFunction = Record<GameFunction, number>;

export interface Usage {
  invocations: PerFunction;
  /** Spent waiting for AWS and Discord. A handler's own work takes no virtual time. */
  waitingMs: PerFunction;
  writeUnits: number;
  readUnits: number;
  queueRequests: number;
}

/** The CPU of one invocation of each function, in ms. */
export interface Cpu {
  cold: PerFunction;
  warm: PerFunction;
}

/** Counts what AWS would bill for a world, in an object that stays up to date. */
export function meter(world: World): Usage {
  const usage = {
    invocations: { interactions: 0, dealer: 0 },
    waitingMs: { interactions: 0, dealer: 0 },
    ...{ writeUnits: 0, readUnits: 0, queueRequests: 0 },
  };
  const rows = new Map<string, Attributes>();
  world.on('queued', () => {
    usage.queueRequests += REQUESTS_A_TICK;
  });
  world.on('invoked', ({ name, startedAt }) => {
    if (name === 'poster') return;
    usage.invocations[name]++;
    usage.waitingMs[name] += world.clock.now() - startedAt;
  });
  world.on('storage', (call) => {
    usage[isWrite(call) ? 'writeUnits' : 'readUnits'] += unitsOf(call);
    const { key: { pk, sk } = {}, written, isStored } = call;
    if (!written?.scope || !isStored) return;
    const key = `${pk} ${sk}`;
    usage.writeUnits += indexUnits(rows.get(key) ?? {}, written);
    rows.set(key, written);
  });
  return usage;
}

/** How long Lambda would take over this much CPU. */
export function stretched(cpuMs: number, memoryMb: number): number {
  return cpuMs * Math.max(1, MB_A_CORE / memoryMb);
}

/** For one of the `games` that made up `usage`. */
export function dollarsEach(
  usage: Usage,
  games: number,
  cpu: Cpu,
  memoryMb: PerFunction = MEMORY_MB,
): number {
  function lambda(name: GameFunction): number {
    const cpuMs = usage.invocations[name] * cpu.warm[name] + (games / GAMES_A_START_UP) * cpu.cold[name];
    const seconds = (usage.waitingMs[name] + stretched(cpuMs, memoryMb[name])) / 1000;
    return (
      usage.invocations[name] * PRICES.invocations + seconds * (memoryMb[name] / 1024) * PRICES.gbSeconds
    );
  }
  const rest = (['writeUnits', 'readUnits', 'queueRequests'] as const).map(
    (name) => usage[name] * PRICES[name],
  );
  return sum([lambda('interactions'), lambda('dealer'), ...rest]) / games;
}

export function describeEach(
  { invocations, writeUnits, readUnits, queueRequests }: Usage,
  games: number,
): string {
  const amounts = {
    answers: invocations.interactions,
    ticks: invocations.dealer,
    writeUnits,
    readUnits,
    queueRequests,
  };
  return Object.entries(amounts)
    .map(([name, amount]) => `${(amount / games).toFixed(1)} ${name}`)
    .join(', ');
}

export function isWrite({ written }: StorageCall): boolean {
  return written !== undefined;
}

/** A write whose condition fails is billed too. */
export function unitsOf({ units }: StorageCall): number {
  return units ?? 1;
}

/** dynalite leaves indexes out. A new entry costs one unit, and one whose key changes costs two. */
function indexUnits(before: Attributes, after: Attributes): number {
  return Object.values(TABLE.indexes).reduce((units, { sortKey }) => {
    if (before[sortKey] === after[sortKey]) return units;
    return units + (before[sortKey] !== undefined ? 2 : 1);
  }, 0);
}
