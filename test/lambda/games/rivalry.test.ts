import { expect, test } from 'vitest';
import { seriesAfter } from '../../../lambda/referee/series.ts';
import { winnerOf } from '../../../simulation/screen.ts';
import { stateIn, storedItems } from '../../../simulation/stored.ts';
import { BOB, liveGames, MATCH_IN_ROUND_3, MINUTE, privateText, SUE, ZED } from '../../support/table.ts';
import { openTactics } from '../../support/tactics.ts';

const seriesOf = ({ embeds }) => /^Series: (.*)/m.exec(embeds[0].description)?.[1];
test('a chain of rematches shows its score from the second game, and a typed game starts afresh', async () => {
  const table = await openTactics();
  await table.begin();
  const shown = [];
  for (const loser of [BOB, BOB, SUE, BOB]) {
    await table.resign(loser);
    shown.push(seriesOf(table.board()));
    await table.rematch(loser, loser === BOB ? SUE : BOB);
  }
  expect(shown).toEqual([undefined, 'Sue 2 · Bob 0', 'Sue 2 · Bob 1', 'Sue 3 · Bob 1']);
  await table.resign(SUE);
  await table.begin();
  await table.resign(SUE);
  expect(seriesOf(table.board())).toBeUndefined();
});

test('Rematch on an older board goes on from the latest score', async () => {
  const table = await openTactics();
  await table.begin();
  await table.resign(SUE);
  const first = table.board();
  for (let game = 2; game <= 4; game++) {
    await table.rematch();
    await table.resign(SUE);
  }
  await table.tap(BOB, 'Rematch', first);
  await table.tap(SUE, 'Accept');
  await table.resign(BOB);
  expect(seriesOf(table.board())).toBe('Bob 4 · Sue 1');
});

test('the computer has a side in a series of auto Wars', async () => {
  const table = await openTactics();
  const winners = [winnerOf(await table.playWar(BOB, table.discord.bot))];
  while (new Set(winners).size < 2) {
    await table.press(BOB, 'Rematch');
    winners.push(winnerOf(await table.untilOver()));
  }
  const bobs = winners.filter((name) => name === 'Bob').length;
  expect(seriesOf(table.board()).split(' · ').sort()).toEqual([`Bob ${bobs}`, `🤖 ${winners.length - bobs}`]);
});

test.each(['start', 'party'])(
  'a series of /snap %s keeps a winner who has left, until they are forgotten',
  async (command) => {
    const table = await openTactics();
    const isRace = command === 'start';
    table.world.newSeed = () => (isRace ? MATCH_IN_ROUND_3 : 'a party with a match');
    async function play(winner, loser) {
      if (isRace) await table.press(loser, 'Join');
      await table.untilFlip(false);
      await table.race([[loser, 500]]);
      await table.winMatch(winner);
      return seriesOf(await table.untilOver());
    }
    await table.type(
      SUE,
      `snap ${command}`,
      isRace ? { players: 2, rounds: 3, mode: 'classic' } : { rounds: 20 },
    );
    expect(await play(SUE, BOB)).toBeUndefined();
    await table.press(ZED, 'Rematch');
    expect(await play(ZED, BOB)).toBe('Zed 1 · Sue 1 · Bob 0');

    async function lastPage() {
      const { message } = await table.press(BOB, 'Replay');
      return seriesOf((await table.press(BOB, '⏭', message)).message);
    }
    expect(await lastPage()).toBe('Zed 1 · Sue 1 · Bob 0');
    await table.forget(SUE);
    expect(await lastPage()).toBe('Zed 1 · Someone 1 · Bob 0');
    await table.press(ZED, 'Rematch');
    expect(await play(ZED, BOB)).toBe('Zed 2 · Bob 0');
    const states = [...(await storedItems(table.world)).values()].flatMap((item) =>
      item.state ? stateIn(item) : [],
    );
    expect(JSON.stringify(states)).not.toMatch('Sue');
  },
);

const MODES = [
  ['auto', 'Battle'],
  ['tactics', 'Round 1/9'],
];

