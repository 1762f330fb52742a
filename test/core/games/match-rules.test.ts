import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { dailyFlip } from '../../../core/games/daily.ts';
import { MATCH_RULES, matchingCards, ruleExample, ruleOfDay } from '../../../core/games/match-rules.ts';
import { partyFlip } from '../../../core/games/party.ts';
import { Card } from '../../../core/index.ts';

const numbers = (length) => Array.from({ length }, (_, index) => index + 1);

test('28 rules take turns, and the week of 4 January 2027 has the first seven', () => {
  const rulesFrom = (date, days) =>
    numbers(days).map((day) => ruleOfDay(Date.parse(date) / 86_400_000 + day - 1));
  for (const monday of ['2026-12-07', '2027-01-04', '2027-02-01'])
    expect(rulesFrom(monday, 7)).toEqual(['pair', 'suit', 'run', 'twelve', 'rainbow', 'six', 'twins']);
  expect(new Set(rulesFrom('2026-12-20', 28)).size).toBe(28);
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
  ['ends', '9S 4H 4C 2D 9H', '9S 9H'],
  ['ends', '9S 4H KC 9D 4D', ''],
  ['rising', '2S 5H KC AD', '2S 5H KC AD'],
  ['rising', 'AS 2H 5C KD', ''],
  ['rising', '2S 5H 5C KD', ''],
  ['falling', 'AS KH 5C 2D', 'AS KH 5C 2D'],
  ['falling', 'KS 5H 2C AD', ''],
  ['ten', '2S 5H 5C 8D 9H', '5H 5C'],
  ['ten', '2S 5H 8C 5D 9H', ''],
  ['crown', 'KS AD 3H 2C', 'AD'],
  ['crown', 'KH AC 3H 2C', ''],
  ['echo', '2S 7H 8C KD after 7S', '7H'],
  ['echo', '2S 2H 8C KS after 7S', ''],
  ['follow', '2S 7H 8C KD after 7S', '2S'],
  ['follow', '2C 7H 8S KD after 7S', ''],
  ['void', '2C 7H 8C KD 3C after 7S', '2C 7H 8C KD 3C'],
  ['void', '2C 7H 8S KD 3C after 7S', ''],
  ['touch', '2S 9H KD 3D 7S', 'KD 3D'],
  ['touch', '2S 9H KD 3H 7S', ''],
  ['stairs', 'AS 5H QD KC', 'AS QD KC'],
  ['stairs', 'AS 2H 3D KC', ''],
  ['neighbours', '2S 9H 2D 4C KS KH', 'KS KH'],
  ['neighbours', 'KS 9H 2D 4C 2S KH', ''],
  ['sandwich', '2S 9H 2D KS KH', '2S 2D'],
  ['sandwich', '2S 9H 4D 2C KH', ''],
  ['peak', 'KS 2H AD 4C 9H', 'AD'],
  ['peak', 'KS 2H QD 4C 9H', ''],
  ['between', 'AS KH 3D', 'KH'],
  ['between', '3S AH KD', ''],
  ['twenty', '10S 8H 2D', '10S 8H 2D'],
  ['twenty', '10S 10H 2D', ''],
  ['court', 'JS AH KC 2D 10H', 'JS KC'],
  ['court', 'JS AS KH 2D 10H', ''],
  ['frame', '2S 9H 4H KD AS', '2S AS'],
  ['frame', '2S 9H 4H KS AC', ''],
  ['evens', '2S 9H 10H 5D', '2S 10H'],
  ['evens', '2S 8H 10H 5D', ''],
  ['sum', '4S 8H 4D', '4S 8H 4D'],
  ['sum', '4S 9H 4D', ''],
  ['opposites', '9S 9H 2C 2S 3D', '9S 9H'],
  ['opposites', '9S 9C 2H 2D 3D', ''],
  ['balance', '2S 10H 7D 5C', '2S 10H 7D 5C'],
  ['balance', '2S 7H 10D 5C', ''],
])('under %s, %s match by "%s"', (rule, flip, matching) => {
  const [cards, before] = flip.split(' after ');
  expect(matchingCards(cards.split(' '), rule, before).join(' ')).toBe(matching);
});

describe.each(MATCH_RULES)('the rule %s', (rule) => {
  const example = ruleExample(rule);
  const isMatch = (cards, before) => matchingCards(cards, rule, before).length > 0;
  const highest = ['twelve', 'ten', 'twenty', 'sum', 'balance', 'evens'].includes(rule) ? 10 : 14;

  test.each([
    ['daily', (number) => dailyFlip(rule, rule, number)],
    ['party', (number) => partyFlip(rule, number, rule)],
  ])(`deals cards up to ${highest} in a %s, and says truly which match`, (_, deal) => {
    const flips = numbers(40).map(deal);
    const isWrong = ({ cards, before, match }) =>
      new Set(cards).size !== example.match.length || match !== isMatch(cards, before);
    expect(flips.filter(isWrong)).toEqual([]);
    expect(Math.max(...flips.flatMap(({ cards }) => cards.map((code) => Card.fromCode(code).value)))).toBe(
      highest,
    );
    expect(flips.slice(1).map(({ before }) => before)).toEqual(
      flips.slice(0, -1).map(({ cards }) => example.before && cards.at(-1)),
    );
  });

  test('has an example of each answer', () => {
    const { match, miss, before } = example;
    expect([isMatch(match, before), isMatch(miss, before), miss.length]).toEqual([true, false, match.length]);
  });
});

test.each([
  ['daily', (number) => dailyFlip('chance', 'run', number), 1 / 2],
  ['party', (number) => partyFlip('chance', number, 'run'), 1 / 3],
  ['party of pairs', (number) => partyFlip('chance', number), 1 / 3],
])('a flip of a %s is a match as often as it should be', (_, deal, chance) => {
  expect(
    Math.abs(
      numbers(600)
        .map(deal)
        .filter(({ match }) => match).length /
        600 -
        chance,
    ),
  ).toBeLessThan(0.06);
});

test.each([
  ['rainbow', (cards) => new Set(cards.map((code) => code.at(-1))).size === 3],
  ['sandwich', (cards) => matchingCards(cards, 'pair').length > 0],
  ['stairs', (cards) => matchingCards(cards, 'run').length > 0],
  ['twins', (cards) => matchingCards(cards, 'pair').length > 0],
  ['pair', (cards) => matchingCards(cards, 'run').length > 0],
])('every miss under %s is a near one', (rule, isNear) => {
  const misses = numbers(100)
    .map((number) => dailyFlip('near', rule, number))
    .filter(({ match }) => !match);
  expect(new Set(misses.map(({ cards }) => isNear(cards)))).toEqual(new Set([true]));
});

// A change here breaks every record that people have kept.
test.each([
  ['the first week', MATCH_RULES.slice(0, 7), '8a87ef8de43e08d2'],
  ['the other weeks', MATCH_RULES.slice(7), 'cb2ce822f4486f15'],
])('a seed deals the flips that it always has, under the rules of %s', (_, rules, hash) => {
  const flips = rules.map((rule) =>
    numbers(20).map((n) => [dailyFlip('1', rule, n), partyFlip('1', n, rule)]),
  );
  expect(createHash('sha256').update(JSON.stringify(flips)).digest('hex').slice(0, 16)).toBe(hash);
});
