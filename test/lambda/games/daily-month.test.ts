import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { callsForMonthList } from '../../../bench/month-list.ts';
import { exportStore } from '../../../home/transfer/export.ts';
import { makeImport } from '../../../home/transfer/import.ts';
import { loadExport } from '../../../home/transfer/load.ts';
import { textOf } from '../../../simulation/screen.ts';
import { stateIn, storedItems } from '../../../simulation/stored.ts';
import { calm } from '../../../simulation/weather.ts';
import { fieldsOn, openDaily } from '../../support/daily.ts';
import { ADA, openClub, wordsOf } from '../../support/posts.ts';
import { BOB, HERE, labelsOf, MINUTE, SUE, ZED } from '../../support/table.ts';
import { newFolder } from '../../support/temporary.ts';

const FEBRUARY = 32;
const SETTLED = 65 * MINUTE;
const BOBS_TITLE = ['Bob · Jan 2027'];

/** On the last day of January, Bob earns 75 points and Sue 60. */
async function closeContest(daily) {
  await daily.untilDay(31);
  await daily.finish(BOB);
  await daily.finish(SUE, { ms: 2000 });
  return daily;
}

const champions = async (daily) => fieldsOn(await daily.list('month'))['👑 Champions'];
const titles = async (daily, person) => fieldsOn(await daily.stats(person))['👑 Champion'];

test('a month is the best 15 days, says what a further day must beat, and marks 20 days', async () => {
  const daily = await openDaily();
  const results = [];
  for (let day = 1; day <= 20; day++) {
    await daily.untilDay(day, MINUTE);
    results.push(textOf(await daily.finish(BOB, { ms: day <= 15 ? 2000 : day === 16 ? 1000 : 3000 })));
  }
  expect(results[0]).toMatch(/· 60 points.*January: \*\*60 points\*\* · No. 1.*You have 1,/s);
  expect(results[14]).toMatch(/\*\*900 points\*\*.*must beat 60 points/s);
  expect(results[15]).toMatch(/· 75 points.*\*\*915 points\*\*/s);
  expect([results[18], results[19]]).toEqual([
    expect.stringMatching('915 points.*No. 1\n'),
    expect.stringMatching('915 points.*No. 1 ⭐'),
  ]);
  await daily.finish(SUE);
  const list = await daily.list('month');
  expect(fieldsOn(list)).toEqual({ '🏆 Daily Snap · January 2027': ['1 Bob · 915 ⭐', '2 Sue · 75'] });
  expect(textOf(list)).toMatch('Server streak: **20 days**');

  await daily.untilDay(22);
  expect(textOf(await daily.list('month'))).not.toMatch('streak');
});

