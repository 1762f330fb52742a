import { describe, expect, test } from 'vitest';
import { FORMAT, gameKey, pack } from '../../../lambda/store/items.ts';
import { replayKey, statsKey } from '../../../lambda/store/record-store.ts';
import { BOB, HERE, openTable, privateText, SUE } from '../../support/table.ts';

/** Rewrites an item, and returns a check that nothing has written to it since. */
async function spoil({ world: { database } }, key, change) {
  const get = () => database.get(key);
  await database.put(change(await get()));
  const spoiled = await get();
  // A press is one write, so it learns of damage only after adding its time. Another format stops it sooner.
  const presses = spoiled.presses && spoiled.format === FORMAT ? expect.anything() : spoiled.presses;
  return async () => expect(await get()).toEqual({ ...spoiled, presses });
}

describe.each([
  ['from a newer format', 'newer Snapwar', (item) => ({ ...item, format: FORMAT + 1 })],
  ['with no format', 'damaged', ({ format, ...item }) => item],
  ['cut short', 'damaged', (item) => ({ ...item, state: item.state.subarray(0, -9) })],
  [
    'with a flipped bit',
    'damaged',
    (item) => ({ ...item, state: item.state.map((byte, at) => byte ^ (at === 40)) }),
  ],
  ['of another shape', 'damaged', (item) => ({ ...item, state: pack({ kind: 'snap' }) })],
])('an item %s', (kind, message, change) => {
  test('is left as it is when it is a game, which does not block its channel', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE]);
    await table.until('Round 2/');
    const isUntouched = await spoil(table, gameKey((await table.game()).id), change);
    // Only a checksum is tested while the game still seems to be running.
    if (kind === 'of another shape') await table.clock.run(30_000);
    expect(privateText(await table.press(BOB, 'Snap!'))).toMatch(message);
    expect(privateText(await table.type(BOB, 'snap stop'))).toMatch(message);
    await table.type(SUE, 'snap start');
    await table.until('Round 1/');
    await isUntouched();
  });

  test('is left as it is when it is a replay or stats, and the next game still ends', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], { rounds: 1 });
    const { id } = await table.game();
    await table.untilQuiet();
    const checks = [
      await spoil(table, replayKey(id), change),
      await spoil(table, statsKey(BOB.id, HERE.guild), change),
    ];
    expect(privateText(await table.press(BOB, 'Replay'))).toMatch(message);
    expect(privateText(await table.type(BOB, 'snap stats'))).toMatch(message);
    await table.startSnap([BOB, SUE], { rounds: 1 });
    await table.until('Game over');
    expect((await table.type(SUE, 'snap stats')).message.embeds[0].fields[0].value).toMatch('Games: **2**');

    table.place = { channel: '3', guild: '999999999999999999' };
    await table.startSnap([BOB, SUE], { rounds: 1 });
    await table.untilQuiet();
    const asked = await table.type(BOB, 'snap forget');
    for (const isUntouched of checks) await isUntouched();
    const answer = await table.press(BOB, 'Erase my data', asked.message);
    expect(privateText(await table.type(BOB, 'snap stats'))).toMatch('has not finished');
    if (message !== 'damaged') {
      expect(privateText(answer)).toMatch(message);
      return checks[1]();
    }
    table.place = HERE;
    expect(privateText(await table.type(BOB, 'snap stats'))).toMatch('has not finished');
  });
});
