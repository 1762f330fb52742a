import { expect, test } from 'vitest';
import { snapLines } from '../../../core/text/snap-text.ts';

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
