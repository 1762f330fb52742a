import { seededRandom } from '../core/cards/random.ts';
import { DAY_MS } from '../lambda/calendar.ts';
import { type DailyPlayer, playDaily } from '../playground/daily-player.ts';
import { type Guest, guests } from '../simulation/audience.ts';
import { honest, logNormal } from '../simulation/players.ts';
import { buttonId } from '../simulation/screen.ts';
import { World } from '../simulation/world.ts';
import { PLACE } from './club.ts';
import { cpuOf, describeCpu, openHostedWorld } from './hosted/hosted-world.ts';
import { describeEach, dollarsEach, GAMES_A_START_UP, meter } from './meter.ts';
import { callsForMonthList } from './month-list.ts';
import type { Row } from './report.ts';

const PEOPLE = guests(Array(10).fill(honest(1500)));
const COLD_DAILIES = 3;
const MISTAKES = 0.05;

/** Dailies through the bundles give the CPU, and `dailies` more give the usage. */
export async function measureDailies(dailies: number): Promise<Row[]> {
  const hosted = await openHostedWorld();
  await playDays(hosted.world, 1);
  hosted.isAlwaysCold = true;
  await playDays(hosted.world, 1, PEOPLE.slice(0, COLD_DAILIES));
  await hosted.close();
  const cpu = cpuOf(hosted.runs);

  const world = await World.open({ seed: 'dailies', inProcess: true });
  const usage = meter(world);
  const presses = new Map<string | undefined, { calls: number; ticks: number }>();
  let latest: string | undefined;
  world.on('sent', (body) => {
    const { id, data } = JSON.parse(body);
    latest = id;
    if (/^answer:\d+:1?\d:/.test(data.custom_id)) presses.set(id, { calls: 0, ticks: 0 });
  });
  const count = (interaction: string | undefined, what: 'calls' | 'ticks'): void => {
    const press = presses.get(interaction);
    if (press) press[what]++;
  };
  world.on('storage', ({ by }) => count(by.interaction, 'calls'));
  world.on('queued', () => count(latest, 'ticks'));
  await playDays(world, dailies / PEOPLE.length);

  const most = (what: 'calls' | 'ticks', name: string, atMost: number): Row => ({
    what: `${name} for a press in a daily, but the last`,
    measured: `the most of ${presses.size} presses`,
    baseline: '',
    figure: Math.max(...Array.from(presses.values(), (press) => press[what])),
    unit: '',
    target: { atMost },
  });
  // `dollarsEach` has several games share a start-up, and someone playing alone shares it with nobody.
  const cold = {
    interactions: cpu.cold.interactions * GAMES_A_START_UP,
    dealer: cpu.cold.dealer * GAMES_A_START_UP,
  };
  const [forFew, forMany] = [await callsForMonthList(50), await callsForMonthList(5000)];
  return [
    most('calls', 'Storage calls', 2),
    most('ticks', 'Ticks', 0),
    {
      what: "Storage calls that a month's list adds from 50 players to 5,000",
      measured: `${forMany} for 5,000`,
      baseline: `${forFew} for 50`,
      figure: forMany - forFew,
      unit: '',
      target: { atMost: 0 },
    },
    {
      what: 'Cost of 1,000 dailies, each shared, and each starting both functions cold',
      measured: `each: ${describeEach(usage, dailies)}`,
      baseline: describeCpu(cpu),
      figure: 1000 * dollarsEach(usage, dailies, { ...cpu, cold }),
      unit: ' USD',
      target: { atMost: 0.07 },
    },
  ];
}

/** Everyone plays in turn, and shares their result. */
export async function playDays(
  { clock, discord }: World,
  days: number,
  people: Guest[] = PEOPLE,
): Promise<void> {
  const random = seededRandom('answers');
  const player: DailyPlayer = (isMatch) => ({
    ms: logNormal(1500, random),
    snaps: random() < MISTAKES ? !isMatch : isMatch,
  });
  for (let day = 0; day < days; day++) {
    for (const person of people) {
      const result = await clock.finish(playDaily({ discord, clock }, person, PLACE, player));
      const share = result && buttonId(result, 'Share');
      if (!share) throw new Error('a daily did not end');
      await clock.run(10_000);
      await clock.finish(discord.press(person, result.id, share));
    }
    await clock.run(DAY_MS - (clock.now() % DAY_MS));
  }
}
