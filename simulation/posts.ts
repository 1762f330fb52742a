import { type Random, seededRandom } from '../core/cards/random.ts';
import type { CommandData, Person, Place } from '../standin/discord.ts';
import { AS_MANAGER } from '../standin/interaction-payload.ts';
import { PostsAudit, type ServerLog } from './audit/posts.ts';
import { pick } from './evening.ts';
import { Sweeps } from './sweeps.ts';
import { calm, discordError, hostile, type Weather } from './weather.ts';
import { World } from './world.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAYS = 11;
/** The clocks change in these weeks: in the United States, in Europe, and then back in each. */
const STARTS = [Date.UTC(2027, 2, 9), Date.UTC(2027, 2, 24), Date.UTC(2027, 9, 27)];
const ZONES = [
  'UTC',
  'America/Los_Angeles',
  'Europe/Berlin',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
];
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const ADMIN: Person = { id: '700000000000000001', name: 'Ada', permissions: AS_MANAGER };
/** Longer than the longest back-off, so that whatever is owed when a lull begins must be posted in it. */
const LULL_MINUTES = 18;

/** Three servers have posts for eleven days, through crashes, outages, a second copy and their admins' changes. */
export async function simulatePosts(
  seed: string,
  observe?: (world: World) => void,
  store: 'dynamodb' | 'sqlite' = 'dynamodb',
): Promise<{ posts: number; broken: string[] }> {
  const random = seededRandom(`posts ${seed}`);
  const world = await World.open({ seed, inProcess: true, sqlite: store === 'sqlite' });
  const { clock } = world;
  const sweeps = new Sweeps(world);
  const audit = new PostsAudit(world);
  world.indexLagMs = random() * 5000;
  await clock.run(pick(random, STARTS) + random() * 24 * HOUR_MS - clock.now());
  observe?.(world);
  const servers = [1, 2, 3].map((number) => audit.addServer(`90000000000000000${number}`));
  const end = clock.now() + DAYS * 24 * HOUR_MS;

  async function live(): Promise<void> {
    for (const server of servers) await turnOn(world, server, random);
    while (clock.now() < end) {
      world.weather = stormy(random, world);
      for (let left = 1 + random() * 6; left > 0; left--) {
        await Promise.all(random() < 0.3 ? [sweeps.sweep(), sweeps.sweep()] : [sweeps.sweep()]);
        // The machine may be off for hours, and far longer than Discord remembers a nonce.
        await clock.sleep(random() < 0.5 ? MINUTE_MS : random() * 2 * HOUR_MS);
      }
      world.weather = calm();
      const from = clock.now();
      for (let minutes = 0; minutes <= LULL_MINUTES; minutes += LULL_MINUTES / 3) {
        await clock.sleep(from + minutes * MINUTE_MS - clock.now());
        await sweeps.sweep();
      }
      audit.expectPostsOwedAt(from);
      // The last server is left alone, so that its posts come to rest.
      await meddle(world, pick(random, servers.slice(0, -1)), random);
    }
  }

  await clock.finish(live(), 2 * DAYS * 24 * HOUR_MS);
  await world.database.close();
  return { posts: audit.posts, broken: [...audit.broken, ...world.faults, ...world.discord.violations] };
}

/** There are few posts, so their calls fail far more often than a game's do. */
function stormy(random: Random, { clock }: World): Weather {
  const usual = hostile(random, clock);
  const answers = [
    () => discordError(500, 0),
    () => new Response('<html>Bad gateway</html>', { status: 502 }),
    () => new Response('error code: 1015', { status: 429 }),
    () => new Response('<html>Forbidden</html>', { status: 403 }),
    () => Response.json({ retry_after: random() * 600, global: random() < 0.5 }, { status: 429 }),
  ];
  return {
    ...usual,
    fate(service) {
      const fate = usual.fate(service);
      if (random() > (service === 'discord' ? 0.5 : 0.03)) return fate;
      return {
        ...fate,
        fault: pick(random, ['refused', 'reply lost', 'crash before', 'crash after'] as const),
      };
    },
    interfere: () => (random() < 0.15 ? pick(random, answers)() : undefined),
  };
}

async function meddle(world: World, server: ServerLog, random: Random): Promise<void> {
  const luck = random();
  if (luck < 0.1) {
    const zone = pick(random, ZONES);
    await type(world, server, { name: 'snap', subcommand: 'settings', options: { timezone: zone } }, () =>
      server.moveTo(zone),
    );
  } else if (luck < 0.14) {
    await type(world, server, { name: 'snap', subcommand: 'posts', options: { turn: 'off' } }, () =>
      server.turnOff(),
    );
  } else if (luck < 0.18) {
    world.discord.channels.deny(server.place.channel, pick(random, ['ViewChannel', 'SendMessages'] as const));
    server.isDenied = true;
  } else if (luck < 0.35) {
    await turnOn(world, server, random);
  } else if (luck < 0.5) {
    // A challenge that nobody answers is the cheapest game to open.
    const opponent = { id: String(71e16 + Math.floor(random() * 1e9) * 1000), name: 'Rival' };
    await type(world, server, { name: 'war', options: { opponent, mode: 'tactics' } }, () =>
      server.notePlay(),
    );
  }
}

async function turnOn(world: World, server: ServerLog, random: Random): Promise<void> {
  const channel = `8${server.place.guild.slice(2)}${random() < 0.8 ? 1 : 2}`;
  const [hour, partyHour] = [Math.floor(random() * 24), Math.floor(random() * 24)];
  const party = pick(random, WEEKDAYS);
  world.discord.channels.deny(channel);
  const data = { name: 'snap', subcommand: 'posts', options: { hour, party, 'party-hour': partyHour } };
  await type(world, { place: { ...server.place, channel } }, data, () =>
    server.turnOn(channel, hour, { weekday: party, hour: partyHour }),
  );
}

/** Tells the audit first, since a post may follow at once. */
async function type(
  { discord, clock }: World,
  { place }: { place: Place },
  data: CommandData,
  note: () => void,
): Promise<void> {
  note();
  await discord.command(ADMIN, place, data);
  await clock.sleep(10_000);
}