test('the champion is named once the last try could finish, and only their own stats speak of titles', async () => {
  const daily = await closeContest(await openDaily());
  await daily.untilDay(FEBRUARY, -MINUTE);
  const zeds = await daily.start(ZED);
  const last = await daily.answer(ZED, zeds, { ms: 600, flips: 19 });
  await daily.untilDay(FEBRUARY, 59 * MINUTE);
  const early = await daily.list('last-month');
  expect([Object.keys(fieldsOn(early)), textOf(early)]).toEqual([
    ['🏆 Daily Snap · January 2027'],
    `The month is settled <t:${Date.UTC(2027, 1, 1, 1, 5) / 1000}:R>.`,
  ]);
  await daily.answer(ZED, last);

  await daily.untilDay(FEBRUARY, SETTLED);
  daily.world.indexLagMs = 2000;
  expect(fieldsOn(await daily.list('last-month'))).toEqual({
    '🏆 Daily Snap · January 2027': ['1 Zed · 83', '2 Bob · 75', '3 Sue · 60'],
    '👑 Champions': ['Zed · Jan 2027'],
  });
  expect(await titles(daily, ZED)).toEqual(['January 2027']);
  expect(JSON.stringify(await daily.stats(BOB))).not.toMatch(/champion|title"?s/i);
});

test.each([
  ['one player gets no title', [BOB], undefined],
  ['equal totals share the title', [BOB, SUE], ['Bob · Jan 2027', 'Sue · Jan 2027']],
])('%s', async (_, people, crowned) => {
  const daily = await openDaily();
  for (const person of people) await daily.finish(person);
  await daily.untilDay(FEBRUARY, SETTLED);
  await daily.finish(ZED);
  expect((await champions(daily))?.sort()).toEqual(crowned);
});

test('a month that nobody asks about is settled before a later one takes its place', async () => {
  const daily = await closeContest(await openDaily());
  await daily.untilDay(FEBRUARY + 35);
  await daily.finish(BOB);
  expect(await champions(daily)).toEqual(BOBS_TITLE);
});

test('a crash at any call of the settling gives one title', async () => {
  const daily = await closeContest(await openDaily());
  await daily.untilDay(FEBRUARY, SETTLED);
  for (let call = 1; call <= 14; call++) {
    daily.spoilCall(call, { fault: 'crash after' });
    await daily.stats(SUE);
  }
  daily.world.weather = calm();
  expect([await champions(daily), await titles(daily, BOB)]).toEqual([BOBS_TITLE, ['January 2027']]);
});

describe('/snap reset', () => {
  test.each([
    ['of everyone, before the month is settled', 10 * MINUTE, {}],
    ['of the leader, before anyone has asked', SETTLED, { user: BOB }],
    ['of the daily alone', SETTLED, { list: 'daily' }],
  ])('%s, leaves the title', async (_, afterMs, given) => {
    const daily = await closeContest(await openDaily());
    await daily.untilDay(FEBRUARY, afterMs);
    await daily.reset(given);
    expect(JSON.stringify(await daily.list('last-month'))).not.toMatch('· 75');
    expect([await champions(daily), await titles(daily, BOB)]).toEqual([BOBS_TITLE, ['January 2027']]);
  });

  test.each([{ list: 'titles' }, { list: 'titles', user: BOB }])(
    'with %j removes it, and crowns nobody else',
    async (given) => {
      const daily = await closeContest(await openDaily());
      await daily.untilDay(FEBRUARY, SETTLED);
      await daily.reset(given);
      expect(fieldsOn(await daily.list('last-month'))).toEqual({
        '🏆 Daily Snap · January 2027': ['1 Bob · 75', '2 Sue · 60'],
      });
      expect(await titles(daily, BOB)).toBeUndefined();
    },
  );

  test('someone kept off keeps their title, unnamed until they are let back, and is told why a result is not listed', async () => {
    const daily = await closeContest(await openDaily());
    await daily.untilDay(FEBRUARY, SETTLED);
    await daily.reset({ user: BOB }, 'Keep off');
    expect(textOf(await daily.finish(BOB))).toMatch('Not listed: an admin keeps you off');
    await daily.finish(SUE);
    expect([await champions(daily), await titles(daily, BOB)]).toEqual([undefined, ['January 2027']]);
    await daily.reset({ user: BOB }, 'Let back');
    expect(await champions(daily)).toEqual(BOBS_TITLE);
    expect(textOf(await daily.look(BOB))).toMatch('Not listed: you were kept off');
  });
});

test('a forget erases the title and the points, and leaves no id with the server', async () => {
  const daily = await closeContest(await openDaily());
  await daily.untilDay(FEBRUARY, SETTLED);
  await daily.finish(BOB);
  await daily.forget(BOB);
  expect(fieldsOn(await daily.list('last-month'))).toEqual({
    '🏆 Daily Snap · January 2027': ['1 Sue · 60'],
  });
  expect(textOf(await daily.look(BOB))).toMatch('Not listed: you erased your stats');
  const items = await storedItems(daily.world);
  expect(stateIn(items.get(`player#${BOB.id} stats#${HERE.guild}`)).titles).toBeUndefined();
  const lasting = [...items.values()].filter(({ expires }) => !expires);
  expect(JSON.stringify(lasting)).not.toMatch(BOB.id);
});

test("an export carries the zone, the month's points, the server's streak and the title", async () => {
  const [from, to] = [await openDaily({ sqlite: true }), await openDaily({ sqlite: true })];
  await from.type(ADA, 'snap settings', { timezone: 'Europe/Berlin' });
  await closeContest(from);
  const listsOf = async (daily) => {
    await daily.untilDay(FEBRUARY, SETTLED);
    return [(await daily.list('month')).embeds, (await daily.list('last-month')).embeds];
  };
  const before = await listsOf(from);
  const path = join(newFolder(), 'export.jsonl');
  await exportStore(from.world.database, path);
  const { store: file } = await loadExport(path);
  await makeImport({ here: to.world.database, file }).finally(file.close);
  expect(await listsOf(to)).toEqual(before);
  expect(await champions(to)).toEqual(BOBS_TITLE);
});

test('a morning post has the day, and crowns the champion once', async () => {
  const club = await closeContest(await openClub({}, openDaily));
  await club.set({ hour: 9 });
  await club.untilDay(FEBRUARY, 8 * 60 * MINUTE);
  await club.finish(SUE);
  await club.sweepAt(Date.UTC(2027, 1, 1, 9), Date.UTC(2027, 1, 2, 9));
  const [first, second] = club.posts().slice(-2);
  expect(wordsOf(first)).toMatchInlineSnapshot(`
    "Monday, February 1
    **👑 Champion · January 2027**
    **Bob**

    **Daily Snap**
    Today it’s Snap! when you see **two cards of one rank**.
    🔥 Server streak: **2 days**

    **⚡ Yesterday’s winner**
    Bob · 20.0s
    -# 2 people played.

    **🏆 February 2027**
    \` 1\` Sue · 75"
  `);
  expect(wordsOf(second)).not.toMatch('Champion');
  expect(labelsOf((await club.click(ZED, 'Play', second)).message)).toEqual(['Start', 'Practice']);
});

test("a month's list takes no more calls for 500 players than for 50", async () => {
  expect(await callsForMonthList(500)).toBe(await callsForMonthList(50));
});
