// Runs `snapwar serve` at real pace with people playing, first alone and then while many servers' posts fall due.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../core/cards/random.ts';
import { openFolder, prepareFolder } from '../home/storage/data-folder.ts';
import { DAY_MS } from '../lambda/calendar.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import { guests, watchFlips } from '../simulation/audience.ts';
import { honest } from '../simulation/players.ts';
import { isGameOver } from '../simulation/screen.ts';
import { seatTable } from '../simulation/table.ts';
import { busiestSecond, MINUTE_MS, scheduleAll, watchPosts } from './post-rush.ts';
import { quantile } from './report.ts';
import { newDataFolder, type Served, startServe } from './served.ts';

const TABLES = 50;
const RESEAT_MS = 2000;
const LONGEST_MS = 12 * MINUTE_MS;

const servers = Number(process.argv[2] ?? 10_000);
if (!Number.isInteger(servers) || servers < 1) throw new Error('give a number of servers');
// On a whole minute, as an hour's posts are, and late enough to time a minute of presses before it.
const dueAt = Math.ceil(Date.now() / MINUTE_MS + 1.5) * MINUTE_MS;
if (DAY_MS - (dueAt % DAY_MS) < LONGEST_MS)
  throw new Error('no post is made after its day: run this after midnight UTC');

const data = await newDataFolder();
await prepareFolder(data);
const store = await openFolder(data, 'write');
await scheduleAll(store, systemClock, servers, dueAt).finally(store.close);
const { discord, answers, close } = await startServe(data);
const times = watchPosts(discord, servers);

const people = Array.from({ length: TABLES }, (_, table) =>
  guests(Array(4).fill(honest(1300)), BigInt(table)),
);
watchFlips(
  { discord, clock: systemClock },
  (channel) => people[Number(channel)] ?? [],
  seededRandom('posts'),
);
// A table that gets no lobby, as when the bot is closing, stays empty. A failed answer is counted below.
const seat = (table: number): Promise<unknown> =>
  seatTable(discord, { channel: String(table), guild: '1' }, people[table] ?? [], {
    players: 4,
    rounds: 1000,
  }).catch(() => {});
// A race ends when someone runs out of cards, and the presses must go on until the last post.
discord.onChange((message) => isGameOver(message) && setTimeout(seat, RESEAT_MS, Number(message.channel_id)));
for (const table of people.keys()) await seat(table);

answers.length = 0;
await sleep(dueAt - Date.now());
const before = answers.splice(0);
while (times.length < servers && Date.now() < dueAt + LONGEST_MS) await sleep(500);
const during = answers.splice(0);
await close();

const minutes = (Math.max(...times) - dueAt) / MINUTE_MS;
console.log(
  `${times.length} of ${servers} servers were posted in ${minutes.toFixed(1)} min, at most ${busiestSecond(times)} a second. ` +
    `Discord refused ${discord.channels.invalidRequests}.`,
);
console.log(`Presses at ${TABLES} tables before: ${describe(before)}`);
console.log(`Presses at ${TABLES} tables meanwhile: ${describe(during)}`);
// People who were about to shout still have timers.
process.exit();

function describe(answered: Served['answers']): string {
  const [middle, slow] = [0.5, 0.99].map((share) =>
    quantile(
      answered.map(({ ms }) => ms),
      share,
    ).toFixed(1),
  );
  const failed = answered.filter(({ hasFailed }) => hasFailed).length;
  return `${answered.length} answers, median ${middle} ms, 99th percentile ${slow} ms, ${failed} failed`;
}
