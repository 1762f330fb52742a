import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MultiDS } from '../../../core/cards/multi-ds.ts';
import { seededRandom } from '../../../core/cards/random.ts';
import { queueOf } from '../helpers.ts';

/** What each method does to a plain array, and what it returns. */
const MODEL = {
  addItem: (items, item, capacity) => items.length < capacity && items.push(item) > 0,
  removeItem: (items) => (items.length ? items.shift() : null),
  top: (items) => (items.length ? items[0] : null),
  last: (items) => (items.length ? items.at(-1) : null),
  full: (items, _, capacity) => items.length === capacity,
  empty: (items) => items.length === 0,
  size: (items) => items.length,
  clear: (items) => void items.splice(0),
  reverse: (items) => void items.reverse(),
  shiftRight: (items) => void items.unshift(...items.splice(-1)),
  shiftLeft: (items) => void items.push(...items.splice(0, 1)),
  toString: (items) => `Contents:\n${items.map((item) => `${item} `).join('')}`,
};

test('behaves as a plain array does', () => {
  const method = fc.oneof(fc.constant('addItem'), fc.constantFrom(...Object.keys(MODEL)));
  const item = fc.oneof(fc.integer(), fc.constantFrom(0, '', false));
  const calls = fc.array(fc.tuple(method, item), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.nat(8), calls, (capacity, calls) => {
      const queue = new MultiDS(capacity);
      const items = [];
      for (const [method, item] of calls) {
        expect(queue[method](item)).toBe(MODEL[method](items, item, capacity));
        expect(items.map((_, index) => MultiDS.getItem(queue, index))).toEqual(items);
        expect([...queue]).toEqual(items);
      }
      expect(queue.capacity).toBe(capacity);
    }),
  );
});

test.each([-1, 2.5, Number.NaN, Infinity, '5', undefined, 1e9])('refuses a capacity of %o', (capacity) => {
  expect(() => new MultiDS(capacity)).toThrow(/^capacity must be a whole number from 0 to \d+, not .+$/);
});

test.each([-1, 2, 0.5])('has no item at index %d of two', (index) => {
  expect(() => MultiDS.getItem(queueOf([1, 2], 5), index)).toThrow(`no item at index ${index}`);
});

test('getItem refuses anything but a MultiDS', () => {
  expect(() => MultiDS.getItem([1], 0)).toThrow('takes a MultiDS');
});

test('holds other queues', () => {
  expect(`${queueOf([queueOf([1, 2])])}`).toBe('Contents:\nContents:\n1 2  ');
});

describe('shuffle', () => {
  test('makes all 24 orders of four equally likely, across the end of the array', () => {
    const random = seededRandom('uniform');
    const seen = new Map();
    for (let trial = 0; trial < 48_000; trial++) {
      const queue = queueOf([...'cdab'], 5);
      queue.shiftLeft();
      queue.shiftLeft();
      queue.shuffle(random);
      const order = [...queue].join('');
      seen.set(order, (seen.get(order) ?? 0) + 1);
    }
    expect(seen.size).toBe(24);
    const chiSquared = [...seen.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
    // A fair shuffle passes this 999 times in 1,000, with 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(49.7);
  });

  test('needs no generator', () => {
    const items = [...Array(52).keys()];
    const queue = queueOf(items);
    queue.shuffle();
    expect([...queue]).not.toEqual(items);
    expect(new Set(queue)).toEqual(new Set(items));
  });

  test.each([1, -0.1, Number.NaN])('refuses a generator that returns %d', (draw) => {
    expect(() => queueOf([1, 2]).shuffle(() => draw)).toThrow('random must return a number from 0 up to 1');
  });
});

const VECTORS = new URL('../../../../shared/vectors/circular-buffer.canonical-data.json', import.meta.url);

test("passes Exercism's ten circular-buffer cases that do not overwrite", ({ skip }) => {
  skip(!existsSync(VECTORS), '../shared/vectors is absent');
  const cases = JSON.parse(readFileSync(VECTORS, 'utf8')).cases.filter(({ input }) =>
    input.operations.every(({ operation }) => operation !== 'overwrite'),
  );
  expect(cases).toHaveLength(10);
  for (const { description, input } of cases) {
    const queue = new MultiDS(input.capacity);
    for (const { operation, item, should_succeed, expected } of input.operations) {
      if (operation === 'clear') queue.clear();
      else if (operation === 'write') expect(queue.addItem(item), description).toBe(should_succeed);
      else expect(queue.removeItem(), description).toBe(should_succeed ? expected : null);
    }
  }
});
