import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { titleOf } from '../../simulation/screen.ts';
import { deliverTo } from '../../standin/server.ts';
import { BOB } from '../support/table.ts';
import { DAY, HOUR, laptop } from './laptop.ts';

const backupsOf = ({ data }) => readdirSync(join(data, 'backups'));

test.each([
  ['40 days fast', 40 * DAY],
  ['6 minutes slow', -6 * 60_000],
])('a start with the clock %s names it once, plays on and deletes nothing', async (fault, aheadMs) => {
  const machine = await laptop();
  await machine.start();
  await machine.playGame(BOB);
  await machine.type(BOB, 'start', { players: 2, rounds: 1 });
  await machine.press(BOB, 'Start');
  await machine.stop();

  machine.aheadMs = aheadMs;
  await machine.start();
  await machine.clock.advance(2 * HOUR);
  expect(titleOf(machine.board())).toBe('Game over');
  await machine.playGame(BOB);
  expect(machine.lines).toEqual([expect.stringContaining(`this machine's clock is ${fault}`)]);
  expect((await machine.items()).filter(({ sk }) => sk === 'replay')).toHaveLength(3);
  expect(backupsOf(machine)).toEqual(['2027-03-01.jsonl']);
});

test('a fast clock is named, and deletes nothing, when Discord does not tell the time', async () => {
  const machine = await laptop();
  await machine.start();
  await machine.playGame(BOB);
  await machine.stop();

  Object.assign(machine, { aheadMs: 40 * DAY, tellsTime: false });
  await machine.start();
  for (const _ of [1, 2]) expect((await machine.type(BOB, 'stats')).ok).toBe(false);
  await machine.clock.advance(2 * HOUR);
  expect(machine.lines).toEqual([expect.stringMatching(/40 days old by this machine's clock/)]);
  expect(await machine.kinds()).toContain('replay');
  expect(backupsOf(machine)).toEqual(['2027-03-01.jsonl']);
});

test.each([4.9, -4.9])(
  'with the clock %d minutes out, players see what they would have seen',
  async (minutes) => {
    async function framesWith(aheadMs) {
      const machine = await laptop();
      machine.aheadMs = aheadMs;
      const frames = [];
      machine.discord.onChange(({ embeds }) => frames.push([machine.clock.now(), embeds[0]]));
      await machine.start();
      await machine.playGame(BOB);
      return { frames, lines: machine.lines };
    }
    expect(await framesWith(minutes * 60_000)).toEqual(await framesWith(0));
  },
);

test('a clock that jumps while the bot runs, and is then put right, costs no command', async () => {
  const machine = await laptop();
  await machine.start();
  for (const aheadMs of [40 * DAY, 0]) {
    machine.aheadMs = aheadMs;
    await machine.playGame(BOB);
  }
  expect(machine.lines).toHaveLength(1);
});

test.each([true, false])(
  'an old request is refused, and sets no clock back (time told: %s)',
  async (tellsTime) => {
    const machine = await laptop();
    machine.tellsTime = tellsTime;
    await machine.start();
    await machine.type(BOB, 'stats');
    await machine.clock.advance(HOUR);
    for (const _ of [1, 2]) expect((await deliverTo(machine.bot.url)(machine.requests[0])).status).toBe(401);
    await machine.playGame(BOB);
  },
);

test('a time that Discord did not sign expires nothing', async () => {
  const machine = await laptop();
  await machine.start();
  await machine.playGame(BOB);
  machine.tellsTime = false;
  const { headers, body } = machine.requests[0];
  const later = String(Math.floor((machine.clock.now() + 40 * DAY) / 1000));
  await deliverTo(machine.bot.url)({ body, headers: { ...headers, 'x-signature-timestamp': later } });
  await machine.clock.advance(HOUR);
  expect([machine.lines, (await machine.kinds()).has('replay')]).toEqual([[], true]);
});
