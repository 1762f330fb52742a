import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../home/database.ts';
import { runStatus } from '../../../home/operator/status.ts';
import { forgetIn, recordsIn } from '../../../home/records/stats.ts';
import { runExport, runImport } from '../../../home/transfer/commands.ts';
import { whileUnfinished } from '../../../home/transfer/unfinished.ts';
import { DEFAULT_CALENDAR } from '../../../lambda/calendar.ts';
import { TACTICS_BOOK } from '../../../lambda/games/tactics/ratings.ts';
import {
  addTitle,
  credit,
  resetStanding,
  seasonOf,
  standingOf,
  TITLES,
  totalsOf,
} from '../../../lambda/referee/stats.ts';
import { newFolder } from '../../support/temporary.ts';
import { DAY, itemsIn, laptop } from '../laptop.ts';
import { attempt, newPath, printed } from '../operate.ts';

const [ANN, SERVER] = [{ id: '1', name: 'Ann' }, '9'];
const START = Date.now() - 30 * DAY;
const on = (day) => START + day * DAY;

/** What a machine does, on which day. Each of Ann's games is a win, and adds 10 to her rating. */
const STEPS = {
  async play(store, day) {
    const records = recordsIn(store);
    const id = String(BigInt(on(day) - 1_420_070_400_000) << 22n);
    const earning = {
      book: TACTICS_BOOK,
      totals: (totals) => ({ ...totals, won: totals.won + 1 }),
      standing: ({ rating, games }) => ({ rating: rating + 10, games: games + 3 }),
    };
    const server = { rules: await records.listRules(SERVER), calendar: DEFAULT_CALENDAR };
    await credit(records, ANN, { id, scope: SERVER, users: [ANN.id] }, earning, server);
  },
  forget: (store, day) => forgetIn(store, ANN.id, on(day)),
  reset: (store, day) => resetStanding(recordsIn(store), ANN.id, SERVER, on(day)),
  season: (store, day) => recordsIn(store).startSeason(SERVER, on(day)),
  resetRating: (store, day) => resetStanding(recordsIn(store), ANN.id, SERVER, on(day), TACTICS_BOOK.name),
  ratingSeason: (store, day) => recordsIn(store).startSeason(SERVER, on(day), TACTICS_BOOK.name),
  title: (store, day) => addTitle(recordsIn(store), ANN.id, SERVER, { month: 600 + day, at: on(day) }),
  resetTitles: (store, day) => resetStanding(recordsIn(store), ANN.id, SERVER, on(day), TITLES),
  bar: (store) => recordsIn(store).bar(SERVER, ANN.id),
};

async function machineAfter(steps) {
  const data = newFolder();
  const store = await openDatabase({ data });
  onTestFinished(store.close);
  for (const [step, day] of steps.split(', ').map((words) => words.split(' ')))
    await STEPS[step]?.(store, Number(day));
  return { data, store };
}

/** Ann's games, and how many of them her rating has, which must be what the leaderboard says. */
async function annIn(store) {
  const records = recordsIn(store);
  const [stats, season] = [
    await records.loadStats(ANN.id, SERVER),
    seasonOf(await records.listRules(SERVER), TACTICS_BOOK),
  ];
  const { rating, games } = standingOf(TACTICS_BOOK, stats, season);
  const listed = await records.ranking({ scope: SERVER, season, name: 'rating', by: 'most' }, 5);
  expect(listed).toEqual(games ? [{ user: ANN.id, score: rating }] : []);
  return [totalsOf(TACTICS_BOOK, stats).won, games / 3];
}

async function sides(inFile, here) {
  const path = newPath();
  await printed(runExport, path, { data: (await machineAfter(inFile)).data });
  return { path, ...(await machineAfter(here)) };
}

