import { describe, expect, test } from 'vitest';
import { dailyFlip, dailyScore } from '../../../core/games/daily.ts';
import { dayPoints, monthTotal, pointsToBeat } from '../../../core/games/month.ts';
import { partyOptions } from '../../../core/games/party.ts';
import { readRecord } from '../../../core/games/record-reader.ts';
import { extendStreak, lastChance, streakOn, wasJustForgiven } from '../../../core/games/streak.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { fixture } from '../helpers.ts';

test('a mistake adds 10 s, and a flip counts for 0 to 30 s', () => {
  const answers = [1200, 900, 3_600_000, -40].map((ms, index) => {
    const { match } = dailyFlip('score', 'run', index + 1);
    return { snap: index === 1 ? !match : match, ms };
  });
  expect(dailyScore({ seed: 'score', answers })).toEqual({
    marks: [true, false, true, true],
    mistakes: 1,
    totalMs: 42_100,
  });
});

test('the slowest flip of a finished try counts as the median of the others, unless it is an older try', () => {
  const answers = Array.from({ length: 20 }, (_, index) => ({
    snap: dailyFlip('slow', 'run', index + 1).match,
    ms: index === 4 ? 20_600 : 500 + 10 * index,
  }));
  expect(dailyScore({ seed: 'slow', answers }).totalMs).toBe(31_960);
  expect(dailyScore({ seed: 'slow', answers, forgivesSlowest: true })).toMatchObject({
    totalMs: 11_960,
    forgiven: { index: 4, ms: 600 },
  });
});

test.each([
  [0, 100],
  [20_000, 75],
  [30_000, 67],
  [30_226, 67],
  [30_250, 66],
  [800_000, 7],
])('a score of %d ms earns %d points', (ms, points) => {
  expect(dayPoints(ms)).toBe(points);
});

test('a month counts its best 15 days', () => {
  const days = Array.from({ length: 17 }, (_, day) => 50 + day);
  expect([monthTotal(days.slice(0, 14)), pointsToBeat(days.slice(0, 14))]).toEqual([791, 0]);
  expect([monthTotal(days.slice(0, 15)), pointsToBeat(days.slice(0, 15))]).toEqual([855, 50]);
  expect([monthTotal(days), pointsToBeat(days)]).toEqual([885, 52]);
});

// Each character is a day, and the last is today. A dash is an excused day that was missed.
test.each([
  ['.', 0, undefined],
  ['xxx', 3, 3],
  ['xxx.', 3, 3],
  ['xxx..', 3, 3],
  ['xxx...', 0, 3],
  ['xxx.x', 4, 4],
  ['xxx..x', 1, 3],
  ['x.xxxxx..', 0, 6],
  ['x.xxxxx.x', 1, 6],
  ['x.xxxxxx.x', 8, 8],
  ['x.x..x.x', 2, 2],
  ['x.x--x', 3, 3],
  ['x-.-x', 2, 2],
  ['x-.-.x', 1, 1],
  ['x.x--.', 2, 2],
])('the days %s make a streak of %d, and a longest of %s', (days, current, longest) => {
  const excused = [...days].flatMap((mark, day) => (mark === '-' ? day : []));
  const streak = [...days].reduce(
    (kept, mark, day) => (mark === 'x' ? extendStreak(kept, day, excused) : kept),
    undefined,
  );
  expect([streakOn(streak, days.length - 1, excused), streak?.longest]).toEqual([current, longest]);
});

test('a day that is counted again, or late, changes no streak', () => {
  const streak = extendStreak(extendStreak(undefined, 5), 7);
  expect([7, 6, 1].map((day) => extendStreak(streak, day))).toEqual([streak, streak, streak]);
});

test('a streak knows its last chance, a day just forgiven, and the run that it replaced', () => {
  const after = (...days) => days.reduce((kept, day) => extendStreak(kept, day), undefined);
  const streaks = [after(1, 2), after(1, 3), after(1, 3, 4), after(1, 2, 5), after(1, 2, 5, 6)];
  expect(streaks.map((streak) => [lastChance(streak), wasJustForgiven(streak), streak.ended])).toEqual([
    [4, false, undefined],
    [4, true, undefined],
    [5, false, undefined],
    [7, false, 2],
    [8, false, undefined],
  ]);
});

describe('records', () => {
  const read = (name, changes) =>
    readRecord(JSON.stringify({ ...JSON.parse(`${fixture(`${name}-record.json`)}`), ...changes }));

  test.each(['daily', 'party-rule'])('the %s record opens as the same game', async (name) => {
    await expect(transcript(read(name))).toMatchFileSnapshot(`../golden/${name}-record.txt`);
  });

  test('a transcript names the card before, and the forgiven flip', () => {
    const text = transcript(read('daily', { format: 4, rule: 'echo', forgivesSlowest: true }));
    const flips = [...text.matchAll(/^Flip \d+: .*, (.+) \(after (.+)\)$/gm)];
    expect(flips.length).toBe(20);
    expect(flips.slice(1).map((flip) => flip[2])).toEqual(flips.slice(0, -1).map((flip) => flip[1]));
    expect(text.match(/The slowest flip counts as the median/g).length).toBe(1);
  });

  test('an unfinished try has no score', () => {
    expect(transcript(read('daily', { answers: [] }))).toContain(
      'Ann answered 0 of the 20 flips, so there is no score.',
    );
  });

  test('choosing the default rule makes a party that older releases read', () => {
    expect(partyOptions({ rule: 'pair' })).toStrictEqual(partyOptions({}));
  });

  test.each([
    ['daily', { format: 2 }, 'format must be 3 for this game, not 2'],
    ['daily', { rule: 'today' }, 'rule must be one of pair, suit, run, twelve, rainbow, six, twins'],
    ['daily', { rule: 'ends' }, 'format must be 4 for this game, not 3'],
    ['daily', { forgivesSlowest: true }, 'format must be 4 for this game, not 3'],
    ['daily', { names: [] }, 'names must have one for each'],
    ['daily', { answers: new Array(21).fill({ snap: true, ms: 1 }) }, 'answers must be at most 20'],
    ['daily', { answers: [{ snap: true, ms: -1 }] }, 'answers.0.ms must not be negative'],
    ['daily', { answers: [{ snap: 'yes', ms: 1 }] }, 'answers.0.snap must be true or false'],
    ['party-rule', { format: 2 }, 'format must be 3 for this game, not 2'],
    ['party-rule', { options: { rounds: 6, pace: 'fast', rule: 'poker' } }, 'options.rule must be one of'],
  ])('refuses a %s with %j', (name, changes, message) => {
    expect(() => read(name, changes)).toThrow(message);
  });
});
