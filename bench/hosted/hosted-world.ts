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
import { median, sum } from '../report.ts';
import { type Run, Sandbox } from './sandbox.ts';
import { type Answered, type Received, serveTls } from './tls-server.ts';

const ENTRIES = {
  interactions: 'lambda/interactions.ts',
  dealer: 'lambda/dealer.ts',
  poster: 'lambda/poster.ts',
  dealerFloor: 'bench/baselines/dealer-floor.ts',
  answerFloor: 'bench/baselines/answer-floor.ts',
  choiceFloor: 'bench/baselines/choice-floor.ts',
};

interface Call extends Received {
  /** The AWS action, or the method of a call to Discord. */
  action: string;
  answer: Answered;
}

export interface Measured extends Run {
  name: FunctionName;
  event: object;
  now: number;
  calls: Call[];
}

export type Bundle = keyof typeof ENTRIES;

export interface HostedWorld {
  world: World;
  /** Grows with each invocation. */
  runs: Measured[];
  /** While it is set, every invocation has a fresh process. */
  isAlwaysCold: boolean;
  /** Does what EventBridge does each minute, where there are scheduled posts. */
  sweep(): Promise<unknown>;
  /** Runs `work` through the world's own handlers, which is quicker and is not measured. */
  unmeasured(work: () => Promise<void>): Promise<void>;
  /** A new environment for a bundle. The caller stops it. */
  sandbox(name: Bundle): Sandbox;
  /** Has a sandbox make the calls of an earlier run. It gets the same answers, and the world does not change. */
  repeat(sandbox: Sandbox, run: Measured, event?: object): Promise<Run>;
  close(): Promise<void>;
}

/** A simulated world whose functions are the stack's bundles, which reach its stand-ins over TLS. */
export async function openHostedWorld(): Promise<HostedWorld> {
  const folder = await mkdtemp(join(tmpdir(), 'snapwar-bundles-'));
  for (const [name, index] of Object.entries(ENTRIES))
    await build({ ...bundleOptions('dealer', `${folder}/${name}`), entryPoints: { index } });

  const world = await World.open({ seed: 'hosted' });
  let calls: Call[] = [];
  let repeating: Measured | undefined;
  let invokedAt = 0;
  const server = await serveTls(folder, async (request) => {
    const action = request.headers['x-amz-target']?.split('.')[1] ?? request.method;
    const answer = await (repeating
      ? answerAgain(repeating, action, request)
      : reach(world, action, request, Math.ceil(performance.now() - invokedAt)));
    calls.push({ ...request, action, answer });
    return answer;
  });
  const env = {
    ...CREDENTIALS,
    AWS_ENDPOINT_URL: server.url,
    AWS_EC2_METADATA_DISABLED: 'true',
    NODE_EXTRA_CA_CERTS: server.certificate,
    URL_SUFFIX: 'invalid',
    SERVICE_NAME: 'bench',
    TABLE_NAME: String(world.database.tableName),
    QUEUE_URL: `${server.url}/123456789012/ticks`,
    TOKEN_PARAMETER: '/snapwar/bench/bot-token',
    DISCORD_API_URL: `${server.url}/api/v10`,
    DISCORD_PUBLIC_KEY: world.discord.publicKey,
  };
  const sandbox = (name: Bundle): Sandbox => new Sandbox(`${folder}/${name}/index.mjs`, env);
  const sandboxes = {
    interactions: sandbox('interactions'),
    dealer: sandbox('dealer'),
    poster: sandbox('poster'),
  };
  const stopAll = (): Promise<unknown> => Promise.all(Object.values(sandboxes).map((one) => one.stop()));

  async function invoke<Result>(name: FunctionName, event: object): Promise<Result> {
    if (hosted.isAlwaysCold) await stopAll();
    calls = [];
    invokedAt = performance.now();
    const now = world.clock.now();
    const run = await sandboxes[name].invoke<Result>(event, now);
    hosted.runs.push({ ...run, name, event, now, calls });
    return run.result;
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
    sandbox,
    async repeat(sandbox, earlier, event = earlier.event) {
      calls = [];
      repeating = earlier;
      const run = await sandbox.invoke(event, earlier.now);
      repeating = undefined;
      if (actionsOf({ calls }) !== actionsOf(earlier))
        throw new Error(`a repeat of ${actionsOf(earlier)} made the calls ${actionsOf({ calls })}`);
      return run;
    },
    async close() {
      await stopAll();
      await Promise.all([server.close(), world.database.close(), rm(folder, { recursive: true })]);
    },
  };
  return hosted;
}

/** The world has stood still for `elapsedMs`, while the function's own clock has run on. */
async function reach(
  world: World,
  action: string,
  { path, ...request }: Received,
  elapsedMs: number,
): Promise<Answered> {
  if (action === 'SendMessage') {
    const { MessageBody, DelaySeconds } = JSON.parse(request.body.toString());
    // A delay counts from the sending. Otherwise the tick is a few milliseconds early, and only sometimes waits.
    world.clock.after(elapsedMs + DelaySeconds * 1000, () => world.receive(MessageBody));
    return receiptFor(request);
  }
  if (action === 'GetParameter')
    return { status: 200, body: JSON.stringify({ Parameter: { Value: world.discord.channels.botToken } }) };
  const init = { ...request, body: request.method === 'GET' ? null : new Uint8Array(request.body) };
  const response = await (path.startsWith('/api/')
    ? world.discord.rest(new Request(`http://127.0.0.1${path}`, init))
    : fetch(String(world.database.endpoint), init));
  return { status: response.status, body: await response.text() };
}

/** A run that is repeated makes no call twice. */
function answerAgain({ calls }: Measured, action: string, request: Received): Answered {
  const earlier = calls.find((call) => call.action === action);
  if (!earlier) return { status: 500, body: '{}' };
  return action === 'SendMessage' ? receiptFor(request) : earlier.answer;
}

/** A tick holds a time, so no two runs send quite the same one, and the SDK checks its digest. */
function receiptFor({ body }: Pick<Received, 'body'>): Answered {
  const { MessageBody } = JSON.parse(body.toString());
  const MD5OfMessageBody = createHash('md5').update(MessageBody).digest('hex');
  return { status: 200, body: JSON.stringify({ MessageId: 'tick', MD5OfMessageBody }) };
}

/** An answer in a daily, or a choice in tactics, that only loads its game, saves it and may queue a notice. */
export function isOrdinaryMove(run: Measured): boolean {
  return (
    /^GetItem (SendMessage )?UpdateItem$/.test(actionsOf(run)) &&
    /custom_id\\":\\"(answer|bid):/.test(JSON.stringify(run.event))
  );
}

/** A tick that draws one frame and queues the next. */
export function isOrdinaryTick(run: Measured): boolean {
  return actionsOf(run) === 'GetItem PATCH SendMessage UpdateItem';
}

/** They are sorted, since calls that are made together may arrive in either order. */
function actionsOf({ calls }: Pick<Measured, 'calls'>): string {
  return calls
    .map(({ action }) => action)
    .sort()
    .join(' ');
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
