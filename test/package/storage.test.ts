import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/cards/random.ts';
import { isHousekeeping } from '../../home/records/kinds.ts';
import { inflate } from '../../lambda/store/items.ts';
import { buttonId, gameOf } from '../../simulation/screen.ts';
import { itemsAt } from '../home/laptop.ts';
import { fileWith } from '../home/operate.ts';
import { releasedFolder } from '../home/storage/released-folder.ts';
import { SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { hasStrace, host, isKilledAt, PEOPLE, SNAPWAR } from './host.ts';
import { soon } from './program.ts';

const UPDATE_MESSAGE = 7;

test('50 kills in the middle of play lose nothing that was acknowledged', { timeout: 600_000 }, async () => {
  const { data, discord, startBot, openLobby } = await host();
  const random = seededRandom('kills');
  const [opened, joined] = [[], []];
  for (let kills = 0; kills < 50; kills++) {
    const bot = await startBot();
    async function keepPlaying() {
      for (let board = await openLobby(); board; board = await openLobby()) {
        opened.push(gameOf(board));
        const { type } = await discord.press(SUE, board.id, buttonId(board, 'Join'));
        if (type === UPDATE_MESSAGE) joined.push(gameOf(board));
      }
    }
    const before = joined.length;
    const playing = Promise.all([keepPlaying(), keepPlaying(), keepPlaying()]);
    await soon(() => expect(joined.length).toBeGreaterThan(before));
    await sleep(random() * 50);
    bot.signalAll('SIGKILL');
    await Promise.all([playing, bot.exited]);
  }
  const games = new Map(
    (await itemsAt(data)).filter(({ sk }) => sk === 'game').map((item) => [item.pk, item]),
  );
  expect(opened.filter((id) => !games.has(`game#${id}`))).toEqual([]);
  // On a slow machine, the first lobbies may have run out their time and been cleared away.
  const hasSue = (game) => game.finished || inflate(game).includes(SUE.id);
  expect(joined.filter((id) => !hasSue(games.get(`game#${id}`)))).toEqual([]);
});

test.runIf(hasStrace)('no answer leaves while a write to the database is not yet flushed', async () => {
  const { startBot, openLobby } = await host();
  const log = join(newFolder(), 'calls');
  const calls = 'trace=pwrite64,write,writev,ftruncate,fsync,fdatasync';
  const bot = await startBot(['strace', '-f', '-y', '-o', log, '-e', calls]);
  for (const _ of [1, 2, 3]) expect(await openLobby()).toBeDefined();
  bot.signalAll('SIGTERM');
  await bot.exited;

  const unflushed = new Set();
  const answers = [];
  let hasWritten = false;
  for (const line of readFileSync(log, 'utf8').split('\n')) {
    const [, call, file] = /^\d+ +(\w+)\(\d+<.*?\/(snapwar\.db(?:-journal)?)>/.exec(line) ?? [];
    if (call?.includes('sync')) unflushed.delete(file);
    else if (call) hasWritten = Boolean(unflushed.add(file));
    else if (line.includes('HTTP/1.1 200')) {
      answers.push({ hasWritten, unflushed: [...unflushed] });
      hasWritten = false;
    }
  }
  expect(answers).toEqual(Array(3).fill({ hasWritten: true, unflushed: [] }));
});

test.runIf(hasStrace).each([1, 2])(
  "the move of release %i's folder can be killed at each flush, rename and deletion",
  { timeout: 600_000 },
  async (release) => {
    let kills = 0;
    const nothing = await fileWith([]);
    for (const call of ['fsync', 'fdatasync', '/^rename', '/^unlink', '/^rmdir']) {
      for (let nth = 1, isKilled = true; isKilled; nth++) {
        const data = newFolder();
        const { items } = releasedFolder(release, data);
        isKilled = await isKilledAt(call, nth, ['import', nothing], data);
        const moved = (await itemsAt(data)).filter((item) => !isHousekeeping(item));
        expect(moved, `killed at ${call} ${nth}`).toEqual(items);
        expect(readdirSync(data).filter((name) => /dynamodb|new|^lock/.test(name))).toEqual([]);
        if (isKilled) kills++;
        expect(nth).toBeLessThan(100);
      }
    }
    expect(kills).toBeGreaterThan(20);
  },
);

test("the operator's commands work from another process while the bot plays", async () => {
  const { data, run, startBot, openLobby } = await host();
  const bot = await startBot();
  expect(bot.stdout).toContain(`Data folder: ${data} (new`);
  async function printed(...args) {
    const command = run([...SNAPWAR, ...args]);
    let isOver = false;
    command.exited.then(() => (isOver = true));
    while (!isOver && bot.child.exitCode === null) expect(await openLobby()).toBeDefined();
    expect(await command.exited, command.stderr).toBe(0);
    return command.stdout;
  }
  expect(JSON.parse(await printed('status', '--json'))).toMatchObject({ running: true, people: 0 });
  expect(await printed('player', `<@${PEOPLE + 1n}>`)).toMatch('the name Bob');
  expect(await printed('player', String(PEOPLE + 1n), '--erase')).toMatch(/^Erased/);
  expect(await printed('export', 'all.jsonl')).toMatch(/^Exported \d+ rows/);
  bot.signalAll('SIGTERM');
  await bot.exited;
  expect(JSON.parse(await printed('status', '--json')).running).toBe(false);
});
