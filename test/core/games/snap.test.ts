import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { seededRandom } from '../../../core/cards/random.ts';
import { replaySnap } from '../../../core/games/record.ts';
import {
  closeRound,
  computerShout,
  dealSnap,
  endReason,
  endSnap,
  flip,
  flipShown,
  holdings,
  isHeard,
  isWaiting,
  settle,
} from '../../../core/games/snap.ts';
import { BOTS, MODES, PACES, tableOptions, UNTILS, withDefaults } from '../../../core/games/snap-options.ts';
import { codesIn, pileOf } from '../helpers.ts';

/** A table of people alone, in `classic`. A hand is `face up / face down`, each oldest first. */
function table(hands, { pool, seed = 'table', rules, ...options } = {}) {
  const seats = hands.map((hand, number) => {
    const [faceDown, faceUp] = hand.split('/').reverse();
    return { number, faceDown: pileOf(faceDown), faceUp: pileOf(faceUp), sittingOut: false };
  });
  return {
    options: { ...withDefaults({ players: seats.length, mode: 'classic', ...options }), rules },
    people: seats.length,
    seats,
    pool: pileOf(pool),
    random: seededRandom(seed),
    played: 0,
  };
}

/** Plays a round. `times` gives the reaction time of each seat that presses. */
function round(game, times = {}) {
  flip(game);
  const shouts = Object.entries(times).map(([seat, ms]) => ({ seat: Number(seat), ms }));
  return settle(
    game,
    shouts.filter((shout) => isHeard(game, shout)),
  );
}

/** How many orders a pile ends up in, over 30 seeds. */
function orders(play) {
  return new Set(Array.from({ length: 30 }, (_, seed) => `${play(`${seed}`)}`)).size;
}

test.each([
  [2, 26, 0],
  [3, 17, 1],
  [4, 13, 0],
  [5, 10, 2],
  [6, 8, 4],
  [7, 7, 3],
])('%d players get %d cards each, and the pool %d', (players, each, pool) => {
  const game = dealSnap('deal', withDefaults({ players }), 0);
  expect(holdings(game)).toEqual({ counts: Array(players).fill(each), pool });
});

test.each([
  ['any two tops', ['7H', '2C', '7S'], '', true],
  ['not a suit', ['7H', '2H'], '', false],
  ['not a covered card', ['7H / 3C', '7S'], '', false],
  ["the pool's oldest card", ['7H', '2C'], '7S 9D', true],
  ["not the pool's newest card", ['7H', '2C'], '9D 7S', false],
])('a match is between %s', (_, hands, pool, match) => {
  expect(flip(table(hands, { pool })).match).toBe(match);
});

describe('on a match', () => {
  test.each([
    [
      'a pair, and the pool though it did not match',
      ['3D / 7H 2S', '4D / 7S 2C', '9C 2D'],
      'KS',
      '3D 4D 7H 7S KS',
    ],
    ['three of a kind', ['7H 2S', '7S 2C', '7C 2D'], '', '7C 7H 7S'],
    ['two pairs', ['7H 2S', '9S 2C', '7C 2D', '9D 2H', 'KD 3H'], '', '7C 7H 9D 9S'],
    ['a match with the pool', ['4H 2S', '3D / 7S 2C'], '7D KS', '3D 7D 7S KS'],
    ["others' piles, and not their own unmatched one", ['4H 2S', '7S 2C', '7C 2D'], '', '7C 7S'],
  ])('a lone shouter takes %s', (_, hands, pool, won) => {
    const game = table(hands, { pool });
    expect(round(game, { 0: 500 })).toMatchObject([{ type: 'snap', seat: 0, cards: won.split(' ').length }]);
    const [top, ...under] = game.seats[0].faceDown;
    expect([top.code, codesIn(under).join(' '), game.pool.size()]).toEqual(['2S', won, 0]);
  });

  test('the piles and the pool are shuffled together', () => {
    const winnings = (seed) => {
      const game = table(['7H 2S', '7S 2C'], { pool: 'KS', seed });
      round(game, { 0: 500 });
      return game.seats[0].faceDown;
    };
    expect(orders(winnings)).toBe(6);
  });

  test.each([
    [{}, { type: 'missed' }],
    [
      { 0: 200, 1: 2900 },
      { type: 'clash', seats: [0, 1] },
    ],
  ])('shouts at %o move nothing in classic', (times, outcome) => {
    const game = table(['7H 2S', '7S 2C'], { pool: 'KS' });
    expect(round(game, times)).toMatchObject([outcome]);
    expect(codesIn(game.pool, ...game.seats.map((seat) => seat.faceUp))).toEqual(['7H', '7S', 'KS']);
  });
});

