import { type APIGatewayBotInfo, GatewayCloseCodes, Routes } from 'discord.js';
import { type Clock, pause } from '../../lambda/referee/clock.ts';
import { UsageError } from '../../machine/usage-error.ts';
import { Outage } from '../../setup/discord-client.ts';
import { type Installation, row, type Surroundings } from '../../setup/installation.ts';
import { loginWaitMs, REFUSED_TOKEN, tooManyLogins } from '../../setup/token.ts';
import { Connection, type Ending, type Listener, type Login } from './connection.ts';

const RETRY = { firstMs: 1000, longestMs: 30_000 } as const;
/** A connection that lasted this long was sound, so the next is opened at once. */
const SOUND_MS = 10_000;
/** Discord allows a bot one login in this time. */
const LOGIN_GAP_MS = 5000;
/** After this many tries in a row, the address for resuming may itself be what is gone. */
const MOST_RESUMES = 5;
const WATCH = { everyMs: 2000, sleptMs: 20_000 } as const;
/** Discord drops a connection several times a day, so only a second failure in a row is worth a line. */
const QUIET_FAILURES = 1;

const TOO_MANY_SERVERS = 'Discord wants a bot in this many servers to be sharded: deploy it to AWS instead';
const FINAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: REFUSED_TOKEN,
  [GatewayCloseCodes.InvalidShard]: TOO_MANY_SERVERS,
  [GatewayCloseCodes.ShardingRequired]: TOO_MANY_SERVERS,
  ...Object.fromEntries(
    [
      GatewayCloseCodes.InvalidAPIVersion,
      GatewayCloseCodes.InvalidIntents,
      GatewayCloseCodes.DisallowedIntents,
    ].map((code) => [
      code,
      `Discord's gateway closed with ${code} (${GatewayCloseCodes[code]}): upgrade Snapwar`,
    ]),
  ),
};

/** Keeps one connection to the gateway until `stop`. It throws only what no retry would mend. */
export async function stayConnected(
  { discord, token, clock, print }: Installation,
  listener: Listener & { onResume(): void; onLost(): void },
  stop: AbortSignal,
): Promise<void> {
  let login: Login | undefined;
  let loggedInAt = -Infinity;
  let readyAt = Infinity;
  let failures = 0;
  let reported: string | undefined;

  async function newLogin(): Promise<Login> {
    const gateway = await discord.call<APIGatewayBotInfo>('GET', Routes.gatewayBot());
    const waitMs = loginWaitMs(gateway.session_start_limit);
    if (waitMs > 0) print(row('wait', 'Gateway', tooManyLogins(gateway.session_start_limit)));
    await pause(clock, Math.max(waitMs, LOGIN_GAP_MS - Math.abs(clock.now() - loggedInAt)), stop);
    loggedInAt = clock.now();
    return { token, gateway, session: null };
  }

  function onReady(): void {
    if (reported) print(row('ok', 'Gateway', 'is connected again'));
    reported = undefined;
    readyAt = clock.now();
    listener.onReady();
  }

  async function connectOnce(): Promise<Ending> {
    if (login?.session) listener.onResume();
    else login = await newLogin();
    stop.throwIfAborted();
    readyAt = Infinity;
    const ending = await untilEnded(new Connection(login, { ...listener, onReady }), clock, stop);
    if (readyAt !== Infinity) listener.onLost();
    if (clock.now() - readyAt >= SOUND_MS) failures = 0;
    if (!ending.canResume || failures >= MOST_RESUMES) login = undefined;
    return ending;
  }

  while (!stop.aborted) {
    const { code = 0, cause } = await connectOnce().catch((error: Error): Ending => {
      if (error instanceof UsageError) throw error;
      return { cause: error.message, canResume: false };
    });
    if (stop.aborted) return;
    if (FINAL_CLOSES[code]) throw new UsageError(FINAL_CLOSES[code]);
    if (failures >= QUIET_FAILURES && cause !== reported) {
      print(row('wait', 'Gateway', `is not connected, and will be tried until it is (${cause})`));
      reported = cause;
    }
    await pause(clock, failures && backOffMs(failures), stop);
    failures++;
  }
}

/** A socket that has slept is dead, and two missed heartbeats would take over a minute to show that. */
function untilEnded(connection: Connection, clock: Clock, stop: AbortSignal): Promise<Ending> {
  let cancelWatch: () => void;
  function watch(): void {
    const setAt = clock.now();
    cancelWatch = clock.after(WATCH.everyMs, () => {
      if (clock.now() - setAt > WATCH.sleptMs) connection.hangUp('this machine has slept', true);
      else watch();
    });
  }
  watch();

  return new Promise((resolve) => {
    function finish(ending: Ending): void {
      cancelWatch();
      stop.removeEventListener('abort', leave);
      resolve(ending);
    }
    function leave(): void {
      connection.hangUp('stopped', false);
      finish({ cause: 'stopped', canResume: false });
    }
    stop.addEventListener('abort', leave);
    connection.ended.then(finish);
  });
}

/** Repeats `work` until Discord is there for it, since a service often starts before the network does. */
export async function outlastOutage<T>(
  { clock, print }: Surroundings,
  work: () => Promise<T>,
  stop = new AbortController().signal,
): Promise<T> {
  let reported: string | undefined;
  for (let failures = 1; ; failures++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Outage) || stop.aborted) throw error;
      if (error.state !== reported)
        print(row('wait', 'Discord', `will be tried until it answers: ${error.state}`));
      reported = error.state;
      await pause(clock, Math.max(error.leastWaitMs, backOffMs(failures)), stop);
    }
  }
}

function backOffMs(failures: number): number {
  return Math.min(RETRY.firstMs * 2 ** (failures - 1), RETRY.longestMs);
}