test.each([
  ['play 1, play 2', '', [2, 2]],
  ['play 1, play 2', 'play 1', [2, 2]],
  ['play 1', 'play 1, play 2', [2, 2]],
  ['play 1, play 5', 'play 1, play 5, play 12', [3, 3]],
  ['play 1, forget 2', 'play 3, play 20', [2, 2]],
  ['play 1, forget 2', 'play 1', [0, 0]],
  ['play 1', 'forget 2', [0, 0]],
  ['play 1', 'forget 2, play 3', [1, 1]],
  ['play 3', 'play 1, forget 2', [1, 1]],
  ['season 2', 'play 3, play 20', [2, 2]],
  ['season 2', 'play 1', [1, 0]],
  ['play 3', 'season 2', [1, 1]],
  ['play 1', 'season 2', [1, 0]],
  ['reset 2', 'play 3', [1, 1]],
  ['reset 2', 'play 1', [1, 0]],
  ['play 1, reset 2', 'play 1', [1, 0]],
  ['play 1', 'play 1, reset 2', [1, 0]],
  ['resetRating 2', 'play 3', [1, 1]],
  ['resetRating 2', 'play 1', [1, 0]],
  ['ratingSeason 2', 'play 3', [1, 1]],
  ['play 1', 'ratingSeason 2', [1, 0]],
  ['bar', 'play 1', [1, 0]],
  ['play 1', 'bar', [1, 0]],
])(
  'an import of "%s" into "%s" leaves Ann with the games and rated games %j, however often it is run',
  async (inFile, here, expected) => {
    const { path, data, store } = await sides(inFile, here);
    await printed(runImport, path, { data });
    expect(await annIn(store)).toEqual(expected);
    const once = await itemsIn(store);
    expect(await printed(runImport, path, { data })).not.toMatch(/[1-9] (added|brought)/);
    expect(await itemsIn(store)).toEqual(once);
    // The bot itself must not take what was spared for something older.
    await STEPS.play(store, 25);
    expect(await annIn(store)).toEqual([
      expected[0] + 1,
      `${inFile}${here}`.includes('bar') ? 0 : expected[1] + 1,
    ]);
  },
);

test.each([
  ['play 1, play 2', 'play 3', 'neither is known to include the other', { here: [1, 1], file: [2, 2] }],
  ['play 1, play 2', 'play 1, play 3, play 4', 'neither is known to include', { here: [3, 3], file: [2, 2] }],
  ['forget 2', 'play 1, play 3', 'before and after their /snap forget', { here: [2, 2], file: [0, 0] }],
  ['play 1, play 3', 'forget 2', 'before and after their /snap forget', { here: [0, 0], file: [0, 0] }],
  ['season 2', 'play 1, play 3', 'before and after a reset', { here: [2, 2], file: [2, 0] }],
])(
  'an import of "%s" into "%s" is refused before it writes, until a side is preferred',
  async (inFile, here, doubt, expected) => {
    for (const prefer of ['here', 'file']) {
      const { path, data, store } = await sides(inFile, here);
      const before = await itemsIn(store);
      const { stderr, error } = await attempt(runImport, path, { data });
      expect([stderr, error.message]).toEqual([
        expect.stringMatching(`^player 1 in server 9 .*${doubt}`),
        expect.stringMatching(/nothing was imported.*--prefer/),
      ]);
      expect(await itemsIn(store)).toEqual(before);
      for (const _ of [1, 2]) await printed(runImport, path, { data, prefer });
      expect(await annIn(store), prefer).toEqual(expected[prefer]);
    }
  },
);

test('a title that either side has given stays, unless it has been removed since', async () => {
  const { path, data, store } = await sides(
    'play 1, title 2, title 4',
    'play 1, resetTitles 3, play 5, title 6',
  );
  await printed(runImport, path, { data });
  expect((await recordsIn(store).loadStats(ANN.id, SERVER)).titles.map(({ month }) => month)).toEqual([
    604, 606,
  ]);
});

test('an import that was cut short is named by status and at each start, until it is run again', async () => {
  const { path } = await sides('play 1', '');
  const machine = await laptop();
  const { data } = machine;
  const store = await openDatabase({ data });
  const killed = whileUnfinished(store, 'import', path, () => Promise.reject(new Error('killed')));
  await expect(killed.finally(store.close)).rejects.toThrow('killed');
  const named = expect.stringContaining(`the import of ${path} has not finished`);
  await machine.start();
  expect([machine.lines, (await attempt(runStatus, { data })).error.message]).toEqual([[named], named]);
  await printed(runImport, path, { data });
  expect(await printed(runStatus, { data })).toMatch(/People +1/);
});

test('an export replaces an earlier one only if it holds everyone who is in that', async () => {
  const { path, data, store } = await sides('play 1, play 2', '');
  const refusal = 'did you mean "import" or "restore"?';
  await expect(printed(runExport, path, { data })).rejects.toThrow(refusal);
  for (const day of [3, 4, 5]) await STEPS.play(store, day);
  await expect(printed(runExport, path, { data })).rejects.toThrow(refusal);

  const own = newPath();
  for (const step of ['play', 'reset', 'forget']) {
    await printed(runExport, own, { data });
    await STEPS[step](store, 6);
  }
  expect(await printed(runExport, own, { data })).toMatch(/^Exported/);
});
