import { DAY_MS } from '../lambda/calendar.ts';
import { MEMORY_MB } from '../lib/functions.ts';
import { Sweeps } from '../simulation/sweeps.ts';
import { World } from '../simulation/world.ts';
import { AS_MANAGER } from '../standin/interaction-payload.ts';
import { PLACE } from './club.ts';
import { playDays } from './dailies.ts';
import { openHostedWorld } from './hosted/hosted-world.ts';
import { meter, PRICES, stretched } from './meter.ts';
import { median, type Row, sum } from './report.ts';

const DAYS = 30;
const HOUR_MS = 3_600_000;
const SWEEPS_A_MONTH = DAYS * 24 * 60;
/** Lambda replaces an environment every few hours, however busy it is. */
const COLD_STARTS_A_MONTH = DAYS * 12;
/** KMS bills each reading of the token. */
const DECRYPT_DOLLARS = 3e-6;
/** DynamoDB bills this for a query that finds nothing, and dynalite bills nothing. */
const LEAST_READ_UNITS = 0.5;
const CPU_SAMPLES = 7;
const ADMIN = { id: '1', name: 'Ada', permissions: AS_MANAGER };

type Cpu = Record<'cold' | 'idle' | 'posting', number>;

/** What AWS would bill for one sweep. */
interface Bill {
  waitingMs: number;
  readUnits: number;
  writeUnits: number;
}

/** One server in which ten people play the daily every day. Each of its posts has a sweep to itself. */
export async function measurePostCosts(): Promise<Row[]> {
  const cpu = await measureCpu();
  const world = await World.open({ seed: 'posts', inProcess: true });
  const { clock } = world;
  const sweeps = await turnOn(world);
  const usage = meter(world);
  let notedGames = 0;
  world.on('storage', ({ by, key }) => by.name === 'interactions' && key?.sk === 'posts' && notedGames++);

  async function billSweep(at: number): Promise<Bill> {
    await clock.run(at - clock.now());
    const { readUnits, writeUnits } = usage;
    await clock.finish(sweeps.sweep());
    const units = {
      readUnits: Math.max(LEAST_READ_UNITS, usage.readUnits - readUnits),
      writeUnits: usage.writeUnits - writeUnits,
    };
    return { waitingMs: clock.now() - at, ...units };
  }

  const bills: Bill[] = [];
  for (let day = 0; day < DAYS; day++) {
    await playDays(world, 1);
    const midnight = clock.now();
    for (const hour of [9, 20]) bills.push(await billSweep(midnight + hour * HOUR_MS));
  }
  const idle = await billSweep(clock.now());
  const posts = bills.filter(({ writeUnits }) => writeUnits > 0);
  const total = (part: keyof Bill): number => sum(posts.map((bill) => bill[part]));
  const month =
    sum(posts.map((bill) => dollars(bill, cpu.posting) + DECRYPT_DOLLARS)) + notedGames * PRICES.writeUnits;
  const coldStarts = COLD_STARTS_A_MONTH * lambdaDollars(0, cpu.cold);
  return [
    {
      what: "Cost of a server's month of posts",
      measured: `${posts.length} posts, ${total('readUnits')} read units, ${total('writeUnits')} write units, and ${notedGames} games noted`,
      baseline: `${cpu.posting.toFixed(1)} ms of CPU a post`,
      figure: month,
      unit: ' USD',
    },
    {
      what: 'Cost of a month of sweeps at rest, without their logs and alarm',
      measured: `${SWEEPS_A_MONTH} sweeps of ${idle.readUnits} read units, and ${COLD_STARTS_A_MONTH} cold starts`,
      baseline: `${cpu.idle.toFixed(1)} ms of CPU warm, ${cpu.cold.toFixed(0)} ms cold`,
      figure: SWEEPS_A_MONTH * dollars(idle, cpu.idle) + coldStarts,
      unit: ' USD',
    },
  ];
}

async function turnOn(world: World): Promise<Sweeps> {
  const sweeps = new Sweeps(world);
  const options = { hour: 9, party: 'friday', 'party-hour': 20 };
  await world.clock.finish(
    world.discord.command(ADMIN, PLACE, { name: 'snap', subcommand: 'posts', options }),
  );
  await world.clock.run(10_000);
  return sweeps;
}

/** Of the poster's own bundle. */
async function measureCpu(): Promise<Cpu> {
  const hosted = await openHostedWorld();
  const { world, runs } = hosted;
  await hosted.unmeasured(async () => void (await turnOn(world)));
  const samples: Record<keyof Cpu, number[]> = { cold: [], idle: [], posting: [] };
  async function sample(name: keyof Cpu): Promise<void> {
    await hosted.sweep();
    samples[name].push(runs.at(-1)?.cpuMs ?? Number.NaN);
  }
  await sample('cold');
  for (let day = 0; day < CPU_SAMPLES; day++) {
    await hosted.unmeasured(() => playDays(world, 1));
    await sample('idle');
    await world.clock.run(9 * HOUR_MS - (world.clock.now() % DAY_MS));
    await sample('posting');
  }
  await hosted.close();
  return { cold: median(samples.cold), idle: median(samples.idle), posting: median(samples.posting) };
}

function dollars({ waitingMs, readUnits, writeUnits }: Bill, cpuMs: number): number {
  const storage = readUnits * PRICES.readUnits + writeUnits * PRICES.writeUnits;
  return PRICES.invocations + lambdaDollars(waitingMs, cpuMs) + storage;
}

function lambdaDollars(waitingMs: number, cpuMs: number): number {
  const seconds = (waitingMs + stretched(cpuMs, MEMORY_MB.poster)) / 1000;
  return seconds * (MEMORY_MB.poster / 1024) * PRICES.gbSeconds;
}
