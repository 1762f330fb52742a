import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import { systemClock } from '../lambda/referee/clock.ts';
import { type Deliver, StandIn } from '../standin/discord.ts';
import { serveRequests, withDiscordTime } from '../standin/server.ts';

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Usage {
  cpuMs: number;
  peakMb: number;
}

export interface Served {
  discord: StandIn;
  /** From the start of the process until it listened. */
  readyMs: number;
  /** Grows with each interaction. */
  answers: { ms: number; hasFailed: boolean; isRefused: boolean; isPress: boolean }[];
  close(): Promise<Usage>;
}

/** Runs the built command. `ended` gives what the process used. */
export function runSnapwar(args: string[], env = {}): { child: ChildProcess; ended: Promise<Usage> } {
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, 'dist/snapwar.cjs', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  // A bot that is overloaded warns of each late answer, so its log is shown only if it fails.
  const log = text(child.stderr as Readable);
  const ended = Promise.all([json(child.stdio[3] as Readable), once(child, 'exit')]).then(
    async ([usage, [code]]) => {
      if (code !== 0) throw new Error(`snapwar ${args[0]} exited with ${code}: ${await log}`);
      const { userCPUTime, systemCPUTime, maxRSS } = usage as NodeJS.ResourceUsage;
      return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 };
    },
  );
  return { child, ended };
}

export function newDataFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'snapwar-bench-'));
}

/** Runs `snapwar serve` at real pace against a stand-in for Discord. Closing it deletes the data folder. */
export async function startServe(folder?: string): Promise<Served> {
  const data = folder ?? (await newDataFolder());
  const answers: Served['answers'] = [];
  const discord: StandIn = new StandIn({
    clock: systemClock,
    async deliver(interaction) {
      const start = performance.now();
      const reply = await post(url, interaction).catch(() => ({ status: 502, body: '' }));
      answers.push({
        ms: performance.now() - start,
        hasFailed: reply.status >= 300 || reply.body.includes('in time. Please try again'),
        isRefused: reply.body.includes('as many games as I can'),
        isPress: interaction.body.includes('custom_id'),
      });
      return reply;
    },
  });
  // `serve` looks at its application's commands as it starts. The stand-in has none, and would count that as a fault.
  const answerCall = async (call: Request): Promise<Response> =>
    call.url.includes('/applications/') ? new Response(null, { status: 404 }) : discord.rest(call);
  const api = await serveRequests(withDiscordTime(systemClock, answerCall), 0);
  const startedAt = performance.now();
  const { child, ended } = runSnapwar(['serve', '--port', '0', '--data', data], {
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_BOT_TOKEN: discord.channels.botToken,
    DISCORD_API_URL: `${api.url}/api/v10`,
  });
  const url: string = /http\S+/.exec(String(await once(child.stdout as Readable, 'data')))?.[0] ?? '';

  return {
    discord,
    answers,
    readyMs: performance.now() - startedAt,
    close() {
      child.kill();
      return ended.finally(() => Promise.all([api.close(), rm(data, { recursive: true })]));
    },
  };
}

/** `fetch` takes several times the CPU, and any wait in this process would be counted against the bot. */
function post(url: string, { headers, body }: Parameters<Deliver>[0]): ReturnType<Deliver> {
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers }, (response) =>
      text(response).then((reply) => resolve({ status: response.statusCode ?? 0, body: reply }), reject),
    )
      .on('error', reject)
      .end(body);
  });
}
