import { expect, test } from 'vitest';
import {
  blindPartyRows,
  computerRows,
  PARTY_SIZES,
  partyRuleRows,
  resigningRow,
  TABLE_SIZES,
  tempoRows,
} from '../../../bench/balance/checks.ts';
import { dailyRow } from '../../../bench/balance/dailies.ts';
import { playRaces } from '../../../bench/balance/races.ts';
import { BLIND_IN_A_RACE, neverBlind, typical } from '../../../bench/balance/strategies.ts';
import { tacticsRows } from '../../../bench/balance/tactics.ts';
import { MATCH_RULES } from '../../../core/games/match-rules.ts';
import { leastRankedRounds, speedMs } from '../../../core/games/ranking.ts';
import { tableOptions, withDefaults } from '../../../core/games/snap-options.ts';

const seed = 'balance';

/** A quick sample is too small for the bench's precision, so a share gets two standard errors of slack. */
const slack = (share, games) => 200 * Math.sqrt((2 * share * (1 - share)) / games);

/** The points of wins that the best of these strategies gains over honest play. */
function edge(options, strategies, games) {
  const wins = (isBlind) =>
    playRaces({ people: options.players, options }, { player: typical, isBlind }, games, seed).winShare;
  return 100 * (Math.max(...strategies.map(wins)) - wins(neverBlind));
}

function expectMet(rows) {
  for (const { what, figure, target } of rows) {
    expect(figure, what).toBeGreaterThanOrEqual(target.atLeast ?? -Infinity);
    expect(figure, what).toBeLessThanOrEqual(target.atMost ?? Infinity);
  }
}

test.each(TABLE_SIZES)('a race of %d has matches often', (players) => {
  expectMet(tempoRows(players, { games: 300, seed }));
});

test('each level of computer suits its player', () => {
  expectMet(computerRows({ games: 300, seed }));
});

test.each(TABLE_SIZES)('no blind strategy pays in a race of %d', (players) => {
  const best = edge(tableOptions({ players }, players), Object.values(BLIND_IN_A_RACE), 100);
  expect(best).toBeLessThan(4 + slack(1 / players, 100));
});

test.each(TABLE_SIZES)('a blind first press and a resignation are slow at %d seats', (players) => {
  expectMet([resigningRow(players, { games: 100, seed })]);
});

test('the same check fails under version 1', () => {
  const best = edge(withDefaults({ players: 7 }), [({ cardsShowing }) => cardsShowing >= 7], 100);
  expect(best).toBeGreaterThan(4 + slack(1 / 7, 100));
});

// This one differs from honest play in a single press, so it has far less noise, and gets no slack.
test.each(TABLE_SIZES)(
  'the best of them gains at most 4 points in the shortest ranked race of %d',
  (players) => {
    const options = tableOptions({ players, rounds: leastRankedRounds(players) }, players);
    expect(edge(options, [BLIND_IN_A_RACE['on the last flip, if behind']], 600)).toBeLessThanOrEqual(4);
  },
);

test.each(PARTY_SIZES)('no blind strategy pays in a party of %d', (people) => {
  for (const { what, figure, unit } of blindPartyRows(people, { games: 400, seed })) {
    if (unit === ' points') expect(figure, what).toBeLessThan(2 + slack(1 / people, 400));
    else expect(figure, what).toBeGreaterThan(0);
  }
});

test('no blind strategy pays in a party under another rule', () => {
  for (const { what, figure } of partyRuleRows(['run', 'sum', 'echo', 'frame'], { games: 60, seed })) {
    expect(figure, what).toBeLessThan(2 + slack(1 / 2, 60));
  }
});

test.each(MATCH_RULES)('guessing loses to honest play in a daily of %s', (rule) => {
  expectMet([dailyRow(rule, { games: 300, seed })]);
});

test('the hard computer reads its rivals in tactics', () => {
  for (const { what, figure, target } of tacticsRows({ games: 40, seed })) {
    expect(figure, what).toBeGreaterThan(target.atLeast - slack(target.atLeast / 100, 40));
  }
});

test.each([
  [{ right: 9, wrong: 0, totalMs: 9000 }, null],
  [{ right: 10, wrong: 0, totalMs: 9000 }, 900],
  [{ right: 10, wrong: 1, totalMs: 9000 }, 1400],
  // Blind at the best odds that a race offers, which are even.
  [{ right: 10, wrong: 10, totalMs: 1500 }, 5150],
])('shouts of %o have the speed %s', (totals, ms) => {
  expect(speedMs(totals)).toBe(ms);
});
