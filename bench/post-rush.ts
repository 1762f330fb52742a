import { dayAt } from '../lambda/calendar.ts';
import { postStore } from '../lambda/posts/store.ts';
import type { Clock } from '../lambda/referee/clock.ts';
import type { Table } from '../lambda/store/table.ts';
import { Sweeps } from '../simulation/sweeps.ts';
import { World } from '../simulation/world.ts';
import type { StandIn } from '../standin/discord.ts';
import { snowflake } from '../standin/ids.ts';
import type { Row } from './report.ts';

export const MINUTE_MS = 60_000;
const SAVED_AT_ONCE = 500;

const placeOf = (server: number): { guild: string; channel: string } => ({
  guild: String(1e9 + server),
  channel: String(2e9 + server),
});

/** Gives each of so many servers a morning post that is due at `at`, whatever hour that is. */
export async function scheduleAll(table: Table, clock: Clock, servers: number, at: number): Promise<void> {
  const store = postStore(table, clock);
  const day = dayAt(at);
  const plan = { changedBy: snowflake(clock.now(), 0), isOn: true, locale: 'en-US', hour: 0 };
  const progress = { turnedOn: { day, at }, done: { morning: day - 1, invitation: 0 } };
  for (let first = 0; first < servers; first += SAVED_AT_ONCE) {
    const places = Array.from({ length: Math.min(SAVED_AT_ONCE, servers - first) }, (_, n) =>
      placeOf(first + n),
    );
    await Promise.all(
      places.map(({ guild, channel }) => store.change(guild, () => ({ ...plan, ...progress, channel }))),
    );
  }
}

/** Makes those servers' channels, and returns a list that grows by the time of each post in them. */
export function watchPosts(discord: StandIn, servers: number): number[] {
  const times: number[] = [];
  for (let server = 0; server < servers; server++) discord.channels.add(placeOf(server));
  discord.onChange((message) => message.interaction_metadata || times.push(Date.parse(message.timestamp)));
  return times;
}

export function busiestSecond(times: number[]): number {
  let from = 0;
  return times.reduce((most, time, index) => {
    while (time - Number(times[from]) >= 1000) from++;
    return Math.max(most, index - from + 1);
  }, 0);
}

/** On a virtual clock, where a call to AWS takes 10 ms and one to Discord 250 ms. */
export async function measurePostRush(servers: number): Promise<Row> {
  const world = await World.open({ seed: 'rush', sqlite: true });
  const { clock, discord } = world;
  const dueAt = clock.now() + 9 * 60 * MINUTE_MS;
  await scheduleAll(world.database, clock, servers, dueAt);
  const times = watchPosts(discord, servers);
  await clock.run(dueAt - MINUTE_MS - clock.now());
  new Sweeps(world).start();
  await clock.runUntil(() => times.length >= servers, 60 * MINUTE_MS);
  await clock.run(2 * MINUTE_MS);
  return {
    what: `${servers} servers due at once, until the last is posted`,
    measured: `${times.length} posts, at most ${busiestSecond(times)} a second, and ${discord.channels.invalidRequests} refused`,
    baseline: '',
    figure: times.length === servers ? (Math.max(...times) - dueAt) / MINUTE_MS : Number.NaN,
    unit: ' min',
    target: { atMost: 10 },
  };
}
