import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { dailyFlip, dailyScore, dayOf, extendStreak, streakOn } from '../../../core/games/daily.ts';
import { MATCH_RULES, matchingCards, ruleExample, ruleOfDay } from '../../../core/games/match-rules.ts';
import { partyFlip, partyOptions } from '../../../core/games/party.ts';
import { readRecord } from '../../../core/games/record-reader.ts';
import { Card } from '../../../core/index.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { fixture } from '../helpers.ts';

const numbers = (length) => Array.from({ length }, (_, index) => index + 1);

test('the rule goes by the UTC weekday', () => {
  const week = numbers(7).map((day) => ruleOfDay(dayOf(Date.UTC(2026, 11, 20 + day))));
  expect(week).toEqual(['pair', 'suit', 'run', 'twelve', 'rainbow', 'six', 'twins']);
  expect(ruleOfDay(dayOf(Date.parse('2026-12-27T23:59:59.999Z')))).toBe('twins');
});

test.each([
  ['pair', '7S 7H KD KC', '7S 7H KD KC'],
  ['pair', '7S 8S 9S 10S', ''],
  ['suit', '2H 9S 5H KH', '2H 5H KH'],
  ['suit', '2H 9H 5H KH', '2H 9H 5H KH'],
  ['suit', '2H 9H 5D KD', ''],
  ['run', 'AS 5D KH 9C', 'AS KH'],
  ['run', 'AS 2D 7H 7C', ''],
  ['twelve', '6S 6D 2H 9C', '6S 6D'],
  ['twelve', '6S 3D 4H 5C', ''],
  ['rainbow', '2S 3S 4H 5D 6C', '2S 4H 5D 6C'],
  ['rainbow', '2S 3S 4H 5D 6D', ''],
  ['six', '2S 4H 6D 8C 10S 2D', '2S 2D'],
  ['twins', '9S 9H 9C 2D 3D', '9S 9C'],
  ['twins', '9S 9H 2C 2D 3D', ''],
])('under %s, %s match by "%s"', (rule, cards, matching) => {
  expect(matchingCards(cards.split(' '), rule).join(' ')).toBe(matching);
});

describe.each([
  ['pair', 4, 14],
  ['suit', 4, 14],
  ['run', 4, 14],
  ['twelve', 4, 10],
  ['rainbow', 5, 14],
  ['six', 6, 14],
  ['twins', 5, 14],
])('the rule %s', (rule, shown, highest) => {
  const isMatch = (cards) => matchingCards(cards, rule).length > 0;

  test.each([
    ['daily', (number) => dailyFlip(rule, rule, number), 1 / 2],
    ['party', (number) => partyFlip(rule, number, rule), 1 / 3],
  ])(`deals ${shown} cards up to ${highest} in a %s, and says truly which match`, (_, deal, chance) => {
    const flips = numbers(600).map(deal);
    expect(
      flips.filter(({ cards, match }) => new Set(cards).size !== shown || match !== isMatch(cards)),
    ).toEqual([]);
    expect(Math.max(...flips.flatMap(({ cards }) => cards.map((code) => Card.fromCode(code).value)))).toBe(
      highest,
    );
    expect(Math.abs(flips.filter(({ match }) => match).length / 600 - chance)).toBeLessThan(0.06);
  });

  test('has an example of each answer', () => {
    const { match, miss } = ruleExample(rule);
    expect([match.length, isMatch(match), miss.length, isMatch(miss)]).toEqual([shown, true, shown, false]);
  });
});

test.each([
  ['rainbow', (cards) => new Set(cards.map((code) => code.at(-1))).size === 3],
  ['twins', (cards) => matchingCards(cards, 'pair').length > 0],
  ['pair', (cards) => matchingCards(cards, 'run').length > 0],
])('every miss under %s is a near one', (rule, isNear) => {
  const misses = numbers(100)
    .map((number) => dailyFlip('near', rule, number))
    .filter(({ match }) => !match);
  expect(new Set(misses.map(({ cards }) => isNear(cards)))).toEqual(new Set([true]));
});

// A change here breaks every record that people have kept.
test('a seed deals the flips that it always has', () => {
  const flips = MATCH_RULES.map((rule) =>
    numbers(20).map((n) => [dailyFlip('1', rule, n), partyFlip('1', n, rule)]),
  );
  expect(createHash('sha256').update(JSON.stringify(flips)).digest('hex').slice(0, 16)).toBe(
    '8a87ef8de43e08d2',
  );
});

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

// Each character is a day, and the last is today.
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
])('the days %s make a streak of %d, and a longest of %s', (days, current, longest) => {
  const streak = [...days].reduce(
    (kept, mark, day) => (mark === 'x' ? extendStreak(kept, day) : kept),
    undefined,
  );
  expect([streakOn(streak, days.length - 1), streak?.longest]).toEqual([current, longest]);
});

test('a day that is counted again, or late, changes no streak', () => {
  const streak = extendStreak(extendStreak(undefined, 5), 7);
  expect([7, 6, 1].map((day) => extendStreak(streak, day))).toEqual([streak, streak, streak]);
});

describe('records', () => {
  const read = (name, changes) =>
    readRecord(JSON.stringify({ ...JSON.parse(`${fixture(`${name}-record.json`)}`), ...changes }));

  test.each(['daily', 'party-rule'])('the %s record opens as the same game', async (name) => {
    await expect(transcript(read(name))).toMatchFileSnapshot(`../golden/${name}-record.txt`);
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
