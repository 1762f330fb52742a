import { MEMORY_MB } from '../lib/functions.ts';
import { calm } from '../simulation/weather.ts';
import { World } from '../simulation/world.ts';
import { Club } from './club.ts';
import { cpuOf, describeCpu, openHostedWorld } from './hosted/hosted-world.ts';
import { type Cpu, describeEach, dollarsEach, meter, stretched, unitsOf } from './meter.ts';
import type { Row } from './report.ts';

const MEMORY_SIZES_MB = [256, MEMORY_MB.dealer, 832, 1024];
/** As many as share one start-up. */
const WARM_GAMES = 10;
const COLD_ROUNDS = 20;

/** Measures the bundles' CPU, then bills `games` with it. */
export async function measureCost(games: number): Promise<Row[]> {
  const hosted = await openHostedWorld();
  const club = new Club(hosted.world, 4);
  for (let played = 0; played < WARM_GAMES; played++) await club.playSnap();
  hosted.isAlwaysCold = true;
  await club.playSnap({ players: 4, rounds: COLD_ROUNDS });
  await hosted.close();
  return bill(games, cpuOf(hosted.runs));
}

/** Plays from lobby to stats between four honest people, and scales the bill to 1,000 games. */
async function bill(games: number, cpu: Cpu): Promise<Row[]> {
  const world = await World.open({ seed: 'cost', inProcess: true });
  const usage = meter(world);
  const calls = new Map<string | undefined, number>();
  const liveWrites: number[] = [];
  world.on('storage', (call) => {
    calls.set(call.by.interaction, (calls.get(call.by.interaction) ?? 0) + 1);
    if (call.method === 'update' && call.key?.sk === 'game') liveWrites.push(unitsOf(call));
  });
  const club = new Club(world, 4);
  for (let played = 0; played < games; played++) await club.playSnap();

  const mostCalls = club.shouts.reduce(
    (most, { interaction }) => Math.max(most, calls.get(interaction) ?? 0),
    0,
  );
  const thousand = (dealer: number): number =>
    1000 * dollarsEach(usage, games, cpu, { ...MEMORY_MB, dealer });
  return [
    {
      what: 'Storage calls for a press',
      measured: `the most of ${club.shouts.length} presses`,
      baseline: '',
      figure: mostCalls,
      unit: '',
      target: { atMost: 1 },
    },
    {
      what: 'Writes to a live game that take more than one unit',
      measured: `of ${liveWrites.length}`,
      baseline: '',
      figure: (100 * liveWrites.filter((units) => units > 1).length) / liveWrites.length,
      unit: '%',
    },
    {
      what: 'Cost of 1,000 games',
      measured: `each: ${describeEach(usage, games)}`,
      baseline: describeCpu(cpu),
      figure: thousand(MEMORY_MB.dealer),
      unit: ' USD',
      target: { atMost: 0.21 },
    },
    ...MEMORY_SIZES_MB.map((size) => ({
      what: `A cold tick at ${size} MB, estimated`,
      measured: `1,000 games: ${thousand(size).toFixed(3)} USD`,
      baseline: '',
      figure: stretched(cpu.cold.dealer, size) + waitingMsOfATick(),
      unit: ' ms',
      target: size === MEMORY_MB.dealer ? { atMost: 1300 } : undefined,
    })),
  ];
}

function waitingMsOfATick(): number {
  const fates = (['storage', 'storage', 'discord', 'queue'] as const).map(calm().fate);
  return fates.reduce((ms, { thereMs, backMs }) => ms + thereMs + backMs, 0);
}
