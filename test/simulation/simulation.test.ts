import { expect, test, vi } from 'vitest';
import { measureFairness } from '../../bench/fairness.ts';
import { simulateDailies } from '../../simulation/dailies.ts';
import { simulateRivals } from '../../simulation/rivals.ts';
import { simulateEvening } from '../../simulation/scenario.ts';
import { trace } from '../../simulation/trace.ts';
import { watchPayloads } from '../support/openapi.ts';

test.each([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => [seed, seed % 2 ? 'dynamodb' : 'sqlite']))(
  'the promises hold under faults (npm run simulate -- --games 1 --seed %i --store %s --trace)',
  async (seed, store) => {
    let schemaErrors = [];
    const { broken, games } = await simulateEvening(
      String(seed),
      (world) => {
        schemaErrors = watchPayloads(world.discord);
      },
      store,
    );
    expect([...broken, ...schemaErrors]).toEqual([]);
    expect(games).toBeGreaterThan(1);
  },
);

test('stats agree with the replay when the last flip of a stopped race is judged late', async () => {
  expect((await simulateEvening('7100002')).broken).toEqual([]);
});

test("a crowd's scores and stats hold under faults", async () => {
  const { broken, crowds } = await simulateEvening('20');
  expect(broken).toEqual([]);
  expect(crowds).toBeGreaterThan(0);
});

test.each([
  ['4', 'dynamodb'],
  ['8', 'sqlite'],
])(
  'times, places, streaks, totals and titles of dailies hold under faults (seed %s, %s)',
  async (seed, store) => {
    const { broken, finished } = await simulateDailies(seed, undefined, store);
    expect(broken).toEqual([]);
    expect(finished).toBeGreaterThan(5);
  },
);

test('a seed replays exactly', async () => {
  async function record() {
    const ticks = [];
    await simulateEvening('2', (world) => world.on('queued', (tick) => ticks.push(tick)));
    return ticks;
  }
  const first = await record();
  expect(first.length).toBeGreaterThan(20);
  expect(await record()).toEqual(first);
});

test('with delays of up to 1 s the first press wins every race, where arrival would not', async () => {
  const { races, wonByFirstPress, arrivalWrong } = await measureFairness(4);
  expect(wonByFirstPress).toBe(races);
  expect(arrivalWrong).toBeGreaterThan(0);
});

test.each([
  ['retires the board that it has just drawn', '600058'],
  ["draws while an earlier dealer's edit is on its way", '600022'],
])('no dealer %s', async (_, seed) => {
  expect((await simulateRivals(seed, undefined, 'sqlite')).broken).toEqual([]);
});

test('secrets, scores, ratings and series of tactics hold under faults, traced or not', async () => {
  const printing = vi.spyOn(console, 'log').mockImplementation(() => {});
  const traced = await simulateRivals('2', trace);
  printing.mockRestore();
  expect(traced.broken).toEqual([]);
  expect(traced.finished).toBeGreaterThan(5);
  expect(await simulateRivals('2')).toEqual(traced);
});
