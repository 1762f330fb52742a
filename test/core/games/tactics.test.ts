import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ratingChanges } from '../../../core/games/ranking.ts';
import { readRecord } from '../../../core/games/record-reader.ts';
import { BOTS } from '../../../core/games/snap-options.ts';
import { dealTactics, endTactics, replayTactics, tacticsView } from '../../../core/games/tactics.ts';
import { computerBid } from '../../../core/games/tactics-computer.ts';
import { Card, playTactics } from '../../../core/index.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { fixture, pileOf } from '../helpers.ts';

const CARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const roundsOf = (events) => [...events].filter(({ type }) => type === 'round');

test('any game follows the rules, and its bids alone rebuild it', () => {
  const order = fc.shuffledSubarray(CARDS, { minLength: 9 });
  fc.assert(
    fc.property(fc.string(), order, order, (seed, ...orders) => {
      const players = orders.map(
        (cards) =>
          ({ rounds }) =>
            cards[rounds.length],
      );
      const events = [...playTactics({ seed, players })];
      const rounds = roundsOf(events);
      const points = [0, 0];
      for (const { prize, bids, clubs, winner, scores } of rounds) {
        expect(Math.max(...points)).toBeLessThan(28);
        expect(clubs?.join() ?? 'no war').toMatch(bids[0] === bids[1] ? /^\w+C,\w+C$/ : 'no war');
        const deciding = clubs?.map((code) => Card.fromCode(code).value) ?? bids;
        expect(deciding[winner]).toBeGreaterThan(deciding[1 - winner]);
        points[winner] += prize;
        expect(scores).toEqual(points);
      }
      expect(new Set(rounds.map(({ prize }) => prize)).size).toBe(rounds.length);
      const winner = `${points}` === '27,27' ? null : points.findIndex((score) => score >= 28);
      expect(events.at(-1)).toEqual({
        type: 'end',
        reason: 'points',
        winner,
        rounds: rounds.length,
        scores: points,
      });
      expect(replayTactics({ seed, bids: rounds.map(({ bids }) => bids) })).toEqual(events);
    }),
    { numRuns: 150 },
  );
});

test('27 each is a draw', () => {
  // The second player beats the prize by one to take the 2 to 7, and spends the 2, 9 and 10 on the rest.
  const spare = { 8: 2, 9: 9, 10: 10 };
  const players = [({ prize }) => prize, ({ prize }) => spare[prize] ?? prize + 1];
  const ends = CARDS.map((seed) => [...playTactics({ seed, players })].at(-1));
  expect(ends).toContainEqual({ type: 'end', reason: 'points', winner: null, rounds: 9, scores: [27, 27] });
});

test('a player sees the game from their own side, and not the order of the prizes', () => {
  const game = dealTactics('7', [[7, 10]]);
  expect(tacticsView(game, 1)).toEqual({
    hand: [2, 3, 4, 5, 6, 7, 8, 9],
    otherHand: [2, 3, 4, 5, 6, 8, 9, 10],
    prize: 5,
    prizesLeft: [2, 3, 4, 6, 7, 8, 9],
    score: 10,
    otherScore: 0,
    rounds: [{ prize: 10, bid: 10, otherBid: 7, won: true }],
  });
});

test.each([
  [{}, 'stopped', null],
  [{ resigned: 1 }, 'resigned', 0],
  [{ claimed: 0 }, 'claimed', 0],
])('a game that is cut short by %o is %s, whoever leads', (how, reason, winner) => {
  expect(endTactics(dealTactics('7', [[7, 10]]), how)).toMatchObject({ reason, winner, scores: [0, 10] });
});

test.each(BOTS)('the %s computer bids the same whatever the order of the hidden prizes', (level) => {
  for (const seed of 'abcdefgh') {
    const game = dealTactics(seed, [[4, 6]]);
    const [open, ...hidden] = Array.from(game.prizes, (card) => card.code);
    const restacked = { ...game, prizes: pileOf([open, ...hidden.reverse()].join(' ')) };
    expect(computerBid(restacked, level)).toBe(computerBid(game, level));
  }
});

