import { seededRandom } from '../core/cards/random.ts';
import { guests } from '../simulation/audience.ts';
import { pick } from '../simulation/evening.ts';
import { masher } from '../simulation/players.ts';
import { buttonId, handOf, isGameOver } from '../simulation/screen.ts';
import { World } from '../simulation/world.ts';
import type { Message, Person } from '../standin/discord.ts';
import { PLACE } from './club.ts';
import { cpuOf, describeCpu, isOrdinaryMove, openHostedWorld } from './hosted/hosted-world.ts';
import { describeEach, dollarsEach, meter, unitsOf } from './meter.ts';
import { quantile, type Row } from './report.ts';

const THINKING_MS = 20_000;
const AWAY_MS = 8 * 3_600_000;
const BETWEEN_GAMES_MS = 4 * 3_600_000;
const WARM_GAMES = 6;
const COLD_GAMES = 2;
const [HOST, RIVAL] = guests([masher, masher]) as Person[] as [Person, Person];

/** Measures the bundles' CPU in tactics, then bills one series of `games` between two people. */
export async function measureTactics(games: number): Promise<Row[]> {
  const hosted = await openHostedWorld();
  await playSeries(hosted.world, WARM_GAMES);
  hosted.isAlwaysCold = true;
  await playSeries(hosted.world, COLD_GAMES);
  hosted.isAlwaysCold = false;
  const betweenPeople = hosted.runs.splice(0);
  await playSeries(hosted.world, WARM_GAMES, RIVAL, AWAY_MS);
  const slowCpu = cpuOf([...hosted.runs.splice(0), ...betweenPeople.filter(({ isCold }) => isCold)]);
  await playSeries(hosted.world, WARM_GAMES, hosted.world.discord.bot);
  await hosted.close();
  const againstHard = hosted.runs
    .filter((run) => isOrdinaryMove(run) && !run.isCold)
    .map(({ cpuMs }) => cpuMs);

  const world = await World.open({ seed: 'tactics', inProcess: true });
  const usage = meter(world);
  const calls = new Map<string | undefined, number>();
  const writes: number[] = [];
  world.on('storage', (call) => {
    calls.set(call.by.interaction, (calls.get(call.by.interaction) ?? 0) + 1);
    if (call.key?.sk === 'game' && call.written) writes.push(unitsOf(call));
  });
  const choices = await playSeries(world, games);
  const cpu = cpuOf(betweenPeople);

  const slowWorld = await World.open({ seed: 'slow tactics', inProcess: true });
  const slowUsage = meter(slowWorld);
  let notices = 0;
  slowWorld.discord.onPing((_, { embeds }) => (notices += Number(embeds.length === 0)));
  await playSeries(slowWorld, games, RIVAL, AWAY_MS);
  const row = (what: string, measured: string, figure: number, unit: string, atMost: number): Row => ({
    ...{ what, measured, baseline: '', figure, unit },
    target: { atMost },
  });
  return [
    row(
      'CPU for a warm choice against `hard`',
      `the 95th percentile of ${againstHard.length}`,
      quantile(againstHard, 0.95),
      ' ms',
      20,
    ),
    row(
      'Storage calls for an ordinary choice',
      `the most of ${choices.length}`,
      Math.max(...choices.map((id) => calls.get(id) ?? 0)),
      '',
      3,
    ),
    row('Units for a write to a game of tactics', `the most of ${writes.length}`, Math.max(...writes), '', 1),
    {
      ...row(
        'Cost of 1,000 games of tactics',
        `each: ${describeEach(usage, games)}`,
        1000 * dollarsEach(usage, games, cpu),
        ' USD',
        0.08,
      ),
      baseline: describeCpu(cpu),
    },
    row(
      'Cost of 1,000 slow games, with a notice for every move',
      `each: ${(notices / games).toFixed(1)} notices, ${describeEach(slowUsage, games)}`,
      1000 * dollarsEach(slowUsage, games, slowCpu),
      ' USD',
      0.15,
    ),
  ];
}

/** Everyone bids at random. It returns the ids of the choices that did not end a game. */
export async function playSeries(
  { clock, discord }: World,
  games: number,
  opponent: Person = RIVAL,
  thinkingMs: number = THINKING_MS,
): Promise<string[]> {
  const random = seededRandom('bids');
  const players = opponent === RIVAL ? [HOST, RIVAL] : [HOST];
  const choices: string[] = [];
  const command = { name: 'war', options: { opponent, mode: 'tactics', bots: 'hard' } };
  let board = (await clock.finish(discord.command(HOST, PLACE, command))).message as Message;
  async function press(person: Person, button = ''): Promise<string> {
    await clock.run(thinkingMs);
    const { id, message } = await clock.finish(discord.press(person, board.id, button));
    if (!message || message.privateTo) throw new Error(`a press was refused: ${message?.content}`);
    board = message;
    return id;
  }
  for (let played = 0; played < games; played++) {
    if (played > 0) await press(HOST, buttonId(board, 'Rematch'));
    if (opponent === RIVAL) await press(RIVAL, buttonId(board, 'Accept'));
    while (!isGameOver(board))
      for (const [seat, person] of players.entries())
        choices.push(await press(person, pick(random, handOf(board, seat))));
    choices.pop();
    await clock.run(BETWEEN_GAMES_MS);
  }
  return choices;
}
