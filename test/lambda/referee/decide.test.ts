import { expect, test } from 'vitest';
import { showFor, waitFor } from '../../../lambda/door/index.ts';
import { decide } from '../../../lambda/referee/decide.ts';
import { NOW, warChallenge } from '../../support/games.ts';

const SOON = NOW + 5000;
const OWN = { shownAt: NOW - 3000 };
const LOBBY = waitFor([], { until: SOON });
const RELOCATING = { relocation: { value: 'new', at: NOW, misses: 0 } };

const FINAL = { kind: 'final' };
const UNSURE = { phase: 'unsure', until: NOW };
const CLAIMED = { phase: 'claimed', until: SOON };

/** By default, a flip of 3 s that has just had its time. */
function aGame({ next = { is: 'showing', forMs: 3000, isTimed: true }, delivery, ...rest }) {
  const game = warChallenge('seed', ['Bob', 'Sue']);
  return {
    ...{ ...game, next, rev: 7, claim: 4, oldestLiveClaim: 3 },
    dealer: { phase: 'claimed', until: NOW },
    delivery: { ...game.delivery, message: '9', drawnAt: NOW - 3000, ...delivery },
    ...rest,
  };
}

// biome-ignore format: one row for each case
test.each([
  ['a finished game', OWN, null, 'drop'],
  ['a game that is asleep', OWN, { dealer: { phase: 'asleep' } }, 'drop'],
  ['a crowd to clear up after', {}, { dealer: { phase: 'winding up' } }, 'wind up'],
  ['its own claim, after a player resigned the open flip', OWN, { ending: { ...FINAL, awaitsFrame: true }, dealer: UNSURE }, 'advance'],
  ['a stopped game, during a long rate limit', {}, { ending: FINAL, delivery: { backOffUntil: NOW + 60_000 } }, 'end'],
  ['a claim that has been dealt with', { ...OWN, claim: 2 }, {}, 'drop'],
  ['its own claim and a time', OWN, { dealer: CLAIMED }, 'advance'],
  ['its own claim, after a player changed the frame', OWN, { dealer: UNSURE }, 'repair'],
  ['its own claim, during a back-off', OWN, { delivery: { backOffUntil: SOON } }, `wait ${SOON}`],
  ['its own claim, in a lobby that was renewed', OWN, { next: LOBBY }, `wait ${SOON}`],
  ['its own claim, at the end of a lobby', OWN, { next: waitFor([], { until: NOW }) }, 'advance'],
  ['its own claim, early in a frame of an hour', OWN, { next: showFor(3_603_000) }, `wait ${NOW + 3_600_000}`],
  ['its own claim, and nothing due any more', OWN, { next: waitFor([]) }, 'repair'],
  ['its own claim, and a board to relocate', OWN, { delivery: RELOCATING }, 'advance'],
  ['another claim, while one is held', { ...OWN, claim: 3 }, { dealer: CLAIMED }, `wait ${SOON}`],
  ['another claim, once that has lapsed', { ...OWN, claim: 3 }, {}, 'repair'],
  ['no time', {}, {}, 'repair'],
  ['no time, during a back-off', {}, { delivery: { backOffUntil: SOON } }, `wait ${SOON}`],
  ['no time, and a lobby that is showing', {}, { next: LOBBY }, `wait ${SOON}`],
  ['no time, and a lobby that may not have appeared', {}, { next: LOBBY, dealer: UNSURE }, 'repair'],
  ['no time, and a lobby to relocate', {}, { next: LOBBY, delivery: RELOCATING }, 'relocate'],
  ['no time, and an open flip to relocate', {}, { delivery: RELOCATING }, 'repair'],
  ['no time, and a flip whose board cannot be reached', {}, { delivery: { ...RELOCATING, tokens: [] } }, 'relocate'],
  ['a save that has landed', { awaits: { rev: 7, retries: 2 } }, {}, 'repair'],
  ['a save that another move beat', { awaits: { rev: 7, by: '5', retries: 2 } }, {}, 'drop'],
  ['a save that has not', { awaits: { rev: 8, retries: 1 } }, {}, `wait ${NOW + 3000}`],
  ['a game that is not there yet', { awaits: { rev: 0, retries: 1 } }, null, `wait ${NOW + 3000}`],
  ['a save that never came', { awaits: { rev: 8, retries: 0 } }, {}, 'drop'],
])('a tick with %s', (_, tick, game, expected) => {
  const { step, until } = decide({ game: '1', claim: 4, ...tick }, game && aGame(game), NOW);
  expect(until ? `${step} ${until}` : step).toBe(expected);
});

test.each([
  [3000, false],
  [11_001, true],
])('a tick that comes %i ms after its frame was drawn was interrupted: %s', (ms, wasInterrupted) => {
  const { showing } = decide(
    { game: '1', claim: 4, ...OWN },
    aGame({ delivery: { drawnAt: NOW - ms } }),
    NOW,
  );
  expect(showing.wasInterrupted).toBe(wasInterrupted);
});

test('a tick that waits for its save has one retry fewer', () => {
  const { tick } = decide({ game: '1', claim: 0, awaits: { rev: 0, retries: 2 } }, null, NOW);
  expect(tick.awaits).toEqual({ rev: 0, retries: 1 });
});
