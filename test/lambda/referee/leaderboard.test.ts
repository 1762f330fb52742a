import { describe, expect, test } from 'vitest';
import { addRanked } from '../../../lambda/kit/scoring/race-book.ts';
import { raceEarnings } from '../../../lambda/kit/scoring/races.ts';
import { buttonId, roundOf, showsMatch } from '../../../simulation/screen.ts';
import { calm } from '../../../simulation/weather.ts';
import { AS_MANAGER, AS_MODERATOR } from '../../../standin/interaction-payload.ts';
import { BOB, HERE, labelsOf, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const NOTHING = { wins: 0, right: 0, wrong: 0, totalMs: 0 };
const ADMIN = { ...ZED, permissions: AS_MANAGER };
const DAY = 24 * 60 * MINUTE;
/** The faster of two wins it, after ten matches or more. */
const LONG_DUEL = 'a long duel 5168';
const honest = (ms) => (match) => (match ? ms : null);
const blind = () => 160;
const idle = () => null;

/** Each person's habit says when they press at a flip. `stops` is asked after each. */
async function race(table, habits, given, stops = () => false) {
  table.world.newSeed = () => LONG_DUEL;
  await table.startSnap(
    habits.map(([person]) => person),
    { rounds: 300, ...given },
  );
  let matches = 0;
  for (await table.nextFrame(); table.title() !== 'Game over'; ) {
    const match = showsMatch(table.board());
    const isOpen = roundOf(table.board());
    matches += Number(isOpen && match) || 0;
    await table.race(
      habits.map(([person, habit]) => [person, isOpen && habit(match)]).filter(([, ms]) => ms),
    );
    if (isOpen) await stops(matches);
  }
  await table.untilOver();
  return table.text();
}

const sueBeatsBob = (table, given, stops) =>
  race(
    table,
    [
      [BOB, honest(900)],
      [SUE, honest(600)],
    ],
    given,
    stops,
  );

async function lists(table, period) {
  const { message } = await table.type(BOB, 'snap leaderboard', period && { period });
  return (message.embeds[0]?.fields ?? []).map(
    ({ name, value }) => `${name.split(' ')[0]} ${value.replace(/[`*\u00a0]/g, '').replaceAll('\n', ', ')}`,
  );
}

async function reset(table, user) {
  return table.press(ADMIN, 'Reset', (await table.type(ADMIN, 'snap reset', user && { user })).message);
}

const AFTER_ONE_RACE = ['🏆 1 Sue · 1 win', '⚡ 1 Sue · 0.60s, 2 Bob · 0.90s'];

test('a ranked race lists its winner, and the speed of all who shouted ten times, winning or not', async () => {
  const table = await openTable();
  expect(await sueBeatsBob(table)).toMatch('Ranked: it counts');
  expect([await lists(table), await lists(table, 'month')]).toEqual([AFTER_ONE_RACE, AFTER_ONE_RACE]);
  const { fields } = (await table.type(BOB, 'snap stats')).message.embeds[0];
  expect(fields.filter(({ name }) => !name.startsWith('/'))).toEqual([
    expect.objectContaining({ name: '⚡ Speed', value: 'No. 2 · 0.90s' }),
  ]);
});

describe('nobody is listed for', () => {
  test.each([
    [
      'one round at seven seats, with an idle friend',
      [
        [BOB, blind],
        [SUE, idle],
      ],
      { players: 7, rounds: 1 },
      '`rounds:1`',
    ],
    [
      'one round fewer than the least',
      [
        [BOB, honest(500)],
        [SUE, honest(900)],
      ],
      { rounds: 59 },
      '`rounds:59`',
    ],
    [
      'another until',
      [
        [BOB, honest(500)],
        [SUE, honest(900)],
      ],
      { until: 'last-standing' },
      '`until:last-standing`',
    ],
    [
      'classic',
      [
        [BOB, honest(500)],
        [SUE, honest(900)],
      ],
      { mode: 'classic', rounds: 60 },
      '`mode:classic`',
    ],
  ])('%s', async (_, habits, given, why) => {
    const table = await openTable();
    expect(await race(table, habits, given)).toMatch(new RegExp(`Unranked.*${why}`));
    expect(await lists(table)).toEqual([]);
    expect((await table.type(BOB, 'snap stats')).message.embeds[0].fields[0].value).toMatch('Games: **1**');
  });

  test('War', async () => {
    const table = await openTable();
    await table.playWar(BOB, SUE);
    expect(privateText(await table.type(BOB, 'snap leaderboard'))).toMatch('Nobody is on');
  });
});

test.each([
  ['an idle friend', [[SUE, idle]]],
  ['a computer', []],
])('a race against %s gives no ranked win, but its shouts count for speed', async (_, rivals) => {
  const table = await openTable();
  const play = () => race(table, [[BOB, honest(500)], ...rivals], { rounds: 1000 });
  await play();
  const ending = await play();
  expect(ending).toMatch(/Bob wins[\s\S]*Unranked.*two people.*\n.*still count on the speed list/);
  expect(await lists(table)).toEqual(['⚡ 1 Bob · 0.50s']);
});

test('wrong shouts put a blind tapper below a slow honest player', async () => {
  const table = await openTable();
  let flips = 0;
  const oftenBlind = (match) => (match || flips++ % 3 === 0 ? 160 : null);
  for (let games = 0; games < 4; games++)
    await race(table, [
      [BOB, oftenBlind],
      [SUE, honest(2000)],
    ]);
  expect((await lists(table)).at(-1)).toMatch(/^⚡ 1 Sue · 2.00s, 2 Bob/);
});

test.each([
  [{ rounds: 59, players: 2 }, true],
  [{ rounds: 60, players: 2 }, false],
  [{ mode: 'classic' }, true],
  [{}, false],
])('a lobby of %j says that it is unranked: %s', async (given, isUnranked) => {
  const table = await openTable();
  await table.type(BOB, 'snap start', given);
  expect(table.text().includes('Unranked')).toBe(isUnranked);
});

describe('stopping', () => {
  const stopAt = (table, person, wanted) => (matches) =>
    matches === wanted && table.type(person, 'snap stop');

  test.each([
    ['behind', 900],
    ['ahead', 300],
  ])('by a host who is %s is resigning, and the other wins', async (_, ms) => {
    const table = await openTable();
    const ending = await race(
      table,
      [
        [BOB, honest(ms)],
        [SUE, honest(600)],
      ],
      {},
      stopAt(table, BOB, 3),
    );
    expect(ending).toMatch(/Sue wins![\s\S]*`2` \*\*Bob[\s\S]*Bob resigned[\s\S]*Ranked/);
    expect(await lists(table)).toEqual(['🏆 1 Sue · 1 win']);
    const { attachments } = (await table.press(BOB, 'Transcript')).message;
    expect(JSON.parse(table.discord.attachment(attachments[1].id))).toMatchObject({
      resigned: 0,
      options: { rules: 2 },
    });
  });

  test('before a third match gives no ranked win', async () => {
    const table = await openTable();
    expect(await sueBeatsBob(table, {}, stopAt(table, BOB, 2))).toMatch('fewer than three matches');
    expect(await lists(table)).toEqual([]);
  });

  test('by a moderator who is not playing is void', async () => {
    const table = await openTable();
    const ending = await sueBeatsBob(table, {}, stopAt(table, { ...ZED, permissions: AS_MODERATOR }, 4));
    expect(ending).toMatch('It does not count');
    expect(privateText(await table.type(SUE, 'snap stats'))).toMatch('has not finished');
  });
});

test('each UTC month starts afresh, and all time goes on', async () => {
  const table = await openTable();
  await sueBeatsBob(table);
  await table.clock.run(31 * DAY);
  expect([await lists(table, 'month'), await lists(table, 'all')]).toEqual([[], AFTER_ONE_RACE]);
  await race(table, [
    [BOB, honest(500)],
    [SUE, honest(800)],
  ]);
  expect(await lists(table, 'month')).toEqual(['🏆 1 Bob · 1 win', '⚡ 1 Bob · 0.50s, 2 Sue · 0.80s']);
  expect((await table.type(BOB, 'snap leaderboard', { period: 'month' })).message.embeds[0].title).toBe(
    'Leaderboard · February 2027',
  );
  expect((await lists(table))[0]).toMatch(/^🏆 1 \w+ · 1 win, 1 \w+ · 1 win$/);
});

test('stats give a place down to the hundredth, and twins are told apart', async () => {
  const table = await openTable();
  for (let wins = 1; wins <= 101; wins++) {
    await table.world.stores.records.saveStats({
      ...{
        user: String(5000 + wins),
        scope: HERE.guild,
        rev: 0,
        name: wins % 2 ? 'Sam' : 'Sa\u200bm',
        forgottenAt: 0,
      },
      ...{ recent: [], totals: { snap: { games: wins } }, season: 0, resetAt: 0 },
      standings: { snap: { allTime: { wins } } },
    });
  }
  const placeOf = async (id) =>
    (await table.type({ id, name: 'Sam' }, 'snap stats')).message.embeds[0].fields.find(({ name }) =>
      name.includes('Ranked'),
    )?.value;
  expect([await placeOf('5002'), await placeOf('5001')]).toEqual(['No. 100 · 2 wins', undefined]);
  const [wins] = await lists(table);
  expect([wins.split(', ').length, wins]).toEqual([
    10,
    expect.stringMatching(/^🏆 1 \(5101\) Sam · 101 wins, 2 \(5100\) Sam/),
  ]);
});

describe('/snap reset', () => {
  test('needs Manage Server, both to ask and to confirm', async () => {
    const table = await openTable();
    await sueBeatsBob(table);
    expect(privateText(await table.type({ ...BOB, permissions: AS_MODERATOR }, 'snap reset'))).toMatch(
      'Manage Server',
    );
    const { message } = await table.type(ADMIN, 'snap reset');
    expect(privateText(await table.press(ZED, 'Reset', message))).toMatch('Manage Server');
    await table.press(ADMIN, 'Cancel', message);
    expect(await lists(table)).toEqual(AFTER_ONE_RACE);
  });

  test('of everyone is one write, keeps names in replays, and the next race starts the new season', async () => {
    const table = await openTable();
    await sueBeatsBob(table);
    const calls = [];
    table.world.on('storage', ({ method }) => calls.push(method));
    await reset(table);
    expect(calls.filter((method) => method !== 'get')).toEqual(['update']);
    expect((await table.press(BOB, 'Replay')).message.embeds[0].description).toMatch(/Bob.*\n.*Sue/);
    expect((await table.type(SUE, 'snap stats')).message.embeds[0].fields).toHaveLength(1);
    await sueBeatsBob(table);
    expect([await lists(table), await lists(table, 'month')]).toEqual([AFTER_ONE_RACE, AFTER_ONE_RACE]);
  });

  test.each([SUE, undefined])('of %j also keeps a race that was under way off the lists', async (user) => {
    const table = await openTable();
    const ending = await sueBeatsBob(table, {}, (matches) => matches === 2 && reset(table, user));
    expect(ending).toMatch(user ? 'Ranked' : 'Unranked: the leaderboard was reset');
    expect(await lists(table)).toEqual(user ? ['⚡ 1 Bob · 0.90s'] : []);
  });

  const answer = async (table, user, label, by = ADMIN) =>
    table.press(by, label, (await table.type(ADMIN, 'snap reset', { user })).message);

  test('keeps a script off every list, past its forget and a new season, until it is let back', async () => {
    const table = await openTable();
    const scriptBeatsBob = () =>
      race(table, [
        [BOB, honest(900)],
        [SUE, honest(160)],
      ]);
    await scriptBeatsBob();
    await answer(table, SUE, 'Keep off');
    expect(await lists(table)).toEqual(['⚡ 1 Bob · 0.90s']);
    expect((await table.type(ADMIN, 'snap settings')).message.embeds[0].description).toMatch(
      /press \*\*Keep off\*\*.*\nSue$/s,
    );

    await table.forget(SUE);
    await reset(table);
    await table.clock.run(50 * DAY);
    await scriptBeatsBob();
    expect([await lists(table), await lists(table, 'month')]).toEqual(Array(2).fill(['⚡ 1 Bob · 0.90s']));
    const [stats] = (await table.type(SUE, 'snap stats')).message.embeds;
    expect(stats.description + stats.fields[0].value).toMatch(/^Kept off.*Wins: \*\*1/s);

    expect(privateText(await answer(table, SUE, 'Let back', ZED))).toMatch('Manage Server');
    await answer(table, SUE, 'Let back');
    await scriptBeatsBob();
    expect(await lists(table)).toEqual(['🏆 1 Sue · 1 win', '⚡ 1 Sue · 0.16s, 2 Bob · 0.90s']);
  });

  test('keeps off a hundred people and no more, even when two admins press at once', async () => {
    const table = await openTable();
    const { records } = table.world.stores;
    for (let user = 0; user < 98; user++) await records.bar(HERE.guild, String(10n ** 19n + BigInt(user)));
    const questions = [];
    for (const user of [BOB, SUE, ZED])
      questions.push((await table.type(ADMIN, 'snap reset', { user })).message);
    const presses = questions.map((asked) =>
      table.discord.press(ADMIN, asked.id, buttonId(asked, 'Keep off')),
    );
    await table.clock.finish(Promise.all(presses));
    expect(questions.filter((asked) => table.current(asked).content.includes('100 people'))).toHaveLength(1);
    expect((await records.listRules(HERE.guild)).barred).toHaveLength(100);
    const { message } = await table.type(ADMIN, 'snap reset', { user: { id: '5', name: 'Ann' } });
    expect([message.content, labelsOf(message)]).toEqual([
      expect.stringMatching('100 people'),
      ['Reset', 'Cancel'],
    ]);
    expect(
      (await table.type(ADMIN, 'snap settings')).message.embeds[0].description.match(/`\d+`/g),
    ).toHaveLength(100);
  });
});

test.each([
  ['forget', async (table) => table.forget(SUE), ['⚡ 1 Bob · 0.90s']],
  ['reset of one', (table) => reset(table, SUE), ['⚡ 1 Bob · 0.90s']],
  ['reset of all', (table) => reset(table), []],
])(
  'after a %s, the lists are right while the indexes lag, and once they have caught up',
  async (_, erase, left) => {
    const table = await openTable();
    await sueBeatsBob(table);
    const list = { scope: HERE.guild, season: 0, name: '2027-01', by: 'most' };
    table.world.indexLagMs = MINUTE;
    await erase(table);
    expect(await table.world.stores.records.ranking(list, 10)).toEqual([{ user: SUE.id, score: 1 }]);
    expect([await lists(table), await lists(table, 'month')]).toEqual([left, left]);
    await table.clock.run(2 * MINUTE);
    expect([await lists(table), await lists(table, 'month')]).toEqual([left, left]);
  },
);

test('a forget that failed half way leaves nothing on any list when it is repeated', async () => {
  const table = await openTable();
  await sueBeatsBob(table);
  const { message } = await table.type(SUE, 'snap forget');
  let calls = 0;
  table.world.weather.fate = (service) => ({ ...calm().fate(service), fault: calls++ >= 4 && 'refused' });
  expect(privateText(await table.press(SUE, 'Erase my data', message))).toMatch('try again');
  table.world.weather = calm();
  await table.press(SUE, 'Erase my data', message);
  const items = await table.world.database.query(`player#${SUE.id}`);
  expect(items.length).toBeGreaterThan(3);
  expect(items.map(({ scope, expires }) => [scope, Boolean(expires)])).toEqual(
    items.map(() => [undefined, true]),
  );
});

