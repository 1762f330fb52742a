import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../core/cards/random.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import { guests, watchFlips } from '../simulation/audience.ts';
import { honest } from '../simulation/players.ts';
import { seatTable } from '../simulation/table.ts';
import { quantile } from './report.ts';
import { startServe } from './served.ts';

const TABLES_SEATED_A_SECOND = 20;
const PLAYING_MS = 40_000;

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [200, 500, 1000, 3000];
if (!sizes.every((tables) => Number.isInteger(tables) && tables > 0))
  throw new Error('give numbers of tables');

console.log(
  "| Tables offered | Refused | Answers | Median | 99th percentile | Slowest | Failed | Of them, presses | Frames | Bot's CPU | Stand-in's CPU | Memory |",
);
console.log('|---|---|---|---|---|---|---|---|---|---|---|---|');
for (const tables of sizes) await load(tables);
// People who were about to shout still have timers.
process.exit();

/** Four people press at each table. Every answer counts, from the first seating on. */
async function load(tables: number): Promise<void> {
  const { discord, answers, close } = await startServe();
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  let frames = 0;
  discord.onSend((kind) => kind === 'edit' && frames++);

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
      await sleep((1000 * table) / TABLES_SEATED_A_SECOND);
      const place = { channel: String(table), guild: '1' };
      // A table that is refused has no board to join, and its answer is counted below.
      await seatTable(discord, place, seated, { players: 4, rounds: 1000 }).catch(() => {});
    }),
  );
  await sleep(PLAYING_MS);

  const answerMs = answers.map(({ ms }) => ms);
  const failed = answers.filter(({ hasFailed }) => hasFailed).length + discord.violations.length;
  const failedPresses = answers.filter(({ hasFailed, isPress }) => hasFailed && isPress).length;
  const refused = answers.filter(({ isRefused }) => isRefused).length;
  const times = [0.5, 0.99, 1].map((share) => `${quantile(answerMs, share).toFixed(0)} ms`);
  const { user, system } = process.cpuUsage(cpuBefore);
  const elapsedMs = performance.now() - startedAt;
  const { cpuMs, peakMb } = await close();
  const shares = [cpuMs, (user + system) / 1000].map((ms) => `${((100 * ms) / elapsedMs).toFixed(0)}%`);
  console.log(
    `| ${[tables, refused, answerMs.length, ...times, failed, failedPresses, frames, ...shares, `${peakMb.toFixed(0)} MB`].join(' | ')} |`,
  );
}
