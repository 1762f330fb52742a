import { seededRandom } from '../core/cards/random.ts';
import type { Place } from '../standin/discord.ts';
import { guests, watchFlips } from './audience.ts';
import { audit } from './audit/audit.ts';
import { settleBoards } from './audit/boards.ts';
import { Chronicle } from './chronicle.ts';
import { eraseSomething } from './erasures.ts';
import { type Evening, pick } from './evening.ts';
import { honest, masher } from './players.ts';
import { buttonId, gameOf, headcountOf, isGameOver } from './screen.ts';
import { calm, hostile } from './weather.ts';
import { host, joinGames, snap } from './whims.ts';
import { Witness } from './witness.ts';
import { World } from './world.ts';

/** Each seed that divides by this has a crowd. */
const CROWD_EVERY = 20;
const GUILD = '900000000000000001';
const PLACES: Place[] = ['800000000000000001', '800000000000000002'].map((channel) => ({
  channel,
  guild: GUILD,
}));

export interface Counts {
  /** Those that had a public board. */
  games: number;
  /** Games whose board ended on `Game over`. The rest were called off, lapsed, or had their board deleted. */
  finished: number;
  /** Finished parties of thirty people or more. */
  crowds: number;
  rounds: number;
  /** Boards that showed their outcome only after a press. */
  revived: number;
}

/** The same people play in two channels at once, in a hostile world that then calms down. */
export async function simulateEvening(
  seed: string,
  observe?: (world: World) => void,
  store: 'dynamodb' | 'sqlite' = 'dynamodb',
): Promise<Counts & { broken: string[] }> {
  const evening = await openEvening(seed, store === 'sqlite');
  const { world, witness, chronicle, people, crowd, random } = evening;
  const { clock, discord } = world;
  observe?.(world);
  const leaveAt = random() < 0.05 ? clock.now() + random() * 60_000 : Infinity;
  if (random() < 0.1)
    clock.after(random() * 60_000, () => discord.autoMod.words.add(pick(random, people).name.slice(0, 5)));
  joinGames(evening);
  watchFlips(
    world,
    (_, board) => (clock.now() < leaveAt ? [...people, ...(buttonId(board, 'My score') ? crowd : [])] : []),
    random,
    () => random() < 0.15,
  );

  const storm = hostile(random, clock);
  world.weather = storm;
  await clock.finish(Promise.all([...PLACES.map((place) => host(evening, place)), eraseSomething(evening)]));
  await clock.run(Math.max(0, storm.limitedUntil - clock.now()));
  world.weather = calm();
  const revived = await settleBoards(evening);
  await audit(evening);

  const stories = [...chronicle.stories.values()];
  const counts = {
    games: stories.length,
    finished: stories.filter(({ boards }) => boards.some(({ message }) => isGameOver(message))).length,
    crowds: stories.filter(({ frames }) =>
      frames.some((frame) => isGameOver(frame) && headcountOf(frame) >= 30),
    ).length,
    rounds: [...witness.games.values()].reduce((sum, { flips }) => sum + flips.size, 0),
    revived,
  };
  for (const place of PLACES) {
    const { message } = await clock.finish(
      discord.command({ id: '1', name: 'Newcomer' }, place, snap('start')),
    );
    witness.expect(message !== undefined && gameOf(message) !== undefined, 'a channel stayed locked');
  }
  return { ...counts, broken: [...witness.broken, ...world.faults, ...discord.violations] };
}

async function openEvening(seed: string, sqlite: boolean): Promise<Evening> {
  const random = seededRandom(`evening ${seed}`);
  const hasEditTimes = random() < 0.5;
  const world = await World.open({
    seed,
    inProcess: true,
    sqlite,
    editedTimestamps: hasEditTimes,
    countEditsPerChannel: random() < 0.5,
  });
  world.indexLagMs = random() < 0.5 ? 2000 : 0;
  const people = guests([honest(1300), honest(1300), honest(1800), random() < 0.2 ? masher : honest(900)]);
  const crowdSize = Number(seed) % CROWD_EVERY === 0 ? 30 + Math.floor(random() * 30) : 0;
  const crowd = guests(Array(crowdSize).fill(honest(1500)), 100_000_000_000_000_000n).map((guest, index) => ({
    ...guest,
    name: `G${index + 10} of the crowd`,
  }));
  const watchers = { witness: new Witness(world), chronicle: new Chronicle(world) };
  return { world, ...watchers, guild: GUILD, people, crowd, hasEditTimes, random };
}
