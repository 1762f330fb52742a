import { expect, test } from 'vitest';
import { playSnap, playWar } from '../../../core/games/play.ts';
import { simulateSnap, simulateWar } from '../../../core/games/simulate.ts';
import { Tally } from '../../../core/games/statistics.ts';

/** Three standard errors of the difference between two samples, plus the other figure's rounding. */
function expectAgreement({ games, mean, standardError }, measure, figure, itsGames, rounding) {
  const error = standardError[measure] * Math.sqrt(1 + games / itsGames);
  expect(Math.abs(mean[measure] - figure), measure).toBeLessThan(3 * error + rounding);
}

test('Snap agrees with a separate implementation', () => {
  const statistics = simulateSnap({ games: 10_000, seed: 'check', players: 4, rounds: 200 });
  expectAgreement(statistics, 'rounds', 43, 10_000, 0.5);
  expectAgreement(statistics, 'matches', 14.4, 10_000, 0.05);
  expectAgreement(statistics, 'snaps', 5.0, 10_000, 0.05);
  expectAgreement(statistics, 'wrongShouts', 1.1, 10_000, 0.05);
});

test('War agrees with kbWar', () => {
  const statistics = simulateWar({ games: 10_000, seed: 'check' });
  expectAgreement(statistics, 'battles', 270.62, 1e6, 0.005);
  expectAgreement(statistics, 'wars', 16.93, 1e6, 0.005);
});

test('game N is the one that seed S-N plays', () => {
  const snap = [1, 2].flatMap((game) => [...playSnap({ seed: `s-${game}`, players: 5, rounds: 99 })]);
  const mean = (counts) => snap.filter(counts).length / 2;
  expect(simulateSnap({ games: 2, seed: 's', players: 5, rounds: 99 }).mean).toEqual({
    rounds: mean(({ type }) => type === 'flip'),
    matches: mean(({ match }) => match),
    snaps: mean(({ type }) => type === 'snap'),
    wrongShouts: mean(({ type }) => type === 'wrongShout'),
    reshuffles: mean(({ type }) => type === 'reshuffle'),
  });
  const { battles, wars } = [...playWar({ seed: 's-1' })].at(-1);
  expect(simulateWar({ games: 1, seed: 's' })).toMatchObject({
    mean: { battles, wars },
    standardError: { battles: null, wars: null },
  });
});

test('the statistics of the lengths 1 to 100', () => {
  const tally = new Tally(['length'], 2);
  for (let length = 100; length >= 1; length--) tally.add({ length }, length, [0, 0, 1, null][length % 4]);
  expect(tally.statistics()).toEqual({
    games: 100,
    mean: { length: 50.5 },
    standardError: { length: expect.closeTo(2.90115, 5) },
    percentiles: { min: 1, p5: 5, p25: 25, p50: 50, p75: 75, p95: 95, p99: 99, max: 100 },
    wins: [50, 25],
    ties: 25,
    histogram: Array.from({ length: 20 }, (_, bin) => ({ from: 5 * bin + 1, to: 5 * bin + 5, games: 5 })),
  });
});
