import { expect, test } from 'vitest';
import { textOf, titleOf } from '../../../simulation/screen.ts';
import { fieldsOn, openDaily, timeOn } from '../../support/daily.ts';
import { ADA } from '../../support/posts.ts';
import { BOB, HERE, labelsOf, MINUTE, privateText, SUE } from '../../support/table.ts';

const HOUR = 60 * MINUTE;
const streakOn = (result) => Number(/Streak: \*\*(\d+)/.exec(textOf(result))[1]);
const stamp = (time) => `<t:${Date.parse(time) / 1000}:R>`;

async function openIn(timezone) {
  const daily = await openDaily();
  await daily.untilDay(1, 12 * HOUR);
  daily.moveTo = (zone) => daily.type(ADA, 'snap settings', { timezone: zone });
  await daily.moveTo(timezone);
  return daily;
}

test('the zone takes any letter case, is suggested as it is typed, and a wrong one gets an example', async () => {
  const daily = await openIn('UTC');
  expect(textOf((await daily.moveTo('america/los_angeles')).message)).toMatch(
    new RegExp(`timezone:America/Los_Angeles.*next day starts ${stamp('2027-01-02T08:00Z')}`, 's'),
  );
  expect(privateText(await daily.moveTo('PST8'))).toMatch(
    '`timezone` must be an IANA time zone, such as `America/Los_Angeles`',
  );
  expect(textOf((await daily.moveTo('default')).message)).toMatch('timezone:UTC');
  const suggested = async (timezone) =>
    (
      await daily.clock.finish(
        daily.discord.autocomplete(
          ADA,
          HERE,
          { name: 'snap', subcommand: 'settings', options: { timezone } },
          'timezone',
        ),
      )
    ).choices;
  expect((await suggested('berl'))[0].value).toBe('Europe/Berlin');
  expect(await suggested('a')).toHaveLength(25);
});

test('at UTC-8, coming at 09:00, 19:00, 09:00 and 19:00 gives four tries and a streak of four', async () => {
  const daily = await openIn('America/Los_Angeles');
  const results = [];
  for (const [day, hour] of [
    [2, 9],
    [3, 19],
    [4, 9],
    [5, 19],
  ]) {
    await daily.untilDay(day, (hour + 8) * HOUR);
    results.push(await daily.finish(BOB));
  }
  expect(results.map(streakOn)).toEqual([1, 2, 3, 4]);
  expect(titleOf(results[3])).toBe('Daily Snap · Jan 5, 2027');
  expect(textOf(results[3])).toMatch(
    `lapses ${stamp('2027-01-08T08:00Z')}.\nNext daily: ${stamp('2027-01-06T08:00Z')}`,
  );
});

test('a move west gives no second try, and a try under way lasts as long as the longer day', async () => {
  const daily = await openIn('UTC');
  await daily.untilDay(2, HOUR + MINUTE);
  await daily.finish(BOB);
  const sues = await daily.start(SUE);
  await daily.moveTo('America/Los_Angeles');
  for (const [day, hour] of [
    [2, 2],
    [2, 9],
    [3, 7],
  ]) {
    await daily.untilDay(day, hour * HOUR);
    expect(labelsOf(await daily.look(BOB))).toContain('Share');
  }
  expect(textOf(await daily.answer(SUE, sues))).toMatch('Place today');
});

test('a move east that skips a day breaks no streak, even one with no forgiveness left', async () => {
  const daily = await openIn('Pacific/Pago_Pago');
  for (const day of [2, 4]) {
    await daily.untilDay(day, 20 * HOUR);
    await daily.finish(BOB);
  }
  await daily.untilDay(5, 20 * HOUR);
  await daily.moveTo('Pacific/Kiritimati');
  await daily.untilDay(6, 20 * HOUR);
  const result = await daily.finish(BOB);
  expect([titleOf(result), streakOn(result)]).toEqual(['Daily Snap · Jan 7, 2027', 3]);
  expect(textOf(await daily.list('month'))).toMatch('Server streak: **2 days**');
});

test('a try cannot be finished into a month that a move east has closed', async () => {
  const daily = await openIn('UTC');
  await daily.untilDay(31, 16 * HOUR);
  const last = await daily.answer(BOB, await daily.start(BOB), { flips: 19 });
  await daily.moveTo('Asia/Tokyo');
  expect((await daily.answer(BOB, last, { ms: 61 * MINUTE })).content).toMatch('earlier day');
});

test("the month turns at the server's midnight", async () => {
  const daily = await openIn('America/Los_Angeles');
  await daily.untilDay(32, 7 * HOUR);
  await daily.finish(BOB);
  expect(fieldsOn(await daily.list('month'))).toEqual({ '🏆 Daily Snap · January 2027': ['1 Bob · 75'] });
});

test('a result says when a missed day was forgiven, and when a streak has ended', async () => {
  const daily = await openDaily();
  const news = [];
  for (const day of [1, 3, 4, 6]) {
    await daily.untilDay(day, MINUTE);
    news.push(/.*(forgiven|has ended).*/.exec(textOf(await daily.finish(BOB)))?.[0]);
  }
  expect(news).toEqual([
    undefined,
    'A missed day was forgiven.',
    undefined,
    'Your streak of 3 days has ended.',
  ]);
});

test("in any zone, an answer takes two storage calls, and the slowest flip counts as the others' median", async () => {
  const daily = await openIn('Asia/Kathmandu');
  const first = await daily.start(BOB);
  let calls = 0;
  daily.world.on('storage', () => calls++);
  const second = await daily.answer(BOB, first, { flips: 1, ms: 20_600 });
  const last = await daily.answer(BOB, second, { flips: 18, ms: 600 });
  expect(calls).toBe(2 * 19);
  const result = await daily.answer(BOB, last, { ms: 600 });
  expect([timeOn(result), textOf(result)]).toEqual([
    12,
    expect.stringMatching('Slowest flip: 20.6s, counted as 0.6s'),
  ]);
});
