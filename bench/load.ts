import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import dynalite from 'dynalite';
import { seededRandom } from '../core/cards/random.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import { closeServer, listen } from '../local/server/http.ts';
import { StandIn } from '../local/standin/discord.ts';
import { deliverTo, serveRequests } from '../local/standin/server.ts';
import { honest } from './players.ts';
import { quantile } from './report.ts';
import { guests, watchFlips } from './simulation/audience.ts';
import { seatTable } from './simulation/table.ts';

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

/** Runs the built `snapwar serve` as its own process, at real pace, with four people pressing at each table. */
async function load(tables: number): Promise<void> {
  const counts = { storage: 0, discord: 0, frames: 0, answers: 0 };
  const answerMs: number[] = [];
  let failed = 0;
  let isRunning = true;

  const database = dynalite({ createTableMs: 0 }).on('request', () => counts.storage++);
  const discord: StandIn = new StandIn({
    clock: systemClock,
    async deliver(request) {
      if (!isRunning) return { status: 503, body: '' };
      const start = performance.now();
      const reply = await deliverTo(url)(request).catch(() => ({ status: 502, body: '' }));
      answerMs.push(performance.now() - start);
      counts.answers++;
      if (isRunning && (reply.status !== 200 || reply.body.includes('try again'))) failed++;
      return reply;
    },
  });
  discord.onSend((kind) => kind === 'edit' && counts.frames++);
  const api = await serveRequests((request) => {
    counts.discord++;
    return discord.rest(request);
  }, 0);
  const data = await mkdtemp(join(tmpdir(), 'snapwar-load-'));
  const env = {
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_API_URL: `${api.url}/api/v10`,
    DYNAMODB_ENDPOINT: await listen(database, 0),
  };
  const bot = spawn(process.execPath, ['dist/snapwar.cjs', 'serve', '--port', '0', '--data', data], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url: string = /http\S+/.exec(String(await once(bot.stdout, 'data')))?.[0] ?? '';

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
      await seatTable(discord, { channel: String(table), guild: '1' }, seated, { players: 4, rounds: 200 });
    }),
  );
  await sleep(SETTLING_MS);
  Object.assign(counts, { storage: 0, discord: 0, frames: 0, answers: 0 });
  await sleep(MEASURING_MS);
  isRunning = false;

  const times = [0.5, 0.99, 1].map((share) => `${quantile(answerMs, share).toFixed(0)} ms`);
  // Each press makes one storage call; the rest are the dealer's.
  const perFrame = [counts.storage - counts.answers, counts.discord].map((calls) =>
    (calls / counts.frames).toFixed(2),
  );
  console.log(
    `| ${[tables, answerMs.length, ...times, failed + discord.violations.length, counts.frames, ...perFrame].join(' | ')} |`,
  );
  bot.kill();
  await once(bot, 'exit');
  await Promise.all([api.close(), closeServer(database), rm(data, { recursive: true })]);
}
