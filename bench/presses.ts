import { execFile } from 'node:child_process';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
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
import { compare, interleave, median, type Row } from './report.ts';

const FOLDER = resolve('.cache/bench');
const COLD_RUNS = 51;
const WARM_RUNS = 9;
const WARM_GAMES = 150;
const ENTRIES = {
  snapwar: 'lambda/interactions.ts',
  usual: 'bench/baselines/usual-stack.ts',
  slashCreate: 'bench/baselines/slash-create.ts',
  floor: 'bench/baselines/floor.ts',
};
/** What Lambda does: import the bundle, then hand it events. Writes each answer's time to stderr. */
const RUNTIME = `
  import { readFileSync } from 'node:fs';
  const [bundle, file] = process.argv.slice(2);
  const events = JSON.parse(readFileSync(file));
  // A signature is good for five minutes, and a run may take longer.
  Date.now = () => events[0].headers['x-signature-timestamp'] * 1000 + Math.round(performance.now());
  const { handler } = bundle ? await import(bundle) : { handler: () => ({ body: '{"type":6}' }) };
  const times = [];
  for (const event of events) {
    const start = performance.now();
    const { body } = await handler(event);
    if (JSON.parse(body).type !== 6) throw new Error(body);
    const ms = performance.now() - start;
    const { user, system } = process.cpuUsage();
    times.push({ ms, cpuSoFarMs: (user + system) / 1000 });
  }
  process.stderr.write(JSON.stringify(times), () => process.exit());`;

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
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/runtime.mjs`, RUNTIME);
  await writeFile(`${FOLDER}/cold.json`, JSON.stringify(events.slice(0, 1)));
  await writeFile(`${FOLDER}/warm.json`, JSON.stringify(events));
  for (const [name, index] of Object.entries(ENTRIES)) {
    const options = bundleOptions('interactions', `${FOLDER}/${name}`);
    // discord.js asks for this optional native module at run time.
    await build({ ...options, entryPoints: { index }, external: [...(options.external ?? []), 'zlib-sync'] });
  }
  const env = {
    ...{
      AWS_ENDPOINT_URL: world.database.endpoint,
      AWS_REGION: 'us-east-1',
      AWS_EC2_METADATA_DISABLED: 'true',
    },
    ...{ AWS_ACCESS_KEY_ID: 'local', AWS_SECRET_ACCESS_KEY: 'local', SERVICE_NAME: 'bench' },
    ...{ TABLE_NAME: world.database.tableName, QUEUE_URL: 'unused', DISCORD_PUBLIC_KEY: publicKey },
    DISCORD_API_URL: 'http://127.0.0.1:1',
  };

  async function run(
    name: Contender | null,
    kind: 'cold' | 'warm',
  ): Promise<{ ms: number; cpuSoFarMs: number }[]> {
    const used = kind === 'cold' ? games.slice(0, 1) : games;
    for (const game of used) await world.stores.games.save(game, 'clear');
    const args = [
      '--no-warnings',
      `${FOLDER}/runtime.mjs`,
      name ? `./${name}/index.mjs` : '',
      `${FOLDER}/${kind}.json`,
    ];
    const { stderr } = await promisify(execFile)(process.execPath, args, { env });
    const stored = await world.stores.games.load(used.at(-1)?.id ?? '');
    if (name && !Object.values(stored?.presses ?? {}).flat().length)
      throw new Error(`${name} stored no press`);
    return JSON.parse(stderr);
  }

  const cold = await interleave(
    [null, 'snapwar', 'usual', 'slashCreate', 'floor'],
    COLD_RUNS,
    async (name) => {
      return (await run(name, 'cold'))[0]?.cpuSoFarMs ?? Number.NaN;
    },
  );
  const warm = await interleave(['snapwar', 'floor'], WARM_RUNS, async (name) => {
    const times = await run(name, 'warm');
    return median(times.slice(times.length / 2).map(({ ms }) => ms));
  });
  await world.database.close();

  // CPU time, since Lambda gives these functions only a share of a core.
  const coldMs = (name: Contender): number => cold(name) - cold(null);
  return [
    compare('Cold start, against the usual stack', coldMs('snapwar'), coldMs('usual'), 0.4),
    compare('Cold start, against slash-create', coldMs('snapwar'), coldMs('slashCreate'), 0.8),
    compare('Cold start, against the floor', coldMs('snapwar'), coldMs('floor'), 1.15),
    compare('A warm press, against the floor', warm('snapwar'), warm('floor'), 1.4),
  ];
}

/** A game at its twentieth round or so, with a claim that outlasts the benchmark. */
async function copiesOfALiveGame(world: World): Promise<LiveGame[]> {
  const people = guests(Array(4).fill(honest(1300)));
  const board = await world.clock.finish(
    seatTable(world.discord, { channel: '1' }, people, { players: 4, rounds: 200 }),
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