test.each([
  ['a race', (table) => table.startSnap([BOB, SUE])],
  ['a party', (table) => table.type(BOB, 'snap party')],
])('resigning %s does not take back a blind press', async (_, begin) => {
  const table = await openTable();
  await begin(table);
  await table.winMatch(BOB);
  await table.untilFlip(false);
  await table.clock.run(160);
  for (const person of [BOB, SUE]) await table.press(person, 'Snap!');
  await table.type(BOB, 'snap stop');
  await table.untilQuiet();
  for (const person of [BOB, SUE])
    expect((await table.type(person, 'snap stats')).message.embeds[0].fields[0].value).toMatch(
      'Wrong shouts: **1**',
    );
});

test('a time that was guessed, or whose cards were seen twice, stays off the speed list', () => {
  const shouts = [1, 2, 3].flatMap((round) => [0, 1].map((seat) => ({ round, seat, ms: 100 * round })));
  const played = {
    people: 2,
    shouts,
    snaps: [],
    matches: new Set([1, 2, 3]),
    verdict: { kind: 'tie', leaders: [0, 1], winner: null },
    unrankedOptions: [],
  };
  expect(raceEarnings({ ...played, guessed: [1] })[0].standing({ allTime: NOTHING }, 0).allTime).toEqual({
    wins: 0,
    right: 2,
    wrong: 0,
    totalMs: 500,
  });
});

test("a game from last month that ends late leaves this month's tally alone", () => {
  const month = { ...NOTHING, name: '2027-02', wins: 3 };
  const stats = addRanked(
    { allTime: NOTHING, month },
    { ...NOTHING, wins: 1 },
    Date.UTC(2027, 0, 31) / 86_400_000,
  );
  expect([stats.month, stats.allTime.wins]).toEqual([month, 1]);
});

test('an ending that writes its lists late does not undo a forget', async () => {
  const table = await openTable();
  await sueBeatsBob(table);
  const { records } = table.world.stores;
  const before = await records.loadStats(SUE.id, HERE.guild);
  await table.forget(SUE);
  await records.saveLists(before);
  expect(await records.ranking({ scope: HERE.guild, season: 0, name: '2027-01', by: 'most' }, 10)).toEqual(
    [],
  );
});
