import { MOST_PARTY_PEOPLE } from '../core/games/party.ts';
import { DEFERRED_MS } from '../lambda/answerer.ts';
import { MEMORY_MB } from '../lib/functions.ts';
import { buttonId } from '../simulation/screen.ts';
import { World } from '../simulation/world.ts';
import type { Message } from '../standin/discord.ts';
import { Club, PLACE } from './club.ts';
import { cpuOf, describeCpu, openHostedWorld } from './hosted/hosted-world.ts';
import { describeEach, dollarsEach, meter, stretched } from './meter.ts';
import { median, type Row } from './report.ts';

const CROWDS = [20, 50, 100, 200];
const PARTIES = 10;
const TRANSCRIPTS = 11;

export async function measureParties(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const crowd of CROWDS) rows.push(await costOf(crowd));
  const [smallest = 0, ...others] = rows.map(({ figure }, index) => figure / (CROWDS[index] as number));
  return [
    ...rows,
    {
      what: `Cost for each person, at its worst, against a party of ${CROWDS[0]}`,
      measured: others.map((each) => `${(each * 1e6).toFixed(1)} µUSD`).join(', '),
      baseline: `${(smallest * 1e6).toFixed(1)} µUSD`,
      figure: Math.max(...others) / smallest,
      target: { atMost: 1 },
    },
  ];
}

/** One default party through the bundles gives the CPU, and several more give the usage. */
async function costOf(crowd: number): Promise<Row> {
  const hosted = await openHostedWorld();
  await new Club(hosted.world, crowd).playParty();
  await hosted.close();
  const cpu = cpuOf(hosted.runs);

  const world = await World.open({ seed: 'parties', inProcess: true });
  const usage = meter(world);
  const club = new Club(world, crowd);
  for (let played = 0; played < PARTIES; played++) await club.playParty();
  // At worst, each first press finds the others starting up, and gets an environment of its own.
  const cold = { ...cpu.cold, interactions: cpu.cold.interactions * crowd };
  return {
    what: `Cost of a party of ${crowd}`,
    measured: describeEach(usage, PARTIES),
    baseline: describeCpu(cpu),
    figure: dollarsEach(usage, PARTIES, { ...cpu, cold }),
    unit: ' USD',
    target: crowd === 100 ? { atMost: 0.003 } : undefined,
  };
}

/** The longest answer that the bot gives. It is deferred, so it is held to the time that such an answer has. */
export async function measureTranscript(): Promise<Row[]> {
  const hosted = await openHostedWorld();
  const { clock, discord } = hosted.world;
  const club = new Club(hosted.world, MOST_PARTY_PEOPLE);
  await hosted.unmeasured(() => club.playParty());
  const board = discord.messages(PLACE.channel)[0] as Message;
  const rows: Row[] = [];
  for (const isCold of [false, true]) {
    hosted.isAlwaysCold = isCold;
    for (const person of club.people.slice(0, TRANSCRIPTS)) {
      const { type, message } = await clock.finish(
        discord.press(person, board.id, buttonId(board, 'Transcript') ?? ''),
      );
      if (type !== 5 || message?.attachments.length !== 2)
        throw new Error(`no deferred transcript: ${message?.content}`);
    }
    const cpuMs = median(hosted.runs.splice(0).map((run) => run.cpuMs));
    rows.push({
      what: `Deferred transcript of a full party, ${isCold ? 'with start-up' : 'warm'}, estimated at ${MEMORY_MB.interactions} MB`,
      measured: `${cpuMs.toFixed(0)} ms of CPU`,
      baseline: '',
      figure: stretched(cpuMs, MEMORY_MB.interactions),
      unit: ' ms',
      target: { atMost: DEFERRED_MS.work },
    });
  }
  await hosted.close();
  return rows;
}
