import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { seededRandom } from '../../../core/cards/random.ts';
import { battle, dealWar, endWar, isWarOver, warCounts } from '../../../core/games/war.ts';
import { codesIn, pileOf } from '../helpers.ts';

function war(hands, seed = 'war') {
  return {
    hands: hands.map(pileOf),
    laid: [pileOf(), pileOf()],
    random: seededRandom(seed),
    battles: 0,
    wars: 0,
  };
}

// biome-ignore format: a table
test.each([
  // The hands, then the deciding cards of each war, the winner, the cards taken and the counts after.
  ['Ace is high', ['AS 2C', 'KH 3C'], [], 0, 1, [3, 1]],
  ['a war moves five cards', ['6S AS AC AD 4S 2C', '6D 2S 2H 2D 6H 3C'], [['4S', '6H']], 1, 5, [1, 11]],
  ['a double war moves nine', ['6S 2S 3S 4S 9S 2C 3C 4C KS', '6D 2D 3D 4D 9D 2H 3H 4H QD 5H'], [['9S', '9D'], ['KS', 'QD']], 0, 9, [18, 1]],
  ["a short hand's last card decides", ['6S 2S AS', '6D 2D 3D 4D 9D 5H'], [['AS', '9D']], 0, 5, [8, 1]],
  ['a short hand can lose', ['6S 2S', '6D 2D 3D 4D 9D 5H'], [['2S', '9D']], 1, 2, [0, 8]],
  ['a tie on the last card loses, with no war fought', ['6S', '6D 2D'], [], 1, 1, [0, 3]],
  ['so does one that ends a war', ['6D 2D 3D 4D 9D 5H', '6S 9S'], [['9D', '9S']], 0, 2, [8, 0]],
  ['a tie with no cards on either side is the draw', ['6S 9S', '6D 9D'], [['9S', '9D']], null, 0, [2, 2]],
])('%s', (_, hands, wars, winner, taken, after) => {
  const game = war(hands);
  const counts = warCounts(game);
  expect(battle(game)).toMatchObject({ battle: 1, counts, wars, winner, taken });
  expect([warCounts(game), game.wars]).toEqual([after, wars.length]);
  expect(isWarOver(game)).toBe(winner === null || after.includes(0));
});

test('won cards are shuffled, and go under the pile', () => {
  const piles = Array.from({ length: 20 }, (_, seed) => {
    const game = war(['AS 2C', 'KH 3C'], `${seed}`);
    battle(game);
    return Array.from(game.hands[0], (card) => card.code).join(' ');
  });
  expect(new Set(piles)).toEqual(new Set(['2C AS KH', '2C KH AS']));
});

test('any game keeps all 52 cards at every step, and the winner ends with them', () => {
  const wholeDeck = codesIn(ALL_CARDS).join();
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const game = dealWar(seed);
      expect(warCounts(game)).toEqual([26, 26]);
      while (!isWarOver(game)) {
        battle(game);
        expect(codesIn(...game.hands, ...game.laid).join()).toBe(wholeDeck);
      }
      const { counts, winner } = endWar(game);
      expect(counts[winner]).toBe(52);
    }),
    { numRuns: 50 },
  );
});
