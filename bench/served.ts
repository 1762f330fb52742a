import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../lambda/referee/clock.ts';
import { StandIn } from '../standin/discord.ts';
import { deliverTo, serveRequests, withDiscordTime } from '../standin/server.ts';

export interface Served {
  discord: StandIn;
  /** Grows with each interaction. */
  answers: { ms: number; hasFailed: boolean }[];
  close(): Promise<void>;
}

/** Runs the built `snapwar serve` as its own process, at real pace, against a stand-in for Discord. */
export async function startServe(
  settings: Record<string, string> = {},
  onDiscordCall = (): void => {},
): Promise<Served> {
  const answers: Served['answers'] = [];
  const discord: StandIn = new StandIn({
    clock: systemClock,
    async deliver(request) {
      const start = performance.now();
      const reply = await deliverTo(url)(request).catch(() => ({ status: 502, body: '' }));
      answers.push({
        ms: performance.now() - start,
        hasFailed: reply.status >= 300 || reply.body.includes('try again'),
      });
      return reply;
    },
  });
  const api = await serveRequests(
    withDiscordTime(systemClock, (request) => {
      onDiscordCall();
      return discord.rest(request);
    }),
    0,
  );
  const data = await mkdtemp(join(tmpdir(), 'snapwar-load-'));
  const bot = spawn(process.execPath, ['dist/snapwar.cjs', 'serve', '--port', '0', '--data', data], {
    env: { ...settings, DISCORD_PUBLIC_KEY: discord.publicKey, DISCORD_API_URL: `${api.url}/api/v10` },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url: string = /http\S+/.exec(String(await once(bot.stdout, 'data')))?.[0] ?? '';

  return {
    discord,
    answers,
    async close() {
      bot.kill();
      await once(bot, 'exit');
      await Promise.all([api.close(), rm(data, { recursive: true })]);
    },
  };
}