describe('with no match', () => {
  test('two wrong shouters put their piles under the pool in seat order, with no fine in classic', () => {
    const game = table(['3D / 7H 2S', '8S 2C', '9C 2D'], { pool: 'KS' });
    expect(round(game, { 0: 900, 2: 300 })).toEqual([
      { type: 'wrongShout', seat: 0, pooled: 2, fined: 0 },
      { type: 'wrongShout', seat: 2, pooled: 1, fined: 0 },
    ]);
    expect(Array.from(game.pool, (card) => card.code).join(' ')).toMatch(/^KS (3D 7H|7H 3D) 9C$/);
    expect(isHeard(game, { seat: 0, ms: 500 })).toBe(true);
  });

  test.each([
    ['pooled', { 0: 500 }, (game) => game.pool],
    ['refilled', {}, (game) => game.seats[0].faceDown],
  ])('a pile is shuffled as it is %s', (_, times, pile) => {
    const play = (seed) => {
      const game = table(['3D 4D / 7H', '8S 2C'], { seed });
      round(game, times);
      return pile(game);
    };
    expect(orders(play)).toBe(6);
  });
});

test.each([
  ['is reshuffled after the round', '8S', {}, [{ type: 'reshuffle', seat: 0, cards: 2 }]],
  ['can still match, and win', '7S', { 0: 500 }, [{ type: 'snap', seat: 0, cards: 3 }]],
  [
    'can still match, and be lost',
    '7S',
    { 1: 500 },
    [
      { type: 'snap', seat: 1 },
      { type: 'out', seat: 0 },
    ],
  ],
  ['can be lost by a wrong shout', '8S', { 0: 500 }, [{ type: 'wrongShout' }, { type: 'out', seat: 0 }]],
])('a last face-down card %s', (_, other, times, outcomes) => {
  expect(round(table(['3D / 7H', `${other} 2C`]), times)).toMatchObject(outcomes);
});

describe('the end', () => {
  test('equal counts tie when the rounds are used up', () => {
    const game = table(['2S 3S 4S', '5S 6S', '7S 8S 9S'], { rounds: 1 });
    expect(endSnap(game).reason).toBe('stopped');
    round(game);
    expect(endSnap(game)).toMatchObject({ reason: 'rounds', rounds: 1, winners: [0, 2], counts: [3, 2, 3] });
  });

  test('whoever resigns cannot win, however far ahead', () => {
    expect(endSnap(table(['2S 3S 4S', '5S 6S', '7S']), 0)).toMatchObject({ winners: [1], resigned: 0 });
  });

  test('comes with the first player out', () => {
    const game = table(['2S', '5S 6S', '7S 8S 9S']);
    round(game, { 0: 500 });
    expect(endSnap(game)).toMatchObject({ reason: 'first-out', winners: [2] });
  });

  test('last-standing goes on without those who are out', () => {
    const game = table(['2S', '5S', '7S 8S 9S'], { until: 'last-standing' });
    round(game, { 0: 500 });
    expect(endReason(game)).toBe(null);
    expect(flip(game).tops).toEqual([null, '5S', '8S']);
    expect(isHeard(game, { seat: 0, ms: 500 })).toBe(false);
    expect(settle(game, [{ seat: 1, ms: 500 }])).toMatchObject([{ seat: 1 }, { type: 'out', seat: 1 }]);
    expect(endSnap(game)).toMatchObject({ reason: 'last-standing', winners: [2] });
  });

  test('last-standing ends when the last two go out together', () => {
    const game = table(['2S', '5S'], { until: 'last-standing' });
    round(game, { 0: 500, 1: 500 });
    expect(endSnap(game)).toMatchObject({ reason: 'last-standing', winners: [0, 1], pool: 2 });
  });
});

