import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_CARDS, Card } from '../../../core/cards/card.ts';
import { MultiDS } from '../../../core/cards/multi-ds.ts';
import { deserialize, serialize } from '../../../core/cards/serializer.ts';
import { errorOf, fixture, ONE_LINE, queueOf } from '../helpers.ts';

const scalars = fc.oneof(
  fc.constantFrom(...ALL_CARDS),
  fc.double(),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(true, false, null, '\ud800'),
);

function queues(depth) {
  const item = depth ? fc.oneof(scalars, queues(depth - 1)) : scalars;
  return fc.tuple(fc.array(item, { maxLength: 6 }), fc.nat(200)).map(([items, room]) => {
    const queue = queueOf(items, items.length + room);
    // The stored order is the queue's, not its array's.
    queue.shiftRight();
    return queue;
  });
}

function contents(item) {
  return item instanceof MultiDS ? { capacity: item.capacity, items: Array.from(item, contents) } : item;
}

/** With a good checksum, so that the bytes reach the parser. */
function sealed(bytes) {
  const body = Buffer.from(bytes);
  return Buffer.concat([body, createHash('sha256').update(body).digest().subarray(0, 4)]);
}

test('keeps capacity, order and nesting', () => {
  fc.assert(
    fc.property(queues(2), (queue) => {
      expect(contents(deserialize(serialize(queue)))).toStrictEqual(contents(queue));
    }),
  );
});

test('a card takes one byte', () => {
  expect(serialize(queueOf(ALL_CARDS)).length - serialize(new MultiDS(52)).length).toBe(52);
});

test('opens what the first release stored', () => {
  expect(contents(deserialize(fixture('multi-ds.bin')))).toStrictEqual({
    capacity: 300,
    items: [{ capacity: 52, items: ['AS', '10H', '2C'].map(Card.fromCode) }, -1.5, 'Zoë', true, null],
  });
});

test('writes what the first release wrote', () => {
  expect(Buffer.from(serialize(deserialize(fixture('multi-ds.bin'))))).toEqual(fixture('multi-ds.bin'));
});

test('takes little more memory than its output', () => {
  const script = `
    const { MultiDS, serialize } = await import('./core/index.ts');
    const queue = new MultiDS(200_000);
    while (queue.addItem('x'.repeat(120)));
    const before = process.memoryUsage.rss();
    const { length } = serialize(queue);
    console.log((process.resourceUsage().maxRSS * 1024 - before) / length);`;
  const timesOutput = execFileSync(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '--eval',
    script,
  ]);
  expect(Number.parseFloat(`${timesOutput}`)).toBeLessThan(4);
});

test('refuses output past its limit', () => {
  expect(() => serialize(queueOf(['x'.repeat(2 ** 28 + 1)]))).toThrow('cannot serialize more than 256 MB');
  expect(() => serialize(queueOf(Array(100).fill('語'.repeat(2 ** 20))))).toThrow('more than 256 MB');
});

test('refuses every changed byte and every cut', () => {
  const data = fixture('multi-ds.bin');
  for (const [place, byte] of data.entries()) {
    expect(() => deserialize(data.with(place, byte ^ 1))).toThrow('damaged MultiDS data');
    expect(() => deserialize(data.subarray(0, place))).toThrow('damaged MultiDS data');
  }
});

test.each([
  ['format 2', [2, 64, 0, 0]],
  ['cut short', [1, 64, 2, 2, 0]],
  ['more items than its capacity', [1, 64, 1, 2, 0, 0]],
  ['not a known kind of item', [1, 64, 1, 1, 52]],
  ['an item is unreadable', [1, 64, 1, 1, 66, 2, 123, 125]],
  ['not one whole MultiDS', [1, 64, 0, 0, 0]],
  ['a count is too long', [1, 64, 255, 255, 255, 255, 255, 1]],
  ['places in all', [1, 64, 255, 255, 255, 127, 0]],
  ['nesting deeper', [1, ...Array(40).fill([64, 1, 1]).flat()]],
])('names the damage: %s', (cause, bytes) => {
  expect(() => deserialize(sealed(bytes))).toThrow(cause);
});

test('malformed bytes are read or refused in one line', () => {
  const bytes = fc.array(fc.oneof(fc.nat(4), fc.constantFrom(64, 65, 66), fc.nat(255)));
  fc.assert(
    fc.property(bytes, (bytes) => {
      const error = errorOf(() => expect(deserialize(sealed([1, 64, ...bytes]))).toBeInstanceOf(MultiDS));
      if (!error) return;
      expect(error.message).toMatch(/^damaged MultiDS data: /);
      expect(error.message).toMatch(ONE_LINE);
    }),
    { numRuns: 1000 },
  );
});

test('refuses what it could not read back', () => {
  const loop = new MultiDS(1);
  loop.addItem(loop);
  expect(() => serialize(loop)).toThrow('nesting deeper');
  expect(() => serialize(queueOf([{}]))).toThrow('cannot serialize an item of type object');
  expect(() => serialize([1])).toThrow('takes a MultiDS');
  expect(() => deserialize('text')).toThrow('takes the Uint8Array');
});
