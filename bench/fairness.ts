import { seededRandom } from '../core/cards/random.ts';
import type { SnapScript } from '../core/games/record.ts';
import { EARLIEST_SHOUT_MS, PACE_MS } from '../core/games/snap-options.ts';
import { playedOut } from '../lambda/games/snap/results.ts';
import { guests, type Shouted, watchFlips } from '../simulation/audience.ts';
import { honest } from '../simulation/players.ts';
import { gameOf } from '../simulation/screen.ts';
import { seatTable } from '../simulation/table.ts';
import { calm } from '../simulation/weather.ts';
import { Witness } from '../simulation/witness.ts';
import { World } from '../simulation/world.ts';

const DEAD_HEAT_MS = 50;
const MAX_DELAY_MS = 1000;

export interface Fairness {
  /** Matches on which two or more people pressed, outside a dead heat. */
  races: number;
  wonByFirstPress: number;
  /** Races in which a later press reached the bot first. */
  arrivalWrong: number;
}

/** Four honest people race while each press takes 0 to 1 s to reach the bot. */
export async function measureFairness(games: number): Promise<Fairness> {
  const world = await World.open({ seed: 'fairness', inProcess: true });
  const random = seededRandom('fairness');
  const witness = new Witness(world);
  const people = guests(Array(4).fill(honest(1300)));
  const shouts = watchFlips(world, () => people, random);
  world.weather = { ...calm(), deliveries: (kind) => [kind === 'interaction' ? random() * MAX_DELAY_MS : 0] };
  const arrival = ({ interaction = '' }: Shouted): number => witness.storedAt.get(interaction) ?? Infinity;
  const fairness = { races: 0, wonByFirstPress: 0, arrivalWrong: 0 };

  for (let played = 0; played < games; played++) {
    shouts.length = 0;
    const board = await world.clock.finish(
      seatTable(world.discord, { channel: '1' }, people, { players: 4, rounds: 200 }),
    );
    await world.clock.runUntil(() => world.clock.isIdle, 3_600_000);
    const replay = await world.stores.records.loadReplay(gameOf(board) ?? '');
    if (replay?.game !== 'snap') throw new Error('a game did not finish');

    const rounds = playedOut(replay.script as SnapScript).rounds;
    for (const [index, { flip, outcomes }] of rounds.entries()) {
      const shownAt = witness.games.get(replay.id)?.flips.get(flip.round)?.landedAt ?? 0;
      const benched = rounds[index - 1]?.sittingOut.map((seat) => replay.users[seat]) ?? [];
      const racers = shouts.filter(
        ({ at, user }) =>
          at >= shownAt + EARLIEST_SHOUT_MS && at <= shownAt + PACE_MS.normal && !benched.includes(user),
      );
      const [first, second] = racers;
      if (!flip.match || !first || !second || second.at - first.at <= DEAD_HEAT_MS) continue;
      const [outcome] = outcomes;
      fairness.races++;
      if (outcome?.type === 'snap' && replay.users[outcome.seat] === first.user) fairness.wonByFirstPress++;
      if (racers.some((racer) => arrival(racer) < arrival(first))) fairness.arrivalWrong++;
    }
  }
  await world.database.close();
  return fairness;
}