describe('a race', () => {
  const race = (hands, options) => table(hands, { mode: 'race', ...options });

  test.each([
    [
      { 0: 551, 1: 500 },
      { type: 'snap', seat: 1 },
    ],
    [
      { 0: 550, 1: 500 },
      { type: 'clash', seats: [0, 1] },
    ],
    [
      { 0: 500, 1: 580, 2: 540 },
      { type: 'clash', seats: [0, 2] },
    ],
  ])('shouts at %o give %o, and slower ones cost nothing', (times, outcome) => {
    const game = race(['7H 2S', '7S 2C', '9C 2D']);
    expect(round(game, times)).toMatchObject([outcome]);
    expect(game.seats.some((seat) => seat.sittingOut)).toBe(false);
  });

  test('every wrong shout is fined, however slow', () => {
    expect(round(race(['7H 2S 3S', '8S 2C 3C']), { 0: 200, 1: 2900 })).toEqual([
      { type: 'wrongShout', seat: 0, pooled: 1, fined: 1 },
      { type: 'wrongShout', seat: 1, pooled: 1, fined: 1 },
    ]);
  });

  test('the fine goes to those still in, in seat order, while the pile lasts', () => {
    const game = race(['4C 5C', '', '7H 2S 3S', '8C 9C', 'JC QC'], { until: 'last-standing' });
    expect(round(game, { 2: 500 })).toEqual([
      { type: 'wrongShout', seat: 2, pooled: 1, fined: 2 },
      { type: 'out', seat: 2 },
    ]);
    const piles = game.seats.map((seat) => Array.from(seat.faceDown, (card) => card.code).join(' '));
    expect(piles).toEqual(['5C 2S', '', '', '9C 3S', 'QC']);
  });

  test('a wrong shouter flips on, unheard, until the next match has passed', () => {
    const game = race(['2H AS 3H 7H 9H KH', '4S 5S 7S 9S KS']);
    round(game, { 0: 500 });
    expect(round(game, { 0: 500 })).toEqual([]);
    expect(round(game, { 0: 500 })).toEqual([{ type: 'missed' }]);
    expect(round(game, { 0: 500 })).toMatchObject([{ type: 'snap', seat: 0 }]);
  });

  test('a computer sits out too', () => {
    const game = { ...race(['7H 2S', '7S 2C']), people: 0, random: () => 0 };
    game.seats[0].sittingOut = true;
    expect(round(game)).toMatchObject([{ type: 'snap', seat: 1, shouts: [{ seat: 1 }] }]);
  });
});

