import { performance } from 'node:perf_hooks';

/** Any machine can deal this many, so on a small bot a passing rush of work never turns a game away. */
const ALWAYS_CARRIED_GAMES = 50;
/** The share of its time that the answering thread may work. Answers queue up quickly past this. */
const MOST_BUSY = 0.7;
/** A call to the database that takes this long has waited behind many others, and an answer makes several. */
const SLOWEST_CALL_MS = 150;
const SAMPLE_MS = 250;
/** Each sample counts for this much, so the gauges follow about the last two seconds. */
const WEIGHT = 1 / 8;

interface Sources {
  /** How many games are being dealt. */
  games(): number;
  /** Makes one small call to the database. */
  probe(): Promise<unknown>;
}

export interface OverloadGauge {
  isOverloaded(): boolean;
  close(): void;
}

/** Measures what this machine can carry, which no fixed limit would suit. It goes by real time, whatever the bot's. */
export function overloadGauge({ games, probe }: Sources): OverloadGauge {
  let last = performance.eventLoopUtilization();
  let [busy, callMs] = [0, 0];

  async function sample(): Promise<void> {
    const { utilization, idle, active } = performance.eventLoopUtilization(last);
    last = performance.eventLoopUtilization();
    // A thread that is too busy to take its samples on time must not be slower to show it.
    busy += (utilization - busy) * Math.min(1, (WEIGHT * (idle + active)) / SAMPLE_MS);
    if (games() < ALWAYS_CARRIED_GAMES) return;
    const start = performance.now();
    await probe().catch(() => {});
    callMs += (performance.now() - start - callMs) * WEIGHT;
  }

  const timer = setInterval(sample, SAMPLE_MS).unref();
  return {
    isOverloaded: () => games() >= ALWAYS_CARRIED_GAMES && (busy > MOST_BUSY || callMs > SLOWEST_CALL_MS),
    close: () => clearInterval(timer),
  };
}
