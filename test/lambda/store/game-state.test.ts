import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/cards/random.ts';
import { BOTS, PACES, UNTILS } from '../../../core/games/snap-options.ts';
import { boardView } from '../../../lambda/discord/views/board.ts';
import { framesOf, newParty, snapLobby, warChallenge } from '../../support/games.ts';
import { openTable } from '../../support/table.ts';

const options = fc.record({
  players: fc.integer({ min: 2, max: 7 }),
  rounds: fc.integer({ min: 1, max: 60 }),
  mode: fc.constantFrom('race', 'classic'),
  pace: fc.constantFrom(...PACES),
  until: fc.constantFrom(...UNTILS),
  bots: fc.constantFrom(...BOTS),
});

async function play(game, between) {
  const frames = [];
  for await (const frame of framesOf(game, seededRandom('shouts'), between))
    frames.push([
      await boardView(new Map(), frame),
      JSON.stringify(frame.kind.stored.state.write(frame.state)),
    ]);
  return frames.map(([view, state]) => [view, JSON.parse(state)]);
}

test.each([
  ['Snap', (seed, chosen) => snapLobby(seed, ['Bob', 'Sue'], chosen)],
  ['a party', (seed, { rounds, pace }) => newParty(seed, ['Bob', 'Sue'], { rounds, pace })],
  ['War', (seed) => warChallenge(seed, ['Bob', 'Sue'])],
])('saving and loading %s at every step gives the same game as never saving', async (_, open) => {
  const { games } = (await openTable()).world.stores;
  let id = BigInt(open('', {}).id);
  async function saveAndLoad(game) {
    await games.create({ ...game, id: String(++id) });
    return { ...(await games.load(String(id))), id: game.id };
  }
  await fc.assert(
    fc.asyncProperty(fc.string(), options, async (seed, chosen) => {
      expect(await play(open(seed, chosen), saveAndLoad)).toEqual(await play(open(seed, chosen)));
    }),
    { numRuns: 25 },
  );
});

test('a state that has lost a card is not written', async () => {
  const { games } = (await openTable()).world.stores;
  const game = snapLobby('seed', ['Bob'], {});
  game.state.play.seats[0].faceDown.removeItem();
  await expect(games.create(game)).rejects.toThrow('damaged');
  expect(await games.load(game.id)).toBeNull();
});

test('a list row that has expired does not keep a returning player off the list', async () => {
  const table = await openTable();
  const records = () => table.world.stores.records;
  const blank = {
    user: '1',
    scope: '9',
    name: null,
    forgottenAt: 0,
    recent: [],
    season: 0,
    resetAt: 0,
    totals: {},
  };
  await records().saveLists({ ...blank, rev: 30, standings: {} });
  await table.clock.run(41 * 24 * 3_600_000);
  const standings = { snap: { allTime: { right: 10, totalMs: 5000 } } };
  await records().saveLists({ ...blank, name: 'Bob', rev: 1, standings });
  expect(await records().ranking({ scope: '9', season: 0, name: 'speed', by: 'least' }, 5)).toEqual([
    { user: '1', score: 500 },
  ]);
});