// A change here breaks every record of a game against the computer.
test('the computers play the games that they always have', () => {
  const games = BOTS.map((level) =>
    CARDS.map((seed) => [...playTactics({ seed, players: [level, 'hard'] })]),
  );
  expect(createHash('sha256').update(JSON.stringify(games)).digest('hex').slice(0, 16)).toBe(
    '5c2f6f9e1a98f1c0',
  );
});

test.each([
  [{ players: ['hard'] }, 'players must be a list of two'],
  [{ players: ['hard', 'expert'] }, 'a player must be easy, normal, hard or a function, not expert'],
  [{ players: ['hard', () => 2] }, 'seat 1 must return one of the numbers 3, 4, 5, 6, 7, 8, 9, 10, not 2'],
  [{ players: [() => '2', 'easy'] }, 'not "2"'],
])('playTactics refuses %o', (options, message) => {
  expect(() => [...playTactics(options)]).toThrow(message);
});

test('a program cannot spoil a game by changing what it is given', () => {
  const seen = [];
  for (const event of playTactics({ seed: 1, players: [({ hand }) => hand.splice(0)[0], 'hard'] })) {
    seen.push(structuredClone(event));
    event.bids?.fill(0);
  }
  expect(seen).toEqual([...playTactics({ seed: 1, players: [({ hand }) => hand[0], 'hard'] })]);
});

test.each([
  [[1000, 1000], 0, [16, -16]],
  [[1000, 1000], null, [0, 0]],
  [[1200, 1000], 0, [8, -8]],
  [[1200, 1000], 1, [-24, 24]],
  [[1000, 1200], null, [8, -8]],
  [[2000, 1000], 0, [0, 0]],
])('ratings of %j with the winner %s change by %j', (ratings, winner, changes) => {
  expect(ratingChanges(ratings, winner)).toEqual(changes);
});

describe('records', () => {
  const RECORD = JSON.parse(`${fixture('tactics-record.json')}`);
  const read = (changes) => readRecord(JSON.stringify({ ...RECORD, ...changes }));
  const [opening] = RECORD.bids;
  const friends = { bots: undefined, names: ['Ann', 'Bo'], bids: [opening] };

  test('a game against the computer opens as the same game', async () => {
    await expect(transcript(read({}))).toMatchFileSnapshot('../golden/tactics-record.txt');
  });

  test.each([
    [{ resigned: 0 }, 'Game over after 1 round: Ann resigned.\nBo wins!'],
    [{ claimed: 0 }, 'Game over after 1 round: Bo did not choose, and the win was claimed.\nAnn wins!'],
    [{}, 'Game over after 1 round: it was stopped.\nThe game does not count.'],
  ])('a game with %o says why it ended', (how, ending) => {
    expect(transcript(read({ ...friends, ...how }))).toContain(ending);
  });

  test.each([
    [{ format: 2 }, 'format must be 3 for this game, not 2'],
    [{ bids: [[2, 2]] }, `the hard computer plays ${opening[1]} in round 1, not 2`],
    [{ bids: [[2, 11]] }, 'bids.0.1 must be a whole number from 2 to 10'],
    [{ bids: [[2, 3, 4]] }, 'must be a list of two cards'],
    [{ ...friends, bids: [opening, opening] }, `seat 0 does not hold ${opening[0]} in round 2`],
    [{ bids: [...RECORD.bids, opening] }, 'the game was over before round'],
    [{ resigned: 0 }, 'a game ends in one way only'],
    [{ ...friends, resigned: 0, claimed: 0 }, 'a game ends in one way only'],
    [{ ...friends, claimed: 2 }, 'claimed must be 0 or 1'],
    [{ bids: [], resigned: 1 }, 'a computer never resigns'],
    [{ bids: [], claimed: 0 }, 'no win is claimed'],
  ])('refuses %j', (changes, message) => {
    expect(() => read(changes)).toThrow(message);
  });
});

test('each seat is told which rounds it won', () => {
  const game = dealTactics('won', [
    [3, 2],
    [2, 3],
  ]);
  const wins = (seat) => tacticsView(game, seat).rounds.map(({ won }) => won);
  expect([wins(0), wins(1)]).toEqual([
    [true, false],
    [false, true],
  ]);
});
