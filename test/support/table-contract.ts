import { expect, onTestFinished, test } from 'vitest';
import { allItems } from '../../home/storage/dynamo-store.ts';
import { expire } from '../../home/upkeep.ts';
import { IS_NEW, tryingTwice } from '../../lambda/store/table.ts';

const KEY = { pk: 'game#1', sk: 'game' };
/** It and the next whole number are the same as a `number`. */
const BOARD = 1_456_789_012_345_678_901n;

/** What every database must do alike. `openEmpty` gives a `Store` with no items. */
export function tableContract(openEmpty) {
  async function tableWith(...items) {
    const table = await openEmpty();
    onTestFinished(table.close);
    await Promise.all(items.map((item) => table.put(item)));
    return table;
  }

  test('every kind of value comes back as it went in, and a put replaces the whole item', async () => {
    const values = { text: 'Zoë "🃏"\0', empty: '', B: 'b', count: -1.5, board: BOARD, done: false };
    const item = { ...KEY, ...values, presses: { 7: [1, 2], 8: [] }, none: {} };
    const table = await tableWith({ ...KEY, old: 1 });
    await table.put({ ...item, state: Uint8Array.of(0, 255), unset: undefined });
    const { state, ...stored } = await table.get(KEY);
    expect([stored, [...state]]).toStrictEqual([item, [0, 255]]);
    expect(await table.get({ ...KEY, sk: 'other' })).toBeNull();
  });

  test('conditions hold and fail alike', async () => {
    const item = { ...KEY, rev: 2, game: '10', board: BOARD, presses: { 7: [5, 9], 8: [] } };
    const table = await tableWith(item);
    const [yes, no] = [
      ['rev', '=', 2],
      ['rev', '=', 3],
    ];
    const holding = [
      ...[yes, ['rev', '<', 10], ['rev', '<=', 2], ['rev', '>', 1], ['game', '=', '10'], ['game', '<', '9']],
      ...[
        ['board', '=', BOARD],
        ['board', '>', 1],
        ['other', 'absent'],
        [['presses', '8'], 'exists'],
      ],
      ...[
        [['presses', '7', 1], '>', 5],
        [['presses', '7', 2], 'absent'],
        [['presses', '9', 0], 'absent'],
      ],
      ...[{ any: [no, yes] }, { all: [yes, { any: [no, yes] }] }, { all: [{ any: [yes] }] }],
    ];
    const failing = [
      ...[no, IS_NEW, ['rev', '<', 2], ['rev', '>', 2], ['game', '=', 10], ['board', '=', BOARD + 1n]],
      ...[
        ['other', '<', 1],
        ['other', '<=', 1],
        ['other', '>', -1],
        [['presses', '9'], 'exists'],
      ],
      ...[
        [['presses', '7', 1], 'absent'],
        [['presses', '7', 2], '<', 99],
      ],
      ...[{ all: [yes, no] }, { all: [no, { any: [no, yes] }] }],
    ];
    const held = [];
    for (const condition of [...holding, ...failing])
      if (await table.put(item, condition)) held.push(condition);
    expect(held).toEqual(holding);
  });

  test('a write whose condition fails changes nothing', async () => {
    const item = { ...KEY, rev: 1 };
    const table = await tableWith(item);
    const stale = ['rev', '=', 0];
    expect([
      await table.put(KEY, stale),
      await table.update(KEY, { set: { rev: 5 } }, stale),
      await table.update({ ...KEY, sk: 'other' }, { set: { rev: 5 } }, stale),
      await table.remove(KEY, stale),
    ]).toEqual([false, null, null, false]);
    expect(await allItems(table)).toEqual([item]);
  });

  test('an update makes the item, and sets, appends and removes', async () => {
    const table = await tableWith();
    const set = { name: 'Bob', presses: { 7: [] }, spare: { at: 1 } };
    expect(await table.update(KEY, { set, append: ['list', 1] })).toEqual({ ...KEY, ...set, list: [1] });
    for (const at of [2, 3, 4]) await table.update(KEY, { append: ['list', at] });
    await table.update(KEY, { set: { name: undefined }, append: [['presses', '7'], 9] });
    const updated = await table.update(KEY, { remove: [['list', 1], ['list', 0], 'spare', 'other'] });
    const expected = { ...KEY, name: 'Bob', presses: { 7: [9] }, list: [3, 4] };
    expect([updated, await table.get(KEY)]).toEqual([expected, expected]);
  });

  test('of writes that race on one condition, one wins', async () => {
    const table = await tableWith();
    const won = await Promise.all(Array.from({ length: 20 }, (_, by) => table.put({ ...KEY, by }, IS_NEW)));
    expect([won.filter(Boolean).length, (await table.get(KEY)).by]).toEqual([1, won.indexOf(true)]);
  });

  test('a query gives one partition in order, by prefix and from a start', async () => {
    const keys = ['game', 'press#10', 'press#20', 'press#30', 'presser#1'];
    const table = await tableWith(...keys.toReversed().map((sk) => ({ ...KEY, sk })), {
      pk: 'game#10',
      sk: 'game',
    });
    const found = async (...range) => (await table.query(KEY.pk, ...range)).map(({ sk }) => sk);
    expect([
      await found(),
      await found('press#'),
      await found('press#', 'press#20'),
      await found('x'),
    ]).toEqual([keys, keys.slice(1, 4), keys.slice(2, 4), []]);
    expect(await table.get(KEY)).toEqual(KEY);
  });

  test('a ranking gives the best of one scope, and follows changes', async () => {
    const row = (pk, rankedWins, bestMs, scope = 'here') => ({ pk, sk: 'stats', scope, rankedWins, bestMs });
    const table = await tableWith(
      row('a', 2, 900),
      row('b', 10, 1000),
      row('c', 0),
      row('d', 1),
      row('e', 99, 1, 'there'),
    );
    const ranked = async (index, limit, atMost) =>
      (await table.rank(index, 'here', limit, atMost)).map(({ pk, score }) => pk + score);
    expect([await ranked('wins', 9), await ranked('wins', 2), await ranked('fastest', 9)]).toEqual([
      ['b10', 'a2', 'd1'],
      ['b10', 'a2'],
      ['a900', 'b1000'],
    ]);
    expect([await ranked('fastest', 9, 900), await ranked('fastest', 9, 899)]).toEqual([['a900'], []]);
    await table.put({ pk: 'b', sk: 'stats' });
    await table.update({ pk: 'd', sk: 'stats' }, { set: { rankedWins: 3 } });
    expect(await ranked('wins', 9)).toEqual(['d3', 'a2']);
  });

  test('a scan gives each wanted item once, with the partitions of a prefix together, and getMany those that exist', async () => {
    const items = Array.from({ length: 120 }, (_, n) => ({
      pk: `${'ab'[n % 2]}#${n % 10}`,
      sk: `${n}`,
      expires: n,
    }));
    const table = await tableWith(...items, KEY);
    async function scanned(options) {
      const found = [];
      for await (const page of table.scan(options)) found.push(...page);
      return found;
    }
    let progress = 0;
    const all = await scanned({ onProgress: (done) => (progress = done) });
    const partitions = (await scanned({ prefix: 'a#' })).filter(
      ({ pk }, index, found) => pk !== found[index - 1]?.pk,
    );
    expect([new Set(all), partitions.length, progress]).toEqual([new Set([...items, KEY]), 5, 1]);
    expect(await scanned({ sk: KEY.sk })).toEqual([KEY]);
    expect(new Set(await scanned({ prefix: 'b#' }))).toEqual(new Set(items.filter(({ pk }) => pk > 'b')));
    expect(new Set(await scanned({ expiredBy: 2 }))).toEqual(new Set(items.slice(0, 3)));
    expect(new Set(await table.getMany([...items, { pk: 'no', sk: 'no' }]))).toEqual(new Set(items));
  });

  test('expiry spares an item that is written again between the scan and the removal', async () => {
    const [claimed, filled, gone] = ['claimed', 'filled', 'gone'].map((pk) => ({ pk, sk: 'x' }));
    const table = await tableWith(...[claimed, filled, gone].map((key) => ({ ...key, expires: 5 })));
    const rewritten = [{ ...claimed, expires: 6 }, filled];
    async function* scan(options) {
      for await (const page of table.scan(options)) {
        for (const item of rewritten) await table.put(item);
        yield page;
      }
    }
    await expire({ ...table, scan }, 5999);
    expect(new Set(await allItems(table))).toEqual(new Set(rewritten));
  });

  test('a value that cannot be stored, or a call past its deadline, fails alone', async () => {
    const table = await tableWith();
    const outcomes = await Promise.allSettled([
      table.put({ pk: 'a', sk: 'a', rev: Number.NaN }),
      table.update({ pk: 'b', sk: 'b' }, { append: ['list', Infinity] }),
      tryingTwice(table, AbortSignal.abort()).put({ pk: 'c', sk: 'c' }),
      table.put(KEY),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected', 'fulfilled']);
    expect(await allItems(table)).toEqual([KEY]);
  });
}
