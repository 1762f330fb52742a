import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { keepBackups } from '../../home/storage/backups.ts';
import { inflate } from '../../lambda/store/items.ts';
import { BOB, SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { DAY, HOUR, laptop } from './laptop.ts';

function filesHolding(text, folder) {
  return readdirSync(folder, { recursive: true }).filter(
    (file) => statSync(join(folder, file)).isFile() && readFileSync(join(folder, file)).includes(text),
  );
}

/** A name is stored compressed. The end of that state is like nothing else. */
function storedNameOf({ id, name }, backup) {
  const rows = readFileSync(backup, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { state } = rows.find(({ pk, sk }) => pk?.S === `player#${id}` && sk.S.startsWith('stats#'));
  expect(inflate({ state: Buffer.from(state.B, 'base64') })).toContain(name);
  return state.B.slice(-12, -2);
}

/** Like a machine that slept: the bot's timers stood still. */
async function sleep(machine, ms) {
  for (const timer of machine.clock.timers) timer.at += ms;
  await machine.clock.advance(ms + HOUR);
}

test('items expire while it runs, with nobody playing', async () => {
  const machine = await laptop();
  await machine.start();
  await machine.playGame(BOB);
  await sleep(machine, 30 * DAY);
  const kinds = await machine.kinds();
  expect(['stats', 'replay', 'game', 'holder'].filter((kind) => kinds.has(kind))).toEqual(['stats']);
});

test('a bot that does not ask the time expires items once it has heard from Discord', async () => {
  const machine = await laptop();
  machine.options.unattended = false;
  await machine.start();
  await machine.playGame(BOB);
  await machine.stop();
  await machine.clock.advance(31 * DAY);
  await machine.start();
  expect(await machine.kinds()).toContain('replay');
  await machine.start();
  await machine.type(BOB, 'stats');
  await machine.clock.advance(60_000);
  expect(await machine.kinds()).not.toContain('replay');
  expect(readdirSync(machine.data)).not.toContain('backups');
});

test('a forgotten name leaves the database at once, and the backups within eight', async () => {
  const machine = await laptop();
  await machine.start();
  for (const person of [BOB, SUE]) await machine.playGame(person);
  await sleep(machine, DAY);
  const [bob, sue] = [BOB, SUE].map((person) =>
    storedNameOf(person, join(machine.data, 'backups', '2027-03-02.jsonl')),
  );
  const backup = join('backups', '2027-03-02.jsonl');
  expect(filesHolding(bob, machine.data).sort()).toEqual([backup, 'snapwar.db']);
  await machine.press(BOB, 'Erase my data', (await machine.type(BOB, 'forget')).message);
  expect(filesHolding(bob, machine.data)).toEqual([backup]);
  expect(filesHolding(sue, machine.data)).toContain('snapwar.db');
  await machine.clock.advance(DAY);

  for (let day = 2; day <= 7; day++) await sleep(machine, DAY - HOUR);
  expect(filesHolding(bob, machine.data)).toEqual([]);
  expect(filesHolding(sue, join(machine.data, 'backups'))).toEqual(
    [3, 4, 5, 6, 7, 8, 9].map((day) => `2027-03-0${day}.jsonl`),
  );
  expect(machine.lines).toEqual([]);
});

test('the last backup stays while no new one can be made, and so do files that are not backups', async () => {
  const data = newFolder();
  const folder = join(data, 'backups');
  mkdirSync(folder);
  for (const name of ['2027-01-01.jsonl', '2027-01-02.jsonl', '2027-01-03.jsonl.partial', 'mine.jsonl']) {
    writeFileSync(join(folder, name), '');
  }
  const failing = keepBackups(data, Date.parse('2027-03-01'), () => Promise.reject(new Error('full')));
  await expect(failing).rejects.toThrow('full');
  expect(readdirSync(folder)).toEqual(['2027-01-02.jsonl', 'mine.jsonl']);
});

test('a forgotten name leaves a paused party within an hour, and the others play on', async () => {
  const machine = await laptop();
  await machine.start();
  await machine.type(BOB, 'party', { rounds: 100, pace: 'relaxed' });
  await machine.untilRound(1);
  await machine.clock.advance(1000);
  for (const person of [SUE, BOB]) await machine.press(person, 'Snap!');
  await machine.clock.advance(HOUR);
  await machine.press(SUE, 'Erase my data', (await machine.type(SUE, 'forget')).message);
  await machine.clock.advance(HOUR);
  const stored = (await machine.items()).map(
    (item) => JSON.stringify(item.name) + (item.state ? inflate(item) : ''),
  );
  expect([/Sue/.test(stored), /Bob/.test(stored)]).toEqual([false, true]);

  await machine.start();
  await machine.press(BOB, 'Resume');
  await machine.clock.advance(4000);
  await machine.press(BOB, 'Snap!');
  await machine.clock.advance(7000);
  expect(machine.board().embeds[0].description).toMatch(/^1 (right|wrong)[\s\S]*Someone/m);
});
