import { expect, test } from 'vitest';
import { calm } from '../../../simulation/weather.ts';
import { AS_MODERATOR } from '../../../standin/interaction-payload.ts';
import {
  BOB,
  EVERY_ROUND,
  labelsOf,
  MATCH_IN_ROUND_3,
  MINUTE,
  openTable,
  privateText,
  SUE,
  ZED,
} from '../../support/table.ts';

test.each([
  [
    'race',
    [
      [SUE, 700],
      [BOB, 900],
    ],
    'Sue snaps!',
  ],
  [
    'race',
    [
      [SUE, 700],
      [BOB, 751],
    ],
    'Sue snaps!',
  ],
  [
    'race',
    [
      [SUE, 700],
      [BOB, 750],
    ],
    'Dead heat',
  ],
  [
    'race',
    [
      [SUE, 149],
      [BOB, 2000],
    ],
    'Bob snaps!',
  ],
  [
    'race',
    [
      [SUE, 100],
      [SUE, 600],
      [BOB, 900],
    ],
    'Sue snaps!',
  ],
  [
    'race',
    [
      [SUE, 500],
      [BOB, 900],
      [SUE, 1300],
    ],
    'Sue snaps!',
  ],
  ['race', [[BOB, 3000]], 'Bob snaps!'],
  ['race', [[BOB, 3001]], 'Match missed'],
  [
    'classic',
    [
      [SUE, 700],
      [BOB, 2900],
    ],
    'Too many shouts',
  ],
  ['classic', [[BOB, 2900]], 'Bob snaps!'],
])('in %s, %j on a match: %s', async (mode, presses, title) => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], { mode });
  await table.untilFlip(true);
  await table.race(presses);
  expect(table.title()).toBe(title);
  // The pair is marked whatever came of it, and its piles only if they were taken.
  expect(table.text()).toMatch(/^# \[`(\w+).` `\1.`\]\n/);
  expect(table.text().match(/^🔶 \*\*/gm) ?? []).toHaveLength(title.endsWith('snaps!') ? 2 : 0);
});

test('the first press wins though it arrives last, and the result gives both times', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE]);
  await table.untilFlip(true);
  const delays = [950, 0];
  table.world.weather = { ...calm(), deliveries: (kind) => [kind === 'interaction' ? delays.shift() : 0] };
  await table.race([
    [SUE, 2800],
    [BOB, 2900],
  ]);
  expect(table.title()).toBe('Sue snaps!');
  expect(table.text()).toMatch(/Bob.*2\.90s\)\n.*Sue.*2\.80s/);
});

test('a press is acknowledged in silence with one storage call, and a stranger gets a hint', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE]);
  await table.untilFlip(true);
  await table.clock.run(500);
  const calls = [];
  table.world.on('storage', ({ method }) => calls.push(method));
  expect((await table.press(BOB, 'Snap!')).type).toBe(6);
  expect(calls).toEqual(['update']);
  expect(privateText(await table.press(ZED, 'Snap!'))).toMatch('no seat');
  expect(Object.keys((await table.game()).presses.times)).not.toContain(ZED.id);
});

test('a masher cannot grow the live item past 16 presses', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], EVERY_ROUND);
  await table.until('Round 1/');
  for (let press = 0; press < 20; press++) expect((await table.press(BOB, 'Snap!')).type).toBe(6);
  expect((await table.game()).presses.times[BOB.id]).toHaveLength(16);
});

test('a wrong shout in a race is fined, and sits out the next match only', async () => {
  const table = await openTable();
  table.world.newSeed = () => MATCH_IN_ROUND_3;
  await table.startSnap([BOB, SUE]);
  await table.until('Round 1/');
  await table.race([[BOB, 500]]);
  expect(table.title()).toBe('Bob: no match!');
  expect(table.text()).toMatch(
    /1 to the pool, 1 as a fine.\n.*\n\*\*Bob\*\* · 24 ❌ \(−2\)\n\*\*Sue\*\* · 27\nPool · 1$/,
  );
  await table.untilFlip(true);
  expect(table.text()).toMatch(/Bob.*sits out/);
  await table.race([
    [BOB, 400],
    [SUE, 2000],
  ]);
  expect(table.title()).toBe('Sue snaps!');
  await table.winMatch(BOB);
  expect(table.title()).toBe('Bob snaps!');
});

