import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { replayParty } from '../../../core/games/party.ts';
import { playWar } from '../../../core/games/play.ts';
import { replaySnap } from '../../../core/games/record.ts';
import { itemFromJson } from '../../../home/storage/item-json.ts';
import { pack, unpack } from '../../../lambda/store/items.ts';
import { playDaily } from '../../../playground/daily-player.ts';
import { handOf, isGameOver, textOf, titleOf } from '../../../simulation/screen.ts';
import { Sweeps } from '../../../simulation/sweeps.ts';
import { AS_MANAGER } from '../../../standin/interaction-payload.ts';
import { openTable, privateText } from '../../support/table.ts';

// Each is a table, its queue and its channels in mid-play. Never rewrite one: every release must open them.
const [first, second, third, fourth] = [1, 2, 3, 4].map((format) =>
  JSON.parse(readFileSync(new URL(`fixtures/format-${format}.json`, import.meta.url), 'utf8')),
);
const DAY = 86_400_000;
const [bob, sue, ann] = first.people;

/** A fixture holds DynamoDB's own JSON. */
function itemOf(item) {
  return itemFromJson(JSON.stringify(item));
}

async function restore(fixture = first) {
  const table = await openTable({ place: { channel: '1', guild: '9' } });
  await table.clock.run(fixture.now - table.clock.now());
  table.discord.restore(structuredClone(fixture.discord));
  for (const item of fixture.items) await table.world.database.put(itemOf(item));
  const board = (channel) =>
    table.discord.messages(channel).findLast(({ privateTo, embeds }) => !privateTo && embeds.length > 0);
  return { ...table, board };
}

test.each([
  [first, []],
  [second, ['hosting', 'list', 'presser', 'season']],
  [third, ['hosting', 'list', 'presser', 'season', 'settings']],
  [
    fourth,
    [
      'hosting',
      'list',
      'presser',
      'season',
      'settings',
      'annals',
      'posts',
      'muted',
      'playing',
      'channel',
      'open',
      'pairing',
    ],
  ],
])('fixture %$ holds every kind of lasting item of its format', (fixture, added) => {
  const kinds = fixture.items.map(
    ({ sk, finished }) => `${sk.S.split('#')[0]}${finished ? ' finished' : ''}`,
  );
  const always = ['forgotten', 'game', 'game finished', 'holder', 'replay', 'shouts', 'stats'];
  expect(new Set(kinds)).toEqual(new Set([...always, ...added]));
  expect(fixture.items.some(({ spare }) => spare)).toBe(true);
});

async function playOn(fixture, channels) {
  const table = await restore(fixture);
  // A last call's ticks go on for half a day, and no game here waits for them.
  for (const tick of fixture.ticks.filter((body) => !JSON.parse(body).job))
    table.clock.after(JSON.parse(tick).dueAt - fixture.now, () => table.world.receive(tick));
  await table.press(bob, 'Resume', table.board('3'));
  await table.press(sue, 'Accept', table.board('7'));
  await table.untilQuiet();
  const ends = {};
  for (const channel of channels) {
    const { message } = await table.press(bob, 'Transcript', table.board(channel));
    const record = JSON.parse(table.discord.attachment(message.attachments[1].id));
    const play = { snap: replaySnap, war: playWar, party: replayParty }[record.game];
    const {
      standings,
      counts = standings.map(({ points }) => points),
      rounds,
      battles,
    } = [...play(record)].at(-1);
    ends[channel] = `${counts} after ${rounds ?? battles}, ${record.shouts?.length ?? 'no'} shouts`;
  }
  return { ends, table };
}

test('the live games of format 4 play on to the same ends', async () => {
  expect((await playOn(fourth, ['1', '2', '3', '4', '5', '6', '7', '8'])).ends).toMatchInlineSnapshot(`
    {
      "1": "0,24,28,0,0 after 60, 27 shouts",
      "2": "52,0 after 396, no shouts",
      "3": "26,26 after 500, 0 shouts",
      "4": "13,17,17 after 150, 109 shouts",
      "5": "52,0 after 1286, no shouts",
      "6": "7,4,24,17 after 10, 0 shouts",
      "7": "0,52 after 60, no shouts",
      "8": "194,177,164 after 30, 6 shouts",
    }
  `);
});

