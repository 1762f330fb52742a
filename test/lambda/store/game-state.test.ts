import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/cards/random.ts';
import { BOTS, PACES, UNTILS } from '../../../core/games/snap-options.ts';
import { boardView } from '../../../lambda/discord/views/board.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { readState, stateOf } from '../../../lambda/store/game-state.ts';
import { pack, unpack } from '../../../lambda/store/items.ts';
import { framesOf, newParty, snapLobby, warChallenge } from '../../support/games.ts';

const options = fc.record({
  players: fc.integer({ min: 2, max: 7 }),
  rounds: fc.integer({ min: 1, max: 60 }),
  mode: fc.constantFrom('race', 'classic'),
  pace: fc.constantFrom(...PACES),
  until: fc.constantFrom(...UNTILS),
  bots: fc.constantFrom(...BOTS),
});

function saveAndLoad(game) {
  return {
    ...readState(GAMES, unpack(v.unknown(), { state: pack(stateOf(GAMES, game)) })),
    rev: 0,
    presses: { times: {}, token: null, newcomers: [] },
  };
}

function play(game, between) {
  const frames = framesOf(game, seededRandom('shouts'), between);
  return Array.from(frames, (frame) => [
    boardView({ kinds: GAMES, emojis: new Map() }, frame),
    JSON.parse(JSON.stringify(stateOf(GAMES, frame))),
  ]);
}

test.each([
  ['Snap', (seed, chosen) => snapLobby(seed, ['Bob', 'Sue'], chosen)],
  ['a party', (seed, { rounds, pace }) => newParty(seed, ['Bob', 'Sue'], { rounds, pace })],
  ['War', (seed) => warChallenge(seed, ['Bob', 'Sue'])],
])('saving and loading %s at every step gives the same game as never saving', (_, open) => {
  fc.assert(
    fc.property(fc.string(), options, (seed, chosen) => {
      expect(play(open(seed, chosen), saveAndLoad)).toEqual(play(open(seed, chosen)));
    }),
    { numRuns: 40 },
  );
});

test('a state that has lost a card is refused', () => {
  const game = snapLobby('seed', ['Bob'], {});
  game.play.seats[0].faceDown.removeItem();
  expect(() => saveAndLoad(game)).toThrow('not the 52 cards');
});