test.each(MODES)('two typed challenges to %s meet, even at the same moment', async (mode, title) => {
  const table = await openTactics();
  const type = (person, opponent) =>
    table.discord.command(person, table.place, { name: 'war', options: { opponent, mode } });
  await table.clock.finish(Promise.all([type(BOB, SUE), type(SUE, BOB)]));
  await table.until(title, 10_000);
  expect(liveGames(table)).toHaveLength(1);
});

test('challenges to different modes do not meet', async () => {
  const table = await openTactics();
  await table.type(BOB, 'war', { opponent: SUE });
  await table.challenge(SUE, BOB);
  expect(liveGames(table).map(({ state }) => state.state.frame.kind)).toEqual(['waiting', 'waiting']);
});

test.each(MODES)(
  'a Rematch of %s meets the challenge of someone who was forgotten, and Accept is then no error',
  async (mode, title) => {
    const table = await openTactics();
    if (mode === 'auto') await table.playWar(BOB, SUE);
    else await table.begin().then(() => table.resign(SUE));
    const ended = table.board();
    await table.forget(SUE);
    expect(privateText(await table.press(BOB, 'Rematch', ended))).toMatch('no longer have your opponent');
    const { message: challenge } = await table.challenge(SUE, BOB, { mode });
    expect(privateText(await table.press(BOB, 'Rematch', ended))).toMatch('You’re in');
    expect((await table.press(BOB, 'Accept', challenge)).type).toBe(6);
    await table.until(title, 10_000);
    expect(liveGames(table).map(({ state }) => state.follows)).toEqual([expect.any(String)]);
  },
);

test('a Rematch that meets a challenge which can no longer be edited brings the board with it', async () => {
  const table = await openTactics();
  await table.begin();
  await table.resign(SUE);
  const ended = table.board();
  await table.press(BOB, 'Rematch');
  await table.clock.run(60 * MINUTE);
  const { message } = await table.press(SUE, 'Rematch', ended);
  expect([message.privateTo, message.embeds[0].title]).toEqual([undefined, 'Round 1/9']);
  await table.resign(BOB);
  expect(seriesOf(table.current(message))).toBe('Sue 1 · Bob 1');
});

/** Sue calls the board, the game ends there, and her command is delivered again `REPEAT_MS` after she typed it. */
const REPEAT_MS = 2 * MINUTE;
async function endBeforeRepeat(table) {
  await table.begin();
  const { weather } = table.world;
  const { deliveries } = weather;
  weather.deliveries = (kind) => (kind === 'interaction' ? [0, REPEAT_MS] : [0]);
  await table.challenge(SUE, BOB);
  weather.deliveries = deliveries;
  await table.tap(BOB, 'Resign');
  await table.tap(BOB, 'Yes, resign');
  await table.clock.run(20_000);
  expect(table.title()).toBe('Game over');
  return table.board();
}

test('a repeated challenge does not accept the rematch', async () => {
  const table = await openTactics();
  const ended = await endBeforeRepeat(table);
  await table.tap(BOB, 'Rematch');
  await table.clock.run(REPEAT_MS);
  expect([table.current(ended).embeds[0].title, table.title()]).toEqual([
    'Game over',
    'Tactics: a challenge',
  ]);
});

test('a repeated challenge does not draw a new game over the result of the last', async () => {
  const table = await openTactics();
  await endBeforeRepeat(table);
  await table.clock.run(REPEAT_MS);
  expect([table.title(), liveGames(table)]).toEqual(['Game over', []]);
});

test('a game counts once in its series, if the dealer ends it while the last press is still doing so', async () => {
  const table = await openTactics();
  await table.begin();
  await table.resign(SUE);
  await table.rematch();
  const game = await table.game();
  await table.resign(BOB);
  const { games, records } = table.world.stores;
  const stored = await records.loadReplay(game.id);
  // The slower of the two found no replay for this game until it had looked up the latest of the series.
  let isStored = false;
  const slower = {
    games: { holderOf: (slot) => games.holderOf(slot).finally(() => (isStored = true)) },
    records: {
      ...records,
      loadReplay: async (id) => (id !== game.id || isStored ? records.loadReplay(id) : null),
    },
  };
  const { series } = await seriesAfter(slower, game, stored);
  expect(series.map(({ wins }) => wins)).toEqual([1, 1]);
});