test("format 4's title, zone, posts, mute, open challenge and last call hold", async () => {
  const table = await restore(fourth);
  new Sweeps(table.world);
  const admin = { ...bob, permissions: AS_MANAGER };
  const shown = async (person, line) => JSON.stringify((await table.type(person, line)).message);
  expect(await shown(sue, 'snap stats')).toMatch('January 2027');
  expect(await shown(admin, 'snap settings')).toMatch('Europe/Paris');
  expect(await shown(admin, 'snap posts')).toMatch('<#11>');
  expect(await shown(sue, 'snap games')).toMatch(/Your move.*Claim: <t:.*Muted/);
  expect(await shown(bob, 'snap games')).toMatch(/You chose your 2.*Open challenges.*Sue/);
});

test('the live games of format 3 play on to the same ends', async () => {
  expect((await playOn(third, ['1', '2', '3', '4', '5', '6', '7', '8'])).ends).toMatchInlineSnapshot(`
    {
      "1": "36,11,5,0,0 after 60, 60 shouts",
      "2": "52,0 after 404, no shouts",
      "3": "26,26 after 500, 0 shouts",
      "4": "7,17,17 after 150, 91 shouts",
      "5": "0,52 after 64, no shouts",
      "6": "3,3,21,25 after 10, 0 shouts",
      "7": "52,0 after 72, no shouts",
      "8": "275,274,257 after 30, 9 shouts",
    }
  `);
});

test("format 3's tactics go on, with their series and ratings", async () => {
  const { clock, discord, board, type } = await restore(third);
  for (let seat = 1; !isGameOver(board('9')); seat = 1 - seat) {
    await clock.run(2000);
    await clock.finish(discord.press([bob, sue][seat], board('9').id, handOf(board('9'), seat).at(-seat)));
  }
  await clock.run(5000);
  expect(textOf(board('9'))).toMatchInlineSnapshot(`
    "🏆 **Sue Sparrow wins!**

    \`♠\` **Bob\\_plays** · 0 points
    \`♥\` **Sue Sparrow** · 28 points

    -# Round 4/9
    \` 5♠\` \`<\` \` 7♥\`
    **Sue Sparrow** took 7 points

    -# Tactics ratings
    **Bob\\_plays** 969 (−15)
    **Sue Sparrow** 1031 (+15)
    Series: Sue Sparrow 2 · Bob\\_plays 0
    -# Seed \`c1ee2e8746c5871587bdfbed709a45ab\`"
  `);
  const { message } = await type(bob, 'snap leaderboard', { game: 'war' });
  expect(message.embeds[0].fields[0].value).toMatchInlineSnapshot(`
    "\` 1\` **Sue Sparrow** · 1031
    \` 2\` **Bob\\_plays** · 969"
  `);
});

test("format 3's tactics go on past their old week, under the new clock", async () => {
  const table = await restore(third);
  const { clock, discord, board } = table;
  const claim = () => table.press(bob, 'Claim', board('9'));
  await clock.run(10 * DAY);
  const old = board('9');
  await table.press(bob, '2', old);
  await clock.run(DAY / 2);
  await table.press(bob, 'Claim the win', old);
  await clock.run(DAY / 4);
  const lastCall = discord.messages('9').at(-1);
  expect([lastCall.pinged, lastCall.content]).toEqual([[sue.id], expect.stringMatching('Last call')]);
  expect(textOf((await table.type(sue, 'snap games')).message)).toMatch(`/9/9/${old.id}`);
  const again = { opponent: bob, mode: 'tactics' };
  expect(titleOf((await table.type(sue, 'war', again, { channel: '9', guild: '9' })).message)).toBe(
    'Round 1/9',
  );
  expect(privateText(await claim())).toMatch('have had a last call');
  await clock.run(DAY / 2);
  await claim();
  expect(textOf(board('9'))).toMatch(/Bob\\_plays wins!.*did not choose/s);
});

test("format 3's dailies go on, and its settings hold", async () => {
  const table = await restore(third);
  const place = { channel: '10', guild: '9' };
  await table.clock.finish(playDaily(table, sue, place, (snaps) => ({ ms: 2000, snaps })));
  await table.clock.run(5000);
  const { message } = await table.type(bob, 'snap leaderboard', { game: 'daily' });
  expect(message.embeds[0].fields[0].value).toMatchInlineSnapshot(`
    "\` 1\` **Bob\\_plays** · 30.0s
    \` 2\` **Sue Sparrow** · 68.0s"
  `);
  const settings = await table.type({ ...bob, permissions: AS_MANAGER }, 'snap settings');
  expect(textOf(settings.message)).toMatch(/text.*`5`/s);

  await table.clock.run(86_400_000);
  const next = await table.clock.finish(playDaily(table, bob, place, (snaps) => ({ ms: 2000, snaps })));
  expect(textOf(next)).toMatch('Streak: **2 days**');
});

