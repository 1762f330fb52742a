import { createHash } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { HttpResult } from '../../lambda/discord/endpoint.ts';
import { bundleOptions, type FunctionName } from '../../lib/functions.ts';
import { CREDENTIALS } from '../../simulation/moto.ts';
import { World } from '../../simulation/world.ts';
import type { Cpu, GameFunction, PerFunction } from '../meter.ts';
import { compare, median, type Row, sum } from '../report.ts';
import { type Run, Sandbox } from './sandbox.ts';
import { type Answered, type Received, serveTls } from './tls-server.ts';

const ENTRIES = {
  interactions: 'lambda/interactions.ts',
  dealer: 'lambda/dealer.ts',
  poster: 'lambda/poster.ts',
  floor: 'bench/baselines/dealer-floor.ts',
  answerFloor: 'bench/baselines/answer-floor.ts',
};
/** By the calls of an ordinary tick, and of an ordinary move in a daily or in tactics. */
const FLOORS = new Map<string, 'floor' | 'answerFloor'>([
  ['GetItem UpdateItem PATCH SendMessage', 'floor'],
  ['GetItem UpdateItem', 'answerFloor'],
]);
const MOVE = /custom_id\\":\\"(answer|bid):/;

interface Call extends Received {
  /** The AWS action, or the method of a call to Discord. */
  action: string;
  answer: Answered;
}

export interface Measured extends Run {
  name: FunctionName;
  /** What the floor took for the same calls, if this was an ordinary tick or move. */
  floor?: Run;
}

