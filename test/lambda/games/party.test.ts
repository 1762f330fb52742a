import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../core/games/record-reader.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { allItems } from '../../../home/storage/dynamo-store.ts';
import { buttonId, gameOf, ranksOf } from '../../../simulation/screen.ts';
import { calm, discordError } from '../../../simulation/weather.ts';
import { BOB, HERE, labelsOf, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const crowdOf = (size) => Array.from({ length: size }, (_, n) => ({ id: `${1000 + n}`, name: `Guest ${n}` }));
const inTurn = (people, firstMs = 400) => people.map((person, n) => [person, firstMs + 5 * n]);
const myScore = async (table, person) => privateText(await table.press(person, 'My score'));
const totalsOf = async (table, { id }) =>
  (await table.world.stores.records.loadStats(id, HERE.guild))?.totals.snap;

async function openParty(given, options) {
  const table = await openTable(options);
  await table.type(BOB, 'snap party', given);
  return table;
}

async function namesLeft({ world: { database } }) {
  const items = await allItems(database);
  return items.filter(
    ({ pk, name, state, sk }) => pk.startsWith('game#') && (name || (state && sk === 'game')),
  );
}

test('a party gives ten seconds to read its rule and fingerprint, then turns four cards under a heading', async () => {
  const table = await openParty();
  expect([table.title(), labelsOf(table.board())]).toEqual(['Get ready', ['Snap!', 'My score']]);
  expect([table.text(), table.board().embeds[0].footer.text]).toEqual([
    expect.stringMatching('costs 100'),
    expect.stringMatching('Fingerprint'),
  ]);
  expect(privateText(await table.type(SUE, 'snap start'))).toMatch('already has a game');
  await table.clock.run(9900);
  expect(table.title()).toBe('Get ready');
  await table.until('Round 1/40', 1500);
  expect([table.text().slice(0, 2), ranksOf(table.board()).length]).toEqual(['# ', 4]);
});

test('everyone who spots a match scores by their time, a wrong shout costs 100, and a latecomer is in', async () => {
  const table = await openParty();
  expect(await myScore(table, ZED)).toMatch('no score yet');
  await table.untilFlip(true);
  await table.race([
    [BOB, 3000],
    [SUE, 500],
    [SUE, 900],
    [ZED, 3200],
  ]);
  expect([table.title(), table.text()]).toEqual([
    'Sue snaps!',
    expect.stringMatching(
      /2 right · best 0.50s\n\n`1` \*\*Sue\*\* · 100\n`2` \*\*Bob\*\* · 50\n[^`]*2 playing · 1 too late/,
    ),
  ]);
  await table.untilFlip(false);
  const [latecomer] = crowdOf(1);
  await table.race([
    [BOB, 700],
    [latecomer, 2999],
  ]);
  expect([table.title(), table.text()]).toEqual(['No match!', expect.stringMatching('2 wrong · −100 each')]);
  expect(await myScore(table, latecomer)).toBe('Your points: **−100**. Your place: **3** of 3.');
  await table.untilFlip(true);
  await table.clock.run(1750);
  await table.type(BOB, 'snap shout');
  await table.nextFrame();
  expect(await myScore(table, BOB)).toMatch('**25**');

  await table.untilOver();
  const { message } = await table.press(BOB, 'Replay');
  expect(message.embeds[0].description).toMatch(/\n-# [0-3] playing · anyone can join$/);
});

test.each([true, false])(
  'an ordinary press is one write of one unit, with edit times %s',
  async (editedTimestamps) => {
    const table = await openParty({ rounds: 100, pace: 'relaxed' }, { editedTimestamps });
    const longest = { id: '9'.repeat(19), name: '😀'.repeat(32) };
    const calls = [];
    table.world.on('storage', ({ by, method, units }) => by.interaction && calls.push(`${method} ${units}`));
    for (let presses = 0; presses < 40; presses++) {
      await table.clock.run(10_000);
      await table.press(longest, 'Snap!');
    }
    expect(calls).toEqual(Array(40).fill('update 1'));
    await table.untilFlip(true);
    await table.race([
      [longest, 1500],
      [longest, 1600],
    ]);
    expect(table.text()).toMatch(`1 right · best ${editedTimestamps ? '1.50' : '1.45'}s`);
    calls.length = 0;
    await table.press(longest, 'Snap!');
    expect(calls).toEqual(['update 1']);
  },
);

test('a party outlives its first token on those that presses bring', async () => {
  const table = await openParty({ rounds: 100, pace: 'relaxed' });
  const titles = new Set();
  table.discord.onChange(({ embeds }) => titles.add(embeds[0].title));
  const startedAt = table.clock.now();
  while (table.title() !== 'Game over') await table.race([[SUE, 300]]);
  expect([table.clock.now() - startedAt > 15 * MINUTE, titles.has('Paused')]).toEqual([true, false]);
});

test.each(['Snap!', 'My score'])(
  "a stranger's press on %s revives a party that has stood still",
  async (label) => {
    const table = await openParty();
    await table.until('Round 2/');
    table.world.weather.interfere = () => discordError(500, 0);
    await table.untilQuiet();
    table.world.weather = calm();
    await table.press(ZED, label);
    await table.until('Round 4/', 20_000);
  },
);

test('of 205 people the first 200 are scored, the rest are told why not, and the record replays', async () => {
  const table = await openParty({ rounds: 30 });
  const crowd = crowdOf(205).reverse();
  for (let matches = 0; matches < 3; matches++) {
    await table.untilFlip(true);
    await table.race(inTurn(crowd, 500).map(([person, ms], n) => [person, n ? ms + 100 : ms]));
  }
  expect([table.title(), table.text().match(/^`\d+`/gm).length]).toEqual(['Guest 204 snaps!', 5]);
  expect(await myScore(table, crowd[200])).toMatch('first 200');
  await table.until('Game over');
  expect(table.text()).toMatch(/Guest 204 wins![\s\S]*200 people played[\s\S]*Ranked/);
  expect([table.text().match(/^`\s?\d+`/gm).length, labelsOf(table.board())]).toEqual([
    10,
    ['Rematch', 'Replay', 'Transcript', 'My score'],
  ]);

  // Most stats are still to be written.
  const { attachments } = (await table.press(crowd[199], 'Transcript')).message;
  const [text, json] = attachments.map(({ id }) => table.discord.attachment(id).toString());
  expect(transcript(readRecord(json))).toBe(text);
  expect(JSON.parse(json).names).toEqual(
    crowd.slice(0, 200).map(({ name }, seat) => (seat < 40 || seat === 199 ? name : `Player ${seat + 1}`)),
  );

  await table.untilQuiet();
  expect([await myScore(table, crowd[0]), await myScore(table, crowd[204])]).toEqual([
    'Your points: **300**. Your place: **1** of 200.',
    expect.stringMatching('first 200'),
  ]);
  expect(await totalsOf(table, crowd[199])).toMatchObject({ games: 1, wins: 0, snaps: 3 });
  expect([await totalsOf(table, crowd[200]), await namesLeft(table)]).toEqual([undefined, []]);
  expect((await table.type(BOB, 'snap leaderboard')).message.embeds[0].fields[0].value).toMatch(
    'Guest 204** · 1 win',
  );

  const reads = [];
  table.world.on('storage', ({ method }) => reads.push(method));
  const { message } = await table.press(BOB, 'Next snap', (await table.press(BOB, 'Replay')).message);
  expect([message.embeds[0].title, reads.length]).toEqual(['Guest 204 snaps!', 12]);
  expect((await table.press(BOB, '⏭', message)).message.embeds[0].description).toBe(table.text());
});

describe("a crowd's ending", () => {
  test.each([3, 40, 55, 62, 100, 140, 175])(
    'counts once for everyone, despite a crash after call %i',
    async (call) => {
      const table = await openParty({ rounds: 1 });
      const crowd = crowdOf(35);
      await table.until('Round 1/');
      await table.race(inTurn(crowd));
      await table.clock.run(500);
      let calls = 0;
      table.world.weather.fate = (service) => ({
        ...calm().fate(service),
        fault: calls++ === call && 'crash after',
      });
      await table.untilQuiet();
      expect([calls > call, table.title(), await namesLeft(table)]).toEqual([true, 'Game over', []]);
      for (const person of crowd) expect((await totalsOf(table, person)).games).toBe(1);
    },
  );

  test('keeps no name of someone who first presses just after it, or long after', async () => {
    const table = await openParty({ rounds: 1 });
    await table.until('Round 1/');
    const round = structuredClone(table.board());
    table.world.weather.interfere = () => 'unseen';
    for (const person of crowdOf(8)) {
      await table.clock.run(6000);
      await table.press(person, 'Snap!', round);
    }
    await table.untilQuiet();
    expect([table.title(), await namesLeft(table)]).toEqual(['Game over', []]);
  });

  test('keeps no name when the board is deleted', async () => {
    const table = await openParty();
    await table.press(SUE, 'Snap!');
    table.discord.deleteMessage(table.board().id);
    await table.clock.run(5000);
    expect((await table.type(ZED, 'snap party', { rounds: 1 })).message.privateTo).toBeUndefined();
    await table.untilQuiet();
    expect(await namesLeft(table)).toEqual([]);
  });
});

test('someone alone can practise, which is neither a win nor ranked', async () => {
  const table = await openParty({ rounds: 30 });
  for (let matches = 0; matches < 3; matches++) await table.winMatch(BOB);
  await table.untilOver();
  expect(table.text()).toMatch(/^`1` \*\*Bob\*\* · 300\n\n1 person played[\s\S]*Unranked/);
  expect([await totalsOf(table, BOB), await myScore(table, SUE)]).toEqual([
    expect.objectContaining({ games: 1, wins: 0, snaps: 3 }),
    expect.stringMatching('did not shout'),
  ]);
});

test('the board moves for those who play, a host who stops resigns, and Rematch opens one more party', async () => {
  const table = await openParty({ rounds: 20, pace: 'fast' });
  expect(table.text()).toMatch('Unranked');
  await table.untilFlip(true);
  await table.race([
    [BOB, 400],
    [SUE, 900],
  ]);
  expect(privateText(await table.type(ZED, 'snap board'))).toMatch('has shouted');
  const { message: moved } = await table.type(SUE, 'snap board');
  await table.winMatch(BOB);
  await table.type(BOB, 'snap stop');
  const ended = await table.untilOver();
  expect([ended.id, table.text()]).toEqual([moved.id, expect.stringMatching(/Sue wins![\s\S]*Bob resigned/)]);
  const { message } = await table.press(SUE, 'Rematch');
  expect(privateText(await table.press(ZED, 'Rematch', ended))).toMatch(`You’re in`);
  await table.until('Round 1/20');
  expect(gameOf(table.board())).toBe(buttonId(message, 'Snap!').split(':')[1]);
});

test.each([[{ rounds: 0 }], [{ rounds: 101 }]])('/snap party %j is refused', async (given) => {
  const table = await openTable();
  expect(privateText(await table.type(BOB, 'snap party', given))).toMatch('from 1 to 100');
});

test('a hundred presses of Resume at once are all taken', async () => {
  const table = await openParty({ rounds: 100, pace: 'relaxed' });
  await table.press(SUE, 'Snap!');
  await table.untilQuiet();
  const paused = table.board();
  const presses = crowdOf(100).map((person) =>
    table.discord.press(person, paused.id, buttonId(paused, 'Resume')),
  );
  const answers = await table.clock.finish(Promise.all(presses));
  expect(answers.map(({ type }) => type).sort()).toEqual([...Array(99).fill(6), 7]);
  await table.until('Round', 8000);
});

test("a press's token that never works is given up", async () => {
  const table = await openParty({ rounds: 100, pace: 'relaxed' });
  await table.clock.run(4 * MINUTE);
  await table.press(SUE, 'Snap!');
  await table.clock.run(2 * MINUTE);
  const working = (await table.game()).delivery.tokens[0].value;
  let misses = 0;
  table.world.weather.interfere = ({ token }) => token !== working && ++misses && discordError(404, 10015);
  await table.press(SUE, 'Snap!');
  await table.clock.run(2 * MINUTE);
  expect(misses).toBe(1);
});

test('someone who mashes through one flip is judged on their first press, and one too soon is counted', async () => {
  const table = await openParty();
  await table.untilFlip(true);
  await table.race([[ZED, 100], ...Array.from({ length: 45 }, (_, n) => [SUE, n < 42 ? n : 700 + 40 * n])]);
  expect(table.text()).toMatch(/1 right · best 2.38s[\s\S]*1 too soon/);
});

test('a press made in time is scored even if it is stored after the result has appeared', async () => {
  const table = await openParty();
  await table.press(ZED, 'Snap!');
  await table.untilFlip(true);
  const delays = [0, 2500];
  table.world.weather.deliveries = (kind) => [(kind === 'interaction' && delays.shift()) || 0];
  await table.race([
    [SUE, 500],
    [ZED, 2500],
  ]);
  expect(table.text()).toMatch('1 right');
  await table.nextFrame();
  expect(table.text()).toMatch(/Sue\*\* · 100\n.*Zed\*\* · 60/);
  await table.untilQuiet();
  expect([await myScore(table, SUE), await myScore(table, ZED)]).toEqual([
    expect.stringMatching('100'),
    expect.stringMatching('60'),
  ]);
});

test('someone who is forgotten just after a party is not named from the game that is still winding up', async () => {
  const table = await openParty({ rounds: 3 });
  await table.until('Round 1/');
  await table.race([[SUE, 500]]);
  await table.until('Game over');
  await table.forget(SUE);
  expect((await table.press(BOB, 'Replay')).message.embeds[0].description).toMatch('Someone');
});

test('making room in a full list drops only presses from earlier frames', async () => {
  const table = await openParty();
  for (let press = 0; press < 20; press++) await table.press(SUE, 'Snap!');
  await table.untilFlip(true);
  await table.race(Array.from({ length: 22 }, (_, n) => [SUE, 600 + 100 * n]));
  expect(table.text()).toMatch('1 right · best 0.60s');
});