test('the live games of format 2 play on to the same ends', async () => {
  expect((await playOn(second, ['1', '2', '3', '4', '5', '6', '7', '8'])).ends).toMatchInlineSnapshot(`
    {
      "1": "31,21,0,0,0 after 60, 24 shouts",
      "2": "52,0 after 297, no shouts",
      "3": "26,26 after 500, 0 shouts",
      "4": "17,17,17 after 150, 111 shouts",
      "5": "52,0 after 76, no shouts",
      "6": "13,9,13,17 after 10, 0 shouts",
      "7": "52,0 after 106, no shouts",
      "8": "100,83,81 after 30, 3 shouts",
    }
  `);
});

test('the leaderboards of format 2 open whole', async () => {
  const table = await restore(second);
  const lists = [];
  for (const period of ['all', 'month'])
    lists.push(
      (await table.type(bob, 'snap leaderboard', { period })).message.embeds[0].fields.map(
        ({ value }) => value,
      ),
    );
  expect(lists[0]).toMatchInlineSnapshot(`
    [
      "\` 1\` **Bob\\_plays** · 1 win",
    ]
  `);
  expect(lists[1]).toEqual(lists[0]);
});

test('the live games of format 1 play on to the same ends', async () => {
  const { ends, table } = await playOn(first, ['3', '4', '5', '6', '7']);
  // Channel 4 is `classic`, whose wins were ranked when it began.
  expect((await table.type(bob, 'snap leaderboard')).message.embeds[0].fields[0].value).toMatch(
    'Sue Sparrow** · 1 win',
  );
  expect(ends).toMatchInlineSnapshot(`
    {
      "3": "26,26 after 120, 0 shouts",
      "4": "17,31,4 after 130, 97 shouts",
      "5": "52,0 after 124, no shouts",
      "6": "7,7,20,18 after 10, 0 shouts",
      "7": "52,0 after 268, no shouts",
    }
  `);
});

test('the replays and stats of format 1 open whole', async () => {
  const table = await restore();
  const last = async (channel) => {
    const { message } = await table.press(bob, 'Replay', table.board(channel));
    const ending = (await table.press(bob, '⏭', message)).message;
    expect(titleOf(ending)).toBe('Game over');
    return (await table.press(bob, '◀', ending)).message;
  };
  const snap = await last('1');
  expect(snap.embeds[0].description).toMatch(new RegExp(`${sue.name}.*\n.*Someone`));
  expect([snap.embeds[0].footer.text, titleOf(await last('2'))]).toMatchInlineSnapshot(`
    [
      "Replay · Round 20/20",
      "Last battle: 297",
    ]
  `);
  const { rev, recent, totals, season, resetAt, standings, ...stats } =
    await table.world.stores.records.loadStats(sue.id, '9');
  const { won: warsWon, lost: warsLost, drawn: warsDrawn } = totals.war;
  expect({
    ...stats,
    ...totals.snap,
    warsWon,
    warsLost,
    warsDrawn,
    rankedWins: standings.snap.allTime.wins,
  }).toMatchInlineSnapshot(`
    {
      "bestMs": 836,
      "forgottenAt": 0,
      "games": 1,
      "name": "Sue Sparrow",
      "rankedWins": 0,
      "scope": "9",
      "snaps": 1,
      "totalMs": 836,
      "user": "724691357802469134",
      "warsDrawn": 0,
      "warsLost": 1,
      "warsWon": 0,
      "wins": 0,
      "wrongShouts": 0,
    }
  `);
  expect(await table.world.stores.records.forgottenAt(ann.id)).toBeGreaterThan(0);
  // Both are in the indexes, with no wins and with best times.
  expect(privateText(await table.type(bob, 'snap leaderboard'))).toMatch('Nobody is on');
});

test('wins from format 1 stay on the all-time list through later games, and best times in stats', async () => {
  const table = await restore();
  const item = first.items.map(itemOf).find(({ name }) => name === sue.name);
  const state = { ...unpack(v.unknown(), item), rankedWins: 7 };
  await table.world.database.put({ ...item, rankedWins: 7, state: pack(state) });
  const listed = async () =>
    (await table.type(bob, 'snap leaderboard')).message.embeds[0].fields.map(({ value }) => value);
  expect(await listed()).toEqual([expect.stringMatching(/Sue Sparrow\*\* · 7 wins$/)]);
  await table.type(sue, 'war', { opponent: table.discord.bot });
  await table.untilQuiet();
  expect(await listed()).toEqual([expect.stringMatching(/ · 7 wins$/)]);
  expect(
    (await table.type(sue, 'snap stats')).message.embeds[0].fields.find(({ name }) => name === '/snap').value,
  ).toMatch('Best reaction: **0.84s**');
});
