import { expect, test } from 'vitest';
import { textOf } from '../../../simulation/screen.ts';
import { fieldsOn, openDaily } from '../../support/daily.ts';
import { ADA } from '../../support/posts.ts';
import { BOB, privateText, SUE, ZED } from '../../support/table.ts';

const MONTH = '🏆 Daily Snap · January 2027';
const RATINGS = '⚔️ Tactics ratings';

/** Bob has played the daily, and has a rating. */
async function openClub() {
  const daily = await openDaily();
  await daily.finish(BOB);
  const { records } = daily.world.stores;
  const stats = await records.loadStats(BOB.id, daily.place.guild);
  stats.standings.tactics = { rating: 1040, games: 3 };
  stats.totals.tactics = { won: 3 };
  await records.saveStats(stats);
  await records.saveLists(stats);
  return daily;
}

const overview = async (daily, given) => fieldsOn((await daily.type(ZED, 'snap leaderboard', given)).message);

test('a plain leaderboard shows whatever the server plays, with the month first', async () => {
  const daily = await openDaily();
  await daily.finish(BOB);
  expect(await overview(daily)).toEqual({ [MONTH]: ['1 Bob · 75'] });
  expect(Object.entries(await overview(await openClub()))).toEqual([
    [MONTH, ['1 Bob · 75']],
    [RATINGS, ['1 Bob · 1040']],
  ]);
});

test.each([
  ['daily', 'all', 'one of today, month, last-month'],
  ['war', 'month', 'all'],
  ['snap', 'last-month', 'one of all, month'],
])('game:%s refuses period:%s', async (game, period, periods) => {
  const daily = await openDaily();
  expect(privateText(await daily.type(ZED, 'snap leaderboard', { game, period }))).toMatch(
    `\`period\` must be ${periods}.`,
  );
});

test('stats lead with the game played most, and leave out those never played', async () => {
  const fields = fieldsOn(await (await openClub()).stats(BOB));
  expect(Object.keys(fields)).toEqual(['/war mode:tactics', '/snap daily']);
  expect(fields['/snap daily']).toEqual([
    'January: 75 points · No. 1',
    'Place today: No. 1',
    'Latest time: 20.0s',
    'Best time: 20.0s',
    'Days played: 1',
    'Streak: 1 day',
    'Longest streak: 1 day',
  ]);
});

test.each([
  [{ list: 'daily' }, RATINGS],
  [{ list: 'war' }, MONTH],
  [{ list: 'daily', user: BOB }, RATINGS],
  [{ list: 'war', user: BOB }, MONTH],
])('a reset with %j clears that list alone, and it fills again', async (given, left) => {
  const daily = await openClub();
  await daily.reset(given);
  expect(Object.keys(await overview(daily))).toEqual([left]);
  await daily.untilDay(2);
  await daily.finish(BOB);
  expect(await overview(daily)).toEqual(
    left === MONTH ? { [MONTH]: ['1 Bob · 150'] } : { [MONTH]: ['1 Bob · 75'], [RATINGS]: ['1 Bob · 1040'] },
  );
});

test('a reset names all that it clears, and a try that it catches says so', async () => {
  const daily = await openDaily();
  const question = privateText(await daily.type(ADA, 'snap reset'));
  expect(question).toMatch(
    /- Ranked wins.*- The daily’s lists.*- Ratings in tactics, which go back to 1000.*Titles, streaks/s,
  );
  const first = await daily.start(BOB);
  await daily.reset();
  expect(textOf(await daily.answer(BOB, first))).toMatch('Not listed: an admin reset the list');
});

test('an old game that ends does not bring an old name back', async () => {
  const daily = await openDaily();
  await daily.type(BOB, 'war', { opponent: SUE });
  const war = daily.board();
  await daily.clock.run(1000);
  await daily.finish({ ...BOB, name: 'Robert' });
  await daily.press(SUE, 'Accept', daily.current(war));
  await daily.clock.run(2000);
  await daily.press(SUE, 'Skip to end', daily.current(war));
  await daily.untilQuiet();
  expect([await daily.warsOf(BOB), await overview(daily)]).toEqual([1, { [MONTH]: ['1 Robert · 75'] }]);
});

test('times that show as equal share a place', async () => {
  const daily = await openDaily();
  await daily.finish(BOB, { ms: 999 });
  expect(textOf(await daily.finish(SUE, { ms: 1002 }))).toMatch('Place today: **No. 1**');
  expect(fieldsOn(await daily.list())['⚡ Fastest today']).toEqual(['1 Bob · 20.0s', '1 Sue · 20.0s']);
});

test.each([
  ['en-GB', /1 Jan 2027.*# 20\.0s/s],
  ['es-ES', /1 ene 2027.*# 20,0s.*Puesto de hoy: \*\*n\.º 1\*\*/s],
  ['es-419', /# 20\.0s/],
  ['de', /1\. Jan\. 2027.*# 20,0s.*Platz heute: \*\*Nr\. 1\*\*.*Januar: \*\*75 Punkte/s],
  ['it', /1 gen 2027.*# 20,0s.*Place today/s],
])('a reader in %s gets their own numbers and dates', async (locale, expected) => {
  const daily = await openDaily();
  await daily.finish(BOB);
  const [{ title, description }] = (await daily.look({ ...BOB, locale })).embeds;
  expect(`${title}\n${description}`).toMatch(expected);
});