interface HostedWorld {
  world: World;
  /** Grows with each invocation. */
  runs: Measured[];
  /** While it is set, every invocation has a fresh process. */
  isAlwaysCold: boolean;
  /** Does what EventBridge does each minute, where there are scheduled posts. */
  sweep(): Promise<unknown>;
  /** Runs `work` through the world's own handlers, which is quicker and is not measured. */
  unmeasured(work: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** A simulated world whose functions are the stack's bundles, which reach its stand-ins over TLS. */
export async function openHostedWorld(): Promise<HostedWorld> {
  const folder = await mkdtemp(join(tmpdir(), 'snapwar-bundles-'));
  for (const [name, index] of Object.entries(ENTRIES))
    await build({ ...bundleOptions('dealer', `${folder}/${name}`), entryPoints: { index } });

  const world = await World.open({ seed: 'hosted' });
  let calls: Call[] = [];
  let toRepeat: Call[] = [];
  const server = await serveTls(folder, async (request) => {
    const repeated = toRepeat.shift();
    if (repeated) return repeated.answer;
    const action = request.headers['x-amz-target']?.split('.')[1] ?? request.method;
    const answer = await reach(world, action, request);
    calls.push({ ...request, action, answer });
    return answer;
  });
  const env = {
    ...CREDENTIALS,
    AWS_ENDPOINT_URL: server.url,
    AWS_EC2_METADATA_DISABLED: 'true',
    NODE_EXTRA_CA_CERTS: server.certificate,
    SERVICE_NAME: 'bench',
    TABLE_NAME: String(world.database.tableName),
    QUEUE_URL: `${server.url}/123456789012/ticks`,
    TOKEN_PARAMETER: '/snapwar/bench/bot-token',
    DISCORD_API_URL: `${server.url}/api/v10`,
    DISCORD_PUBLIC_KEY: world.discord.publicKey,
  };
  const sandbox = (name: keyof typeof ENTRIES): Sandbox => new Sandbox(`${folder}/${name}/index.mjs`, env);
  const sandboxes = {
    interactions: sandbox('interactions'),
    dealer: sandbox('dealer'),
    poster: sandbox('poster'),
    floor: sandbox('floor'),
    answerFloor: sandbox('answerFloor'),
  };
  const stopAll = (): Promise<unknown> => Promise.all(Object.values(sandboxes).map((one) => one.stop()));

  async function invoke<Result>(name: FunctionName, event: object): Promise<Result> {
    if (hosted.isAlwaysCold) await stopAll();
    calls = [];
    const run = await sandboxes[name].invoke<Result>(event, world.clock.now());
    const floor = FLOORS.get(calls.map(({ action }) => action).join(' '));
    const isOrdinary = floor && (floor === 'floor' || MOVE.test(JSON.stringify(event)));
    hosted.runs.push({ ...run, name, floor: isOrdinary ? await repeat(sandboxes[floor], event) : undefined });
    return run.result;
  }

  /** The floor sends what the bot has just sent, and gets the same answers. */
  function repeat(floor: Sandbox, event: object): Promise<Run> {
    toRepeat = [...calls];
    const [get, update, edit, send] = calls.map(({ body }) => JSON.parse(body.toString()));
    return floor.invoke({ event, get, update, edit, send, path: calls[2]?.path }, world.clock.now());
  }

  // The world stands still during an invocation, so no two overlap.
  const own = { answer: world.answer, receive: world.receive };
  world.answer = (request) => world.clock.hold(invoke<HttpResult>('interactions', request));
  world.receive = async (body) => {
    const event = { Records: [{ messageId: 'tick', body }] };
    const result = await world.clock.hold(invoke<{ batchItemFailures: [] }>('dealer', event));
    if (result.batchItemFailures.length > 0) throw new Error(`a tick failed: ${body}`);
  };
  const hosted: HostedWorld = {
    world,
    runs: [],
    isAlwaysCold: false,
    sweep: () => invoke('poster', {}),
    async unmeasured(work) {
      const { answer, receive } = world;
      Object.assign(world, own);
      await work();
      Object.assign(world, { answer, receive });
    },
    async close() {
      await stopAll();
      await Promise.all([server.close(), world.database.close(), rm(folder, { recursive: true })]);
    },
  };
  return hosted;
}

async function reach(world: World, action: string, { path, ...request }: Received): Promise<Answered> {
  if (action === 'SendMessage') {
    const { MessageBody, DelaySeconds } = JSON.parse(request.body.toString());
    world.clock.after(DelaySeconds * 1000, () => world.receive(MessageBody));
    const MD5OfMessageBody = createHash('md5').update(MessageBody).digest('hex');
    return { status: 200, body: JSON.stringify({ MessageId: 'tick', MD5OfMessageBody }) };
  }
  if (action === 'GetParameter')
    return { status: 200, body: JSON.stringify({ Parameter: { Value: world.discord.channels.botToken } }) };
  const init = { ...request, body: request.method === 'GET' ? null : new Uint8Array(request.body) };
  const response = await (path.startsWith('/api/')
    ? world.discord.rest(new Request(`http://127.0.0.1${path}`, init))
    : fetch(String(world.database.endpoint), init));
  return { status: response.status, body: await response.text() };
}

/** What a bill needs: a typical cold start, and the mean of the warm runs, the long ones included. */
export function cpuOf(runs: Measured[]): Cpu {
  function each(isCold: boolean, summarize: (cpuMs: number[]) => number): PerFunction {
    const of = (name: FunctionName): number =>
      summarize(runs.filter((run) => run.name === name && run.isCold === isCold).map(({ cpuMs }) => cpuMs));
    return { interactions: of('interactions'), dealer: of('dealer') };
  }
  return { cold: each(true, median), warm: each(false, (cpuMs) => sum(cpuMs) / cpuMs.length) };
}

export function describeCpu({ cold, warm }: Cpu): string {
  const show = (name: GameFunction): string =>
    `${name} ${cold[name].toFixed(0)} ms cold, ${warm[name].toFixed(1)} ms warm`;
  return `${show('interactions')}; ${show('dealer')}`;
}

export function againstFloor(what: string, runs: Measured[], isCold: boolean, atMost: number): Row {
  const paired = runs.filter((run) => run.isCold === isCold && run.floor?.isCold === isCold);
  const floorMs = median(paired.map(({ floor }) => floor?.cpuMs ?? Number.NaN));
  return compare(`${what}, over ${paired.length}`, median(paired.map(({ cpuMs }) => cpuMs)), floorMs, atMost);
}
