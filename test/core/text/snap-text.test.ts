import { expect, test } from 'vitest';
import { snapLines } from '../../../core/text/snap-text.ts';
import { seatNames } from '../../../core/text/wording.ts';

const names = ['Ann', 'Bo', 'Cy'];

test('a tied finish names everyone in it', () => {
  const end = { type: 'end', reason: 'rounds', rounds: 1, winners: [0, 1, 2], counts: [17, 17, 17], pool: 1 };
  expect([...snapLines([end], { names })].at(-1)).toBe('Ann, Bo and Cy tie with 17 cards each.');
});

test.each([
  ['two words', 'Seed: two words'],
  ['', 'Seed: ""'],
  [' a\n\x9b', 'Seed: " a\\n\\u009b"'],
])('the seed %j is shown exactly', (seed, line) => {
  const [first] = snapLines([{ type: 'deal', seed, counts: [17, 17, 17], pool: 1 }], { names });
  expect(first).toBe(line);
});

test('a round says that it was skipped, and tells a seat that waits from one that is out', () => {
  const flip = {
    type: 'flip',
    round: 3,
    tops: ['2S', null, null],
    poolTop: null,
    counts: [40, 12, 0],
    pool: 0,
  };
  expect([...snapLines([{ ...flip, skipped: true }], { names })].slice(1)).toEqual([
    'Round 3 (skipped)',
    '  Ann   2 Spades        40 cards',
    '  Bo    (waiting)       12 cards',
    '  Cy    -                0 cards',
    '  Pool  -                0 cards',
  ]);
});

test.each([
  ['Bob', 'Bob\u00ad'],
  ['Bob', 'Bo\u200bb'],
  ['Bob', 'Bob\u3164'],
  ['Bob', 'Bob\u2800'],
  ['Bob', 'Ｂｏｂ'],
  ['Zo\u00eb', 'Zoe\u0308'],
  ['Zo\u00eb', 'Zoe\u200d\u0308'],
])('%j and %j read as one name, so they get their seat numbers', (one, other) => {
  expect(seatNames([one, other, 'bob'])).toEqual([`${one} (1)`, `${other} (2)`, 'bob']);
});

test('a name cannot pass for a numbered one, or for none', () => {
  expect(seatNames(['Bob', 'Bob', 'Bob (2)'])).toEqual(['Bob (1)', 'Bob (2)', 'Bob (2) (3)']);
  expect(seatNames(['\u3164', '\u2800'])).toEqual(['Player 1', 'Player 2']);
});