describe('version 2 of the rules', () => {
  const race = (hands, options) => table(hands, { mode: 'race', rules: 2, ...options });
  const events = (options, people = 0, seed = 'two') => {
    const game = dealSnap(seed, options, people);
    while (flipShown(game).flip) settle(game, []);
    return [...replaySnap({ seed, options, people, played: game.played, shouts: [] })];
  };

  test('four of those still in flip, in turn, and the others wait', () => {
    const game = race(['2S 3S 4S', '', '5S 6S 7S', '8S 9S 10S', 'JS QS KS', 'AS 2H 3H']);
    const waiting = [1, 2, 3].map(() => {
      const open = flip(game);
      settle(game, []);
      expect(open.tops.filter(Boolean)).toHaveLength(4);
      return [0, 1, 2, 3, 4, 5].filter((seat) => isWaiting(open, seat));
    });
    expect(waiting).toEqual([[5], [4], [3]]);
  });

  test("a waiting seat's pile neither makes a match nor is won with one, but the seat may shout", () => {
    expect(flip(race(['7H', '2C', '3C', '4C', '7S / 5C'])).match).toBe(false);
    const game = race(['7H 2H', '7C 2C', '3C', '4C', '7S / 5C']);
    expect(round(game, { 4: 500 })[0]).toMatchObject({ type: 'snap', seat: 4, cards: 2 });
    expect(codesIn(game.seats[4].faceUp)).toEqual(['7S']);
  });

  test.each([
    [['2S', '3S'], '', 0.125],
    [['2S', '3S'], '4S', 0.4147],
    [['2S', '3S', '4S'], '', 0.4147],
  ])('%j with the pool "%s" shows a dull round with chance %d', (hands, pool, chance) => {
    const skipped = (draw) => flip({ ...race(hands, { pool }), random: () => draw }).skipped;
    expect([skipped(chance - 0.001), skipped(chance + 0.001)]).toEqual([undefined, true]);
  });

  test.each([
    [['2S', '2H'], ''],
    [['2S', '3S', '4S'], '5S'],
  ])('%j with the pool "%s" is always shown', (hands, pool) => {
    expect(flip({ ...race(hands, { pool }), random: () => 0.999 }).skipped).toBe(undefined);
  });

  test('skipped rounds count, refill piles and hear no computer, and can end the game', () => {
    const dull = (rounds) => ({ ...race(['2S', '3S 4S'], { rounds }), people: 0, random: () => 0.999 });
    const game = dull(2);
    const { flip: open, passed } = flipShown(game);
    expect([open, game.played, endReason(game)]).toEqual([null, 2, 'rounds']);
    expect(passed.map(({ type, seat }) => `${type} ${seat}`)).toEqual([
      'reshuffle 0',
      'reshuffle 0',
      'reshuffle 1',
    ]);
  });

  test('a shout in a skipped round is impossible', () => {
    const options = tableOptions({ players: 2 }, 1);
    const { round } = events(options, 1).find((event) => event.skipped);
    const script = { seed: 'two', options, people: 1, played: round, shouts: [{ round, seat: 0, ms: 500 }] };
    expect(() => [...replaySnap(script)]).toThrow('impossible shout');
  });

  test('the size of a jump says nothing of the flip that follows', () => {
    const matches = { short: [], long: [] };
    for (let seed = 0; seed < 300; seed++) {
      const game = dealSnap(`${seed}`, tableOptions({ players: 2 }, 2), 2);
      for (let from = 0, open = flipShown(game).flip; open; from = open.round, open = flipShown(game).flip) {
        matches[open.round - from > 4 ? 'long' : 'short'].push(open.match);
        settle(game, []);
      }
    }
    for (const all of Object.values(matches))
      expect(Math.abs(all.filter(Boolean).length / all.length - 1 / 3)).toBeLessThan(0.025);
  });

  test.each([{ players: 4 }, { players: 2, mode: 'classic' }, { players: 7, mode: 'watch' }])(
    '%o plays as it did in version 1',
    (chosen) => {
      expect(events({ ...withDefaults(chosen), rules: 2 })).toEqual(events(withDefaults(chosen)));
    },
  );

  test.each([
    [{}, 1, { players: 4, rounds: 40, until: 'first-out', rules: 2 }],
    [{}, 6, { players: 6, until: 'last-standing', rules: 2 }],
    [{ players: 2 }, 2, { rounds: 200 }],
    [{ players: 3 }, 1, { rounds: 70 }],
    [{ players: 2, rounds: 9 }, 2, { rounds: 9 }],
  ])('%o for %d people becomes %o', (chosen, people, options) => {
    expect(tableOptions(chosen, people)).toMatchObject(options);
  });

  test('other modes keep their defaults, and carry no version', () => {
    const chosen = { players: 2, mode: 'classic' };
    expect(tableOptions(chosen, 2)).toStrictEqual(withDefaults(chosen));
  });
});

