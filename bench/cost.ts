import { seededRandom } from '../core/cards/random.ts';
import { dollars, isWrite, meter, unitsOf } from './meter.ts';
import { honest, type Player } from './players.ts';
import type { Row } from './report.ts';
import { guests, type Shouted, watchFlips } from './simulation/audience.ts';
import type { Invocation } from './simulation/invocation.ts';
import { roundOf } from './simulation/screen.ts';
import { seatTable } from './simulation/table.ts';
import { type StorageCall, World } from './simulation/world.ts';

const PLACE = { channel: '1234567890123456789', guild: '987654321098765432' };
const DAY_MS = 86_400_000;

/** Plays `games` from lobby to stats between four honest people, and scales the bill to 1,000. */
export async function measureCost(games: number): Promise<Row[]> {
  const world = await World.open({ seed: 'cost' });
  const usage = meter(world);
  const calls = new Map<string | undefined, number>();
  world.on('storage', ({ by }) => calls.set(by.interaction, (calls.get(by.interaction) ?? 0) + 1));
  const shouts = await play(world, honest(1300), games, { players: 4, rounds: 200 });
  const each = Object.entries(usage).map(([name, used]) => `${(used / games).toFixed(1)} ${name}`);
  const mostCalls = shouts.reduce((most, { interaction }) => Math.max(most, calls.get(interaction) ?? 0), 0);
  return [
    {
      what: 'Storage calls for a press',
      measured: `the most of ${shouts.length} presses`,
      baseline: '',
      figure: mostCalls,
      unit: '',
      target: { atMost: 1 },
    },
    {
      what: 'Cost of 1,000 games',
      measured: `each: ${each.join(', ')}`,
      baseline: '',
      figure: (dollars(usage) * 1000) / games,
      unit: ' USD',
      target: { atMost: 0.2 },
    },
  ];
}

/** Everyone shouts at every match in `classic`, so no card is won and the log of shouts grows all game. */
export async function measureFrames(): Promise<Row[]> {
  const world = await World.open({ seed: 'frames' });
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
  await play(world, shouter, 1, { players: 4, rounds: 1000, mode: 'classic' });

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

async function play(
  world: World,
  player: Player,
  games: number,
  options: Record<string, string | number>,
): Promise<Shouted[]> {
  const { clock, discord } = world;
  const people = guests(Array(4).fill(player));
  const shouts = watchFlips(world, () => people, seededRandom('shouts'));
  for (let played = 0; played < games; played++) {
    const board = await clock.finish(seatTable(discord, PLACE, people, options));
    await clock.runUntil(() => clock.isIdle, DAY_MS);
    if (discord.messages(PLACE.channel).at(0)?.embeds[0]?.title !== 'Game over')
      throw new Error('a game did not end');
    for (const { id } of discord.messages(board.channel_id)) discord.deleteMessage(id);
  }
  await world.database.close();
  return shouts;
}
