import { expect, test } from 'vitest';
import { decide } from '../../../lambda/referee/decide.ts';
import { NOW, warChallenge } from '../../support/games.ts';

const SOON = NOW + 5000;
const OWN = { shownAt: NOW - 3000 };
const LOBBY = { kind: 'waiting', deadline: SOON };
const RELOCATING = { relocation: { value: 'new', at: NOW, misses: 0 } };

function aGame({ frame = { kind: 'flip' }, schedule, delivery }) {
  const game = warChallenge('seed', ['Bob', 'Sue']);
  return {
    ...game,
    frame,
    rev: 7,
    schedule: { ...game.schedule, claim: 4, oldestLiveClaim: 3, ...schedule },
    delivery: { ...game.delivery, message: '9', ...delivery },
  };
}

// biome-ignore format: one row for each case
test.each([
  ['a finished game', OWN, null, 'drop'],
  ['a game that is asleep', OWN, { schedule: { asleep: true } }, 'drop'],
  ['a crowd to clear up after', {}, { schedule: { isWindingUp: true, claimedUntil: SOON } }, 'wind up'],
  ['its own claim, after a player resigned the open flip', OWN, { frame: { kind: 'final', isFlipOpen: true }, delivery: { isOutdated: true } }, 'advance'],
  ['a stopped game, during a long rate limit', {}, { frame: { kind: 'final' }, schedule: { backOffUntil: NOW + 60_000 } }, 'end'],
  ['a claim that has been dealt with', { ...OWN, claim: 2 }, {}, 'drop'],
  ['its own claim and a time', OWN, { schedule: { claimedUntil: SOON } }, 'advance'],
  ['its own claim, after a player changed the frame', OWN, { delivery: { isOutdated: true } }, 'repair'],
  ['its own claim, in a lobby that was renewed', OWN, { frame: LOBBY }, `wait ${SOON}`],
  ['its own claim, at the end of a lobby', OWN, { frame: { ...LOBBY, deadline: NOW } }, 'advance'],
  ['its own claim, and a board to relocate', OWN, { delivery: RELOCATING }, 'advance'],
  ['another claim, while one is held', { ...OWN, claim: 3 }, { schedule: { claimedUntil: SOON } }, `wait ${SOON}`],
  ['another claim, once that has lapsed', { ...OWN, claim: 3 }, {}, 'repair'],
  ['no time', {}, {}, 'repair'],
  ['no time, during a back-off', {}, { schedule: { backOffUntil: SOON } }, `wait ${SOON}`],
  ['no time, and a lobby that is showing', {}, { frame: LOBBY }, `wait ${SOON}`],
  ['no time, and a lobby that may not have appeared', {}, { frame: LOBBY, delivery: { message: null } }, 'repair'],
  ['no time, and a lobby to relocate', {}, { frame: LOBBY, delivery: RELOCATING }, 'relocate'],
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
