import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runPlayer } from '../../../home/operator/player.ts';
import { runStatus } from '../../../home/operator/status.ts';
import { runExport } from '../../../home/transfer/commands.ts';
import { systemClock } from '../../../lambda/referee/clock.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { gameOf } from '../../../simulation/screen.ts';
import { BOB, HERE, SUE, ZED } from '../../support/table.ts';
import { newFolder } from '../../support/temporary.ts';
import { DAY, laptop, reachAsTable } from '../laptop.ts';

/** A running bot on which Bob played two days ago, and Bob and Sue today. Sue and Zed are playing now. */
async function busyBot(flag) {
  const machine = await laptop({ onDisk: flag === 'data' });
  if (flag === 'table') reachAsTable(machine.options.dynamodbEndpoint);
  await machine.start();
  await machine.playGame(BOB);
  machine.clock.jump(2 * DAY);
  await machine.clock.advance(0);
  for (const person of [BOB, SUE]) await machine.playGame(person);
  await machine.type(SUE, 'start', { players: 2, mode: 'classic' });
  await machine.press(ZED, 'Join');
  await machine.untilRound(2);
  const now = vi.spyOn(systemClock, 'now').mockImplementation(() => machine.clock.now());
  onTestFinished(() => now.mockRestore());

  async function printed(command, args, more) {
    const stdout = new PassThrough();
    const flags = flag === 'table' ? { table: 'snapwar' } : { data: machine.data };
    await command(...args, { ...flags, ...more }, { stdout, stderr: new PassThrough() });
    return String(stdout.read());
  }
  return { machine, printed };
}

test.each(['data', 'table'])('status, player and export work with --%s while the bot runs', async (flag) => {
  const { machine, printed } = await busyBot(flag);
  expect(JSON.parse(await printed(runStatus, [], { json: true }))).toMatchObject({
    ...{ running: true, liveGames: 1, servers: 1, people: 2 },
    games: { snap: { day: 2, month: 3 } },
  });
  expect(await printed(runExport, [join(newFolder(), 'export.jsonl')])).toMatch(/^Exported \d+ rows/);

  const sue = await printed(runPlayer, [SUE.id]);
  expect(sue).toMatch(
    new RegExp(`^Stats in server ${HERE.guild} \\(kept until erased\\)\n  Name: Sue$`, 'm'),
  );
  expect(sue).toMatch(/^A game under way\n {2}- snap, begun 2027-03-03 .*, with the name Sue, /m);
  // Nothing about anyone else, and no secret of the live game.
  expect(sue).not.toMatch(new RegExp(`Bob|Zed|${BOB.id}|${ZED.id}|a seed|token`));
  expect(await printed(runPlayer, ['70000000000000000'])).toBe('Nothing is held on 70000000000000000.\n');

  expect(await printed(runPlayer, [BOB.id], { erase: true })).toMatch('with their stats in 1 place.');
  expect((await machine.type(BOB, 'stats')).message.content).toMatch('has not finished');
  expect(await printed(runPlayer, [BOB.id])).not.toMatch('Bob');
  expect(JSON.parse(await printed(runStatus, [], { json: true })).people).toBe(1);
  await machine.untilRound(4);
  expect(machine.lines).toEqual([]);
});

test('status names the database and the last backup, and knows when the bot has stopped', async () => {
  const { machine, printed } = await busyBot('data');
  await machine.stop();
  const lines = (await printed(runStatus, [])).replaceAll(machine.data, 'DATA').split('\n');
  const kB = Math.ceil(readFileSync(join(machine.data, 'snapwar.db')).length / 1000);
  expect(lines).toEqual([
    `Version       ${manifest.version}`,
    'Running       no',
    `Database      DATA/snapwar.db (${kB} kB)`,
    expect.stringMatching(/^Last backup {3}.* UTC, DATA\/backups\/2027-03-03\.jsonl$/),
    'Live games    1 (0 waiting or paused)',
    'Games played  snap: 2 in the last day, 3 in the last 30 days',
    'Servers       1',
    'People        2',
    '',
  ]);
});

test('a bot names its folder, says when it is new, and logs each finished game without names', async () => {
  const machine = await laptop();
  const log = [];
  machine.options.print = (line) => log.push(line);
  await machine.start();
  expect(machine.bot.whereData).toBe(`Data folder: ${machine.data} (new, with no games or stats yet)`);
  await machine.playGame(BOB);
  const game = gameOf(machine.board());
  expect(log).toEqual([
    expect.stringMatching(`^2027-03-01T12:00:\\S+ game finished: snap ${game} \\(\\w+\\)$`),
  ]);
  await machine.stop();
  await machine.start();
  expect(machine.bot.whereData).toBe(`Data folder: ${machine.data}`);
});
