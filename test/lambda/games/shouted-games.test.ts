// What races and parties have in common: one story in every place, and nothing that one person can spoil.
import { describe, expect, test } from 'vitest';
import { MATCH_RULES, matchingCards } from '../../../core/games/match-rules.ts';
import { cardsIn, headingCards } from '../../../playground/board-reading.ts';
import { markedRanksOf, showsMatch, takenRowsOf } from '../../../simulation/screen.ts';
import { calm } from '../../../simulation/weather.ts';
import { AS_MANAGER, AS_MODERATOR } from '../../../standin/interaction-payload.ts';
import { BOB, HERE, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const MODERATOR = { ...ZED, permissions: AS_MODERATOR };
const GAMES = [
  ['a race', (table, given) => table.startSnap([BOB, SUE], given)],
  ['a party', (table, given) => table.type(BOB, 'snap party', given)],
];

const statsOf = (table, { id }) => table.world.stores.records.loadStats(id, HERE.guild);
const standingOf = async (table, person) => (await statsOf(table, person))?.standings.snap?.allTime;

async function transcriptOf(table) {
  const { attachments } = (await table.press(BOB, 'Transcript')).message;
  return attachments.map(({ id }) => table.discord.attachment(id).toString());
}

describe.each(GAMES)('in %s', (name, begin) => {
  async function openGame(given) {
    const table = await openTable();
    await begin(table, given);
    return table;
  }

  async function bothShout(table) {
    await table.untilFlip(true);
    await table.race([
      [BOB, 500],
      [SUE, 900],
    ]);
  }

  test('Snap! is padded, and alone in its row', async () => {
    const table = await openGame();
    const [{ components }] = table.board().components;
    expect(components.map(({ label }) => label)).toEqual([expect.stringMatching(/^⠀{8}Snap!⠀{8}$/)]);
  });

  test('the board, the replay, the transcript and the stats agree on a void game', async () => {
    const table = await openGame();
    await bothShout(table);
    await table.type(MODERATOR, 'snap stop');
    await table.untilOver();
    const replay = await table.press(BOB, '⏭', (await table.press(BOB, 'Replay')).message);
    const [text, record] = await transcriptOf(table);
    expect(table.text()).toMatch('Bob was ahead');
    expect(replay.message.embeds[0].description).toBe(table.text());
    expect(text.trim().split('\n').at(-1)).toMatch(/^(?!.*wins).*Bob was ahead/);
    expect([(await statsOf(table, BOB)).totals, record.includes('wasReset')]).toEqual([{}, false]);
  });

  test('a reset of the leaderboard during the game is told on the final frame', async () => {
    const table = await openGame();
    const admin = { ...ZED, permissions: AS_MANAGER };
    await table.press(admin, 'Reset', (await table.type(admin, 'snap reset')).message);
    for (const _ of [1, 2, 3]) await bothShout(table);
    await table.type(BOB, 'snap stop');
    await table.untilOver();
    expect(table.text()).toMatch(/Unranked: the leaderboard was reset during the game.\n-# Seed/);
    expect(await standingOf(table, SUE)).toBeUndefined();
  });

  test('the final frame names the option that made it unranked', async () => {
    const table = await openGame({ rounds: 12 });
    await table.until('Round');
    await table.race([[BOB, 500]]);
    await table.untilOver();
    expect(table.text()).toMatch(/Unranked, because of `rounds:12`.\n-# Seed/);
  });

  test('a host who presses at the first flip and stops at once has resigned', async () => {
    const table = await openGame();
    await table.until('Round');
    await table.clock.run(200);
    for (const person of [SUE, BOB]) await table.press(person, 'Snap!');
    await table.type(BOB, 'snap stop');
    await table.untilOver();
    expect(table.text()).toMatch(/Sue wins![\s\S]*Bob resigned/);
    expect((await statsOf(table, BOB)).totals.snap.games).toBe(1);
  });

  test.each([
    ['resigning', (table) => table.type(BOB, 'snap stop')],
    ["a moderator's stop", (table) => table.type(MODERATOR, 'snap stop')],
    [
      'a new game in place of the paused one',
      async (table) => {
        await table.until('Paused');
        await table.type(BOB, 'snap start', { mode: 'watch', rounds: 1 });
      },
    ],
  ])('a wrong shout stays on the speed list after %s', async (_, slipAway) => {
    const table = await openGame({ rounds: name === 'a race' ? 1000 : 100, pace: 'relaxed' });
    await table.untilFlip(false);
    await table.clock.run(160);
    await table.press(BOB, 'Snap!');
    await slipAway(table);
    await table.untilQuiet();
    expect(await standingOf(table, BOB)).toEqual({ wins: 0, right: 0, wrong: 1, totalMs: 0 });
  });

  test('a restart during a match gives both their chance, and keeps the shout that was made', async () => {
    const table = await openGame();
    await table.untilFlip(true);
    const flip = table.title();
    const { id, claim } = await table.game();
    table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
    await table.clock.run(500);
    await table.press(BOB, 'Snap!');
    await table.clock.run(15_000);
    table.world.weather = calm();
    const tick = { format: 1, game: id, turn: claim, dueAt: 0 };
    table.clock.after(1, () => table.world.receive(JSON.stringify(tick)));
    await table.nextFrame();
    expect(table.title()).toBe('Get ready');
    await table.nextFrame();
    expect(table.title()).toBe(flip);
    await table.race([[SUE, 1750]]);
    expect([table.title(), table.text()]).toEqual([
      'Bob snaps!',
      expect.stringMatching(/Bob.*(0\.50s|100).*\n.*Sue.*(1\.75s|75)/),
    ]);
  });

  test('a typed shout is told when no round was open to it', async () => {
    const table = await openGame();
    const shout = async () => privateText(await table.type(SUE, 'snap shout'));
    expect(await shout()).toMatch('No cards are being turned');
    await table.winMatch(BOB);
    expect(await shout()).toMatch('Too late');
    // This one is made on the result, and arrives once the next flip is showing.
    table.world.weather.deliveries = (kind) => [kind === 'interaction' ? 1500 : 0];
    await table.clock.run(1000);
    expect([await shout(), table.title()]).toEqual([
      expect.stringMatching('Too late'),
      expect.stringMatching('Round'),
    ]);
  });

  test('guests move the board once a minute between them, and the host and moderators at will', async () => {
    const table = await openGame();
    await bothShout(table);
    async function moves(person) {
      const { message } = await table.type(person, 'snap board');
      await table.clock.run(16_000);
      return !message.privateTo;
    }
    const moved = [];
    for (const person of [SUE, SUE, SUE, SUE, SUE, BOB, MODERATOR, SUE]) moved.push(await moves(person));
    expect(moved).toEqual([true, false, false, false, true, true, true, false]);
  });
});

test('pressing blind at each first flip, and resigning, is slow on the speed list', async () => {
  const table = await openTable();
  const tally = { right: 0, wrong: 0 };
  while (tally.right < 10) {
    await table.startSnap([BOB], { players: 4, rounds: 40 });
    await table.until('Round');
    tally[showsMatch(table.board()) ? 'right' : 'wrong']++;
    await table.clock.run(160);
    await table.press(BOB, 'Snap!');
    await table.type(BOB, 'snap stop');
    await table.untilOver();
  }
  expect(await standingOf(table, BOB)).toMatchObject(tally);
  const [{ value }] = (await table.type(BOB, 'snap leaderboard')).message.embeds[0].fields;
  expect(value).toMatch(`${(0.16 + tally.wrong / 2).toFixed(2)}s`);
});

test.each([
  ['snap party', { rounds: 100, pace: 'relaxed' }],
  ['snap start', { mode: 'watch', players: 2, rounds: 1000, pace: 'relaxed' }],
])('/%s %j gives way after five minutes with no press', async (line, given) => {
  const table = await openTable();
  const { message } = await table.type(BOB, line, given);
  await table.clock.run(5 * MINUTE - 1000);
  expect(privateText(await table.type(SUE, 'snap start'))).toMatch('already has a game');
  await table.clock.run(1000);
  await table.type(SUE, 'snap start');
  await table.clock.run(20_000);
  expect([table.title(), table.current(message).embeds[0].title]).toEqual(['Snap: who’s in?', 'Game over']);
});

test('a tap during "Get ready", too soon or on a result enters nobody in a party', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap party');
  await table.press(ZED, 'Snap!');
  await table.untilFlip(true);
  await table.race([
    [BOB, 500],
    [ZED, 100],
  ]);
  await table.press(SUE, 'Snap!');
  await table.untilOver();
  const [text] = await transcriptOf(table);
  expect([table.text(), text]).toEqual([
    expect.stringMatching(/^`1` \*\*Bob\*\* · 100\n\n1 person played/),
    expect.not.stringMatching(/wins|Zed|Sue/),
  ]);
  expect([await statsOf(table, ZED), await statsOf(table, SUE)]).toEqual([null, null]);
});

test.each(MATCH_RULES)("a party's result marks the cards that match by %s", async (rule) => {
  const table = await openTable();
  await table.type(BOB, 'snap party', { rule });
  await table.untilFlip(true);
  expect(markedRanksOf(table.board())).toEqual([]);
  const match = matchingCards(headingCards(table.text()), rule, cardsIn(table.text().split('\n')[1])[0]).map(
    (card) => card.slice(0, -1),
  );
  await table.nextFrame();
  expect([markedRanksOf(table.board()), match.length > 0]).toEqual([match, true]);
});

test("a race's cards are all in its heading, and a result marks the piles that were taken", async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], { players: 5 });
  await table.untilFlip(true);
  const before = table.text().match(/(?<= · )\d+/g);
  expect(table.text()).toMatch(/^## (`\w+.` ?){5}\n[^[]+$/);
  await table.race([[SUE, 200]]);
  const after = table.text().match(/(?<= · )\d+/g);
  const losers = [0, 2, 3, 4, 5].filter((row) => Number(after[row]) < Number(before[row]));
  expect(takenRowsOf(table.board()).filter((row) => row !== 1)).toEqual(losers);
  expect(losers.length).toBeGreaterThan(1);
});