test.each([
  ['fast', 2000],
  ['normal', 3000],
  ['relaxed', 6000],
])('at a %s pace a shout counts from 150 to %d ms, from a person', (pace, last) => {
  const game = dealSnap('window', withDefaults({ pace }), 1);
  expect([149, 150, last, last + 1].map((ms) => isHeard(game, { seat: 0, ms }))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(isHeard(game, { seat: 1, ms: 500 })).toBe(false);
});

test.each([
  ['easy', 0.2, 1800, 2790],
  ['normal', 0.4, 1050, 1950],
  ['hard', 0.8, 810, 1410],
])('%s computers spot %d of matches, in %d to %d ms, and slip on 0.01', (bots, spots, soonest, latest) => {
  const shout = (match, draws, mode) =>
    computerShout(0, match, withDefaults({ bots, mode }), () => draws.shift());
  expect(shout(true, [spots - 1e-9, 0])).toEqual({ seat: 0, ms: soonest });
  expect(shout(false, [0.01 - 1e-9, 1 - 1e-9])).toEqual({ seat: 0, ms: latest });
  expect([shout(true, [spots]), shout(false, [0.01])]).toEqual([null, null]);
  expect(shout(true, [0], 'classic')).toEqual({ seat: 0, ms: null });
});

test.each([
  [{}, { players: 4, rounds: 40, mode: 'race', pace: 'normal', until: 'first-out', bots: 'normal' }],
  [{ players: 5 }, { until: 'last-standing' }],
  [{ players: 5, mode: 'classic' }, { until: 'first-out' }],
  [{ mode: 'watch', bots: 'hard' }, { bots: 'normal' }],
])('options %o become %o', (chosen, options) => {
  expect(withDefaults(chosen)).toMatchObject(options);
});

test('any game keeps all 52 cards at every step, and its shouts replay it', () => {
  const options = fc.record({
    players: fc.integer({ min: 2, max: 7 }),
    rounds: fc.integer({ min: 1, max: 120 }),
    mode: fc.constantFrom(...MODES),
    pace: fc.constantFrom(...PACES),
    until: fc.constantFrom(...UNTILS),
    bots: fc.constantFrom(...BOTS),
    rules: fc.constantFrom(undefined, 2),
  });
  const wholeDeck = codesIn(ALL_CARDS).join();
  fc.assert(
    fc.property(
      fc.string(),
      options,
      fc.nat(7),
      fc.constantFrom(0.02, 0.2, 1),
      (seed, options, seated, rashness) => {
        const people = options.mode === 'watch' ? 0 : Math.min(seated, options.players);
        const game = dealSnap(seed, options, people);
        const piles = [game.pool, ...game.seats.flatMap((seat) => [seat.faceDown, seat.faceUp])];
        const random = seededRandom(`people ${seed}`);
        const events = [{ type: 'deal', seed, ...holdings(game) }];
        const shouts = [];
        while (!endReason(game)) {
          const open = flip(game);
          expect(codesIn(...piles).join()).toBe(wholeDeck);
          if (open.skipped) {
            events.push(open, ...closeRound(game));
            continue;
          }
          const heard = Array.from({ length: people }, (_, seat) => ({
            seat,
            ms: Math.floor(random() * 2500),
          })).filter((shout) => random() < (open.match ? 0.6 : rashness) && isHeard(game, shout));
          shouts.push(...heard.map((shout) => ({ round: open.round, ...shout })));
          events.push(open, ...settle(game, heard));
          expect(codesIn(...piles).join()).toBe(wholeDeck);
        }
        const replayed = [...replaySnap({ seed, options, people, played: game.played, shouts })];
        expect(replayed).toEqual([...events, endSnap(game)]);
      },
    ),
    { numRuns: 200 },
  );
});
