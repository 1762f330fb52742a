import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { HttpEvent, HttpResult } from '../lambda/discord/endpoint.ts';
import { post } from '../lambda/discord/request.ts';
import { boardView } from '../lambda/discord/views/board.ts';
import { SHOUT } from '../lambda/door/index.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import type { LiveGame } from '../lambda/referee/game.ts';
import { bundleOptions } from '../lib/functions.ts';
import { guests } from '../simulation/audience.ts';
import { honest } from '../simulation/players.ts';
import { gameOf } from '../simulation/screen.ts';
import { seatTable } from '../simulation/table.ts';
import { World } from '../simulation/world.ts';
import { StandIn } from '../standin/discord.ts';
import { snowflake } from '../standin/ids.ts';
import { type Run, Sandbox } from './hosted/sandbox.ts';
import { compare, inPairs, type Pair, type Row } from './report.ts';

const COLD_ROUNDS = { floor: 120, libraries: 9 };
/** Some processes run a little faster than others all their lives, so warm presses come from several pairs. */
const WARM_PROCESSES = 6;
const WARM_GAMES = 100;
const SEATS = 4;
const ENTRIES = {
  snapwar: 'lambda/interactions.ts',
  usual: 'bench/baselines/usual-stack.ts',
  slashCreate: 'bench/baselines/slash-create.ts',
  floor: 'bench/baselines/floor.ts',
  nothing: 'bench/baselines/nothing.ts',
};

type Contender = keyof typeof ENTRIES;

/** Times a `Snap!` press, cold and warm, for the deployed bundle and for baselines bundled the same way. */
export async function measurePresses(): Promise<Row[]> {
  const world = await World.open();
  const games = await copiesOfALiveGame(world);
  const { publicKey, events, board } = await signedPresses(games);
  for (const game of games) {
    game.delivery.message = board;
    await world.stores.games.create(game);
  }
  const folder = await mkdtemp(join(tmpdir(), 'snapwar-presses-'));
  for (const [name, index] of Object.entries(ENTRIES)) {
    const options = bundleOptions('interactions', `${folder}/${name}`);
    // discord.js asks for this optional native module at run time.
    await build({ ...options, entryPoints: { index }, external: [...(options.external ?? []), 'zlib-sync'] });
  }
  const env = {
    ...{
      AWS_ENDPOINT_URL: String(world.database.endpoint),
      AWS_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
    },
    ...{ AWS_ACCESS_KEY_ID: 'local', AWS_SECRET_ACCESS_KEY: 'local', SERVICE_NAME: 'bench' },
    ...{ TABLE_NAME: String(world.database.tableName), QUEUE_URL: 'unused', DISCORD_PUBLIC_KEY: publicKey },
    URL_SUFFIX: 'invalid',
    DISCORD_API_URL: 'http://127.0.0.1:1',
  };

  const signedAt = Date.now();
  const sandbox = (name: Contender): Sandbox =>
    new Sandbox(`${folder}/${name}/index.mjs`, env, process.execPath);

  /** Every press finds its game without any, and is seen to have been stored. */
  async function press(bot: Sandbox, number: number): Promise<Run> {
    const game = games[Math.floor(number / SEATS)] as LiveGame;
    await world.stores.games.save(game, 'clear');
    const run = await bot.invoke<HttpResult>(events[number] as HttpEvent, signedAt);
    const stored = await world.stores.games.load(game.id);
    if (run.result.body !== '{"type":6}' || Object.values(stored?.presses.times ?? {}).flat().length !== 1)
      throw new Error(`a press was not stored: ${run.result.body}`);
    return run;
  }

  /** CPU time, since Lambda gives these functions only a share of a core. */
  async function coldRow(what: string, name: Contender, rounds: number, atMost: number): Promise<Row> {
    // The machine's speed drifts, so each pair has an empty handler of its own to subtract.
    const empty: number[] = [];
    const cold = (contender: Contender) => async (round: number) => {
      empty[round] ??= await sandbox('nothing').coldCpuMs((bot) => bot.invoke({}, signedAt));
      return (await sandbox(contender).coldCpuMs((bot) => press(bot, 0))) - empty[round];
    };
    return compare(`Cold press, against ${what}`, await inPairs(rounds, cold('snapwar'), cold(name)), {
      atMost,
    });
  }

  async function warmPairs(): Promise<Pair[]> {
    const [bot, floor] = [sandbox('snapwar'), sandbox('floor')];
    const timed = (one: Sandbox) => async (number: number) => (await press(one, number)).elapsedMs;
    const pairs = await inPairs(events.length, timed(bot), timed(floor));
    await Promise.all([bot.stop(), floor.stop()]);
    return pairs.slice(pairs.length / 2);
  }

  const rows = [
    await coldRow('the usual stack', 'usual', COLD_ROUNDS.libraries, 0.4),
    await coldRow('slash-create', 'slashCreate', COLD_ROUNDS.libraries, 0.8),
    await coldRow('the floor', 'floor', COLD_ROUNDS.floor, 1.15),
  ];
  const warm: Pair[] = [];
  for (let started = 0; started < WARM_PROCESSES; started++) warm.push(...(await warmPairs()));
  await Promise.all([world.database.close(), rm(folder, { recursive: true })]);
  return [...rows, compare('Warm press, against the floor', warm, { atMost: 1.4 })];
}

/** A game at its twentieth round or so, with a claim that outlasts the benchmark. */
async function copiesOfALiveGame(world: World): Promise<LiveGame[]> {
  const people = guests(Array(SEATS).fill(honest(1300)));
  const board = await world.clock.finish(
    seatTable(world.discord, { channel: '1' }, people, { players: SEATS, rounds: 200 }),
  );
  await world.clock.run(80_000);
  const live = (await world.stores.games.load(gameOf(board) ?? '')) as LiveGame;
  const until = Date.now() + 3_600_000;
  return Array.from({ length: WARM_GAMES }, (_, copy) => ({
    ...live,
    dealer: { phase: 'claimed', until },
    id: snowflake(Date.now(), copy),
  }));
}

async function signedPresses(
  games: LiveGame[],
): Promise<{ publicKey: string; events: object[]; board: string }> {
  const events: object[] = [];
  const discord = new StandIn({
    clock: systemClock,
    async deliver(request) {
      events.push(request);
      return {
        status: 200,
        body: JSON.stringify(post(await boardView(new Map(), games[0] as LiveGame))),
      };
    },
  });
  const place = { channel: '1', guild: '2' };
  const { message } = await discord.command(discord.bot, place, { name: 'snap' });
  for (const { id, people } of games) {
    for (const person of people) await discord.press(person, message?.id ?? '', SHOUT.seats.id(id));
  }
  return { publicKey: discord.publicKey, events: events.slice(1), board: message?.id ?? '' };
}
