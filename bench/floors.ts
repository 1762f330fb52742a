// Ticks and moves are recorded in a simulated world. Then each is repeated, by its bundle and by a floor in turn.
import { Club } from './club.ts';
import { playDays } from './dailies.ts';
import {
  type Bundle,
  type HostedWorld,
  isOrdinaryMove,
  isOrdinaryTick,
  type Measured,
  openHostedWorld,
} from './hosted/hosted-world.ts';
import type { Run, Sandbox } from './hosted/sandbox.ts';
import { compare, inPairs, type Pair, type Row } from './report.ts';
import { playSeries } from './tactics.ts';

const COLD_ROUNDS = 60;
/** Some processes run a little faster than others all their lives, so warm ticks come from several pairs. */
const WARM_PROCESSES = 5;
const WARM_TICKS = 300;

export async function measureFloors(): Promise<Row[]> {
  const hosted = await openHostedWorld();
  const { world } = hosted;
  const club = new Club(world, 4);
  async function record(
    play: () => Promise<unknown>,
    isWanted: (run: Measured) => boolean,
  ): Promise<Measured[]> {
    await play();
    const runs = hosted.runs.splice(0).filter(isWanted);
    if (runs.length === 0) throw new Error(`no run was one that ${isWanted.name}`);
    return runs;
  }
  const ticks = await record(() => club.playSnap(), isOrdinaryTick);
  const answers = await record(() => playDays(world, 1, club.people.slice(0, 1)), isOrdinaryMove);
  const choices = await record(() => playSeries(world, 1), isOrdinaryMove);

  const warm: Pair[] = [];
  for (let started = 0; started < WARM_PROCESSES; started++) warm.push(...(await warmPairs(hosted, ticks)));
  const cold = async (what: string, runs: Measured[], floor: Bundle, atMost: number): Promise<Row> =>
    compare(`Cold ${what}, against the floor`, await coldPairs(hosted, runs, floor), { atMost });
  const rows = [
    await cold('answer in a daily', answers, 'answerFloor', 1.25),
    await cold('choice in tactics', choices, 'choiceFloor', 1.25),
    await cold('tick of the dealer', ticks, 'dealerFloor', 1.2),
    compare('Warm tick of the dealer, against the floor', warm, { atMost: 1.4 }),
  ];
  await hosted.close();
  return rows;
}

function coldPairs(hosted: HostedWorld, runs: Measured[], floor: Bundle): Promise<Pair[]> {
  const runOf = (round: number): Measured => runs[round % runs.length] as Measured;
  return inPairs(
    COLD_ROUNDS,
    (round) => hosted.sandbox(runOf(round).name).coldCpuMs((bot) => hosted.repeat(bot, runOf(round))),
    (round) => hosted.sandbox(floor).coldCpuMs((bare) => repeatOnFloor(hosted, bare, runOf(round))),
  );
}

/** Leaves out the first half, during which V8 is still compiling. */
async function warmPairs(hosted: HostedWorld, ticks: Measured[]): Promise<Pair[]> {
  const [dealer, floor] = [hosted.sandbox('dealer'), hosted.sandbox('dealerFloor')];
  const tickOf = (round: number): Measured => ticks[round % ticks.length] as Measured;
  const pairs = await inPairs(
    WARM_TICKS,
    async (round) => (await hosted.repeat(dealer, tickOf(round))).cpuMs,
    async (round) => (await repeatOnFloor(hosted, floor, tickOf(round))).cpuMs,
  );
  await Promise.all([dealer.stop(), floor.stop()]);
  return pairs.slice(WARM_TICKS / 2);
}

/** A floor works nothing out. It is handed what the bot sent, and sends the same. */
function repeatOnFloor(hosted: HostedWorld, floor: Sandbox, run: Measured): Promise<Run> {
  const call = (wanted: string): Measured['calls'][0] | undefined =>
    run.calls.find(({ action }) => action === wanted);
  const [get, update, edit, send] = ['GetItem', 'UpdateItem', 'PATCH', 'SendMessage'].map((action) =>
    JSON.parse(call(action)?.body.toString() ?? 'null'),
  );
  return hosted.repeat(floor, run, { event: run.event, get, update, edit, send, path: call('PATCH')?.path });
}