test('a press just after the window, on a result or after the game costs nothing', async () => {
  const table = await openTable();
  const board = await table.startSnap([BOB, SUE], { rounds: 60 });
  await table.untilFlip(false);
  await table.race([[BOB, 3020]]);
  await table.winMatch(SUE);
  await table.clock.run(1000);
  expect((await table.press(BOB, 'Snap!')).type).toBe(6);
  await table.until('Game over');
  await table.untilQuiet();
  expect((await table.press(BOB, 'Snap!', board)).message.embeds[0].title).toBe('Game over');
  expect((await table.type(BOB, 'snap stats')).message.embeds[0].fields[0].value).toMatch(
    'Wrong shouts: **0**',
  );
});

test('/snap shout wins a match, and says when there is none to shout at', async () => {
  const table = await openTable();
  expect(privateText(await table.type(BOB, 'snap shout'))).toMatch('no such game');
  await table.type(BOB, 'snap start', { players: 2 });
  expect(privateText(await table.type(BOB, 'snap shout'))).toMatch('No cards are being turned');
  await table.press(SUE, 'Join');
  await table.untilFlip(true);
  await table.clock.run(1000);
  expect(privateText(await table.type(SUE, 'snap shout'))).toMatch('Sent.');
  await table.nextFrame();
  expect(table.title()).toBe('Sue snaps!');
});

test('the final frame gives the standings, the reason, the fastest snap and the seed', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], { rounds: 40 });
  const { seed } = await table.game();
  await table.winMatch(SUE, 640);
  await table.until('Game over');
  expect(table.text()).toMatch(
    /Sue wins![\s\S]*`1` \*\*Sue[\s\S]*rounds ran out after 40[\s\S]*Fastest snap: Sue, 0.64s/,
  );
  expect(table.text()).toContain(seed);
  expect(labelsOf(table.board())).toEqual(['Rematch', 'Replay', 'Transcript']);
});

test('a game pauses after 5 minutes without a shout, and only its people resume it', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], EVERY_ROUND);
  await table.clock.run(5 * MINUTE - 1000);
  await table.until('Paused', 10_000);
  await table.untilQuiet();
  const { played } = (await table.game()).state.play;
  await table.clock.run(60 * MINUTE);
  expect(privateText(await table.press(ZED, 'Resume'))).toMatch('no seat');
  await table.press(SUE, 'Resume');
  await table.until(`Round ${played + 1}/`, 5000);
});

test('a new game replaces a paused one, which ends with its standings', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE]);
  await table.until('Paused');
  await table.type(ZED, 'snap start');
  await table.clock.run(15_000);
  expect(table.title()).toMatch('who’s in');
  expect(table.current(old).embeds[0].description).toMatch('Stopped after round');
});

test('the host or a moderator stops a game, and the channel is free at once', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE], EVERY_ROUND);
  await table.until('Round 3/');
  expect(privateText(await table.type(SUE, 'snap stop'))).toMatch('Only the host');
  expect(privateText(await table.type({ ...ZED, permissions: AS_MODERATOR }, 'snap stop'))).toMatch(
    'stopped',
  );
  expect(privateText(await table.type(BOB, 'snap stop'))).toMatch('no such game');
  await table.type(SUE, 'snap start');
  await table.clock.run(5000);
  expect(table.current(old).embeds[0].description).toMatch('Stopped after round 3');
  expect(privateText(await table.type(BOB, 'snap stats'))).toMatch('has not finished a game');
  await table.type(SUE, 'snap stop');
  await table.until('Game cancelled', 5000);
});

test('/snap shout ends a pause', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE]);
  await table.until('Paused');
  await table.untilQuiet();
  expect(privateText(await table.type(SUE, 'snap shout'))).toMatch('starting again');
  await table.until('Round', 8000);
});

test('a paused game is gone after seven days, though DynamoDB still holds it', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE]);
  await table.clock.run(7 * 24 * 60 * MINUTE + 1000);
  await table.press(BOB, 'Resume');
  expect(table.title()).toBe('Game closed');
});
