import { setTimeout as sleep } from 'node:timers/promises';
import dynalite from 'dynalite';
import { seededRandom } from '../core/cards/random.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import { closeServer, listen } from '../machine/http.ts';
import { guests, watchFlips } from '../simulation/audience.ts';
import { honest } from '../simulation/players.ts';
import { seatTable } from '../simulation/table.ts';
import { quantile } from './report.ts';
import { startServe } from './served.ts';

const SEATING_MS = 10_000;
const SETTLING_MS = 5000;
const MEASURING_MS = 45_000;

console.log(
  '| Tables | Answers | Median | 99th percentile | Slowest | Failed | Frames | Storage calls a frame | Discord calls a frame |',
);
console.log('|---|---|---|---|---|---|---|---|---|');
for (const tables of [20, 200]) await load(tables);
// People who were about to shout still have timers.
process.exit();

/** Four people press at each table. The database is in this process, where its calls can be counted. */
async function load(tables: number): Promise<void> {
  const counts = { storage: 0, discord: 0, frames: 0 };
  const database = dynalite({ createTableMs: 0 }).on('request', () => counts.storage++);
  const served = await startServe({ DYNAMODB_ENDPOINT: await listen(database, 0) }, () => counts.discord++);
  const { discord, answers } = served;
  discord.onSend((kind) => kind === 'edit' && counts.frames++);

  const people = Array.from({ length: tables }, (_, table) =>
    guests(Array(4).fill(honest(1300)), BigInt(table)),
  );
  watchFlips(
    { discord, clock: systemClock },
    (channel) => people[Number(channel)] ?? [],
    seededRandom('load'),
  );
  await Promise.all(
    people.map(async (seated, table) => {
      await sleep((SEATING_MS * table) / tables);
      const place = { channel: String(table), guild: '1' };
      // A table that is refused counts among the failed answers.
      await seatTable(discord, place, seated, { players: 4, rounds: 200 }).catch(console.error);
    }),
  );
  await sleep(SETTLING_MS);
  Object.assign(counts, { storage: 0, discord: 0, frames: 0 });
  const earlier = answers.length;
  await sleep(MEASURING_MS);

  const answerMs = answers.map(({ ms }) => ms);
  const failed = answers.filter(({ hasFailed }) => hasFailed).length;
  const times = [0.5, 0.99, 1].map((share) => `${quantile(answerMs, share).toFixed(0)} ms`);
  // Each press makes one storage call; the rest are the dealer's.
  const perFrame = [counts.storage - (answers.length - earlier), counts.discord].map((calls) =>
    (calls / counts.frames).toFixed(2),
  );
  console.log(
    `| ${[tables, answerMs.length, ...times, failed + discord.violations.length, counts.frames, ...perFrame].join(' | ')} |`,
  );
  await served.close();
  await closeServer(database);
}
