import type { Invocation } from '../simulation/invocation.ts';
import type { Player } from '../simulation/players.ts';
import { roundOf } from '../simulation/screen.ts';
import { type StorageCall, World } from '../simulation/world.ts';
import { Club } from './club.ts';
import { isWrite, unitsOf } from './meter.ts';
import type { Row } from './report.ts';

/** Everyone shouts at every match in `classic`, so no card is won and the log of shouts grows all game. */
export async function measureFrames(): Promise<Row[]> {
  const world = await World.open({ seed: 'frames', inProcess: true });
  const work = new Map<Invocation, StorageCall[]>();
  const rounds = new Map<number | undefined, StorageCall[]>();
  let latest: StorageCall[] = [];
  world.on('storage', (call) => {
    if (call.by.name !== 'dealer') return;
    latest = work.get(call.by) ?? [];
    work.set(call.by, latest);
    latest.push(call);
  });
  world.on('discord', ({ view }) => view && rounds.set(roundOf(view), latest));
  const shouter: Player = (match, random) => (match ? 500 + Math.round(random() * 2000) : null);
  await new Club(world, 4, shouter).playSnap({ players: 4, rounds: 1000, mode: 'classic' });

  const writeUnits = (round: number): number =>
    (rounds.get(round) ?? []).filter(isWrite).reduce((units, call) => units + unitsOf(call), 0) || Number.NaN;
  const describe = (round: number): string =>
    `${rounds.get(round)?.length} storage calls, ${writeUnits(round)} write units`;
  return [
    {
      what: 'Work for round 1,000, against round 10',
      measured: describe(1000),
      baseline: describe(10),
      figure: writeUnits(1000) - writeUnits(10),
      unit: ' more',
      target: { atMost: 1 },
    },
  ];
}
