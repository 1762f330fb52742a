import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { IGNORE } from '../../../lambda/door/index.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { buttonId } from '../../../simulation/screen.ts';
import { BOB, HERE, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';
import { odds } from './toy-game.ts';

const HOUR = 60 * MINUTE;

async function openOdds(options) {
  const table = await openTable({ kinds: [...GAMES, odds] });
  const ticks = [];
  table.world.on('queued', (tick) => ticks.push(tick));
  await table.type(BOB, 'odds', { rival: SUE, ...options });
  async function round(...picks) {
    for (const [seat, number] of picks.entries()) await table.press([BOB, SUE][seat], String(number));
  }
  /** Without the clock that the referee adds. */
  const text = () => table.text().split('\n⏳')[0].trim();
  return { ...table, text, ticks, round };
}

test('a game of secret picks plays across a restart and a day, with no edit until its end', async () => {
  const table = await openOdds();
  const edits = [];
  table.world.on('discord', (call) => call.method === 'PATCH' && edits.push(call));
  expect(privateText(await table.press(ZED, '1'))).toBe('This is not your game.');
  await table.press(BOB, '1');
  expect(table.text()).toBe('Sums: \nPicked: Bob');
  expect(privateText(await table.press(BOB, '2'))).toBe('You have picked.');
  // Every interaction gets new handlers, so with nothing queued a restart can lose nothing.
  await table.untilQuiet();
  await table.clock.run(24 * HOUR);
  await table.press(SUE, '2');
  expect([table.title(), table.text()]).toEqual(['Odds 2', 'Sums: 3\nPicked:']);
  await table.round(2, 2);
  expect(edits).toEqual([]);
  await table.round(2, 1);
  expect([table.title(), table.text()]).toEqual(['Game over', expect.stringMatching(/^Bob wins!/)]);

  const { message: replay } = await table.press(SUE, 'Replay');
  expect((await table.press(SUE, 'Next 4', replay)).message.embeds[0].title).toBe('Sum 4');
  const { attachments } = (await table.press(SUE, 'Transcript')).message;
  expect(JSON.parse(table.discord.attachment(attachments[1].id))).toEqual({ sums: [3, 4, 3] });
  await table.untilQuiet();
  expect(await table.game()).toBeNull();
  expect((await table.type(BOB, 'snap stats')).message.embeds[0].fields.at(-1).value).toBe('1 played');
  const { message: list } = await table.type(BOB, 'snap leaderboard', { game: 'odds' });
  expect(list.embeds[0].fields).toMatchObject([
    { name: 'Wins', value: expect.stringMatching(/\*\*Bob\*\* · 1$/) },
  ]);
  expect((await table.type(BOB, 'snap leaderboard')).message.embeds[0].fields).toMatchObject([
    { name: 'Wins' },
  ]);
  await table.press(SUE, 'Rematch');
  expect(table.title()).toBe('Odds 1');
});

test.each([
  [0, 'is drawn by the dealer'],
  [HOUR, 'is drawn by the answer to the next press'],
])('a pick from a private message after %i ms counts, and %s', async (waitMs) => {
  const table = await openOdds();
  await table.clock.run(waitMs);
  const { message } = await table.press(BOB, 'In private');
  expect((await table.press(BOB, '2', message)).message.content).toBe('You have picked.');
  await table.untilQuiet();
  expect(table.text()).toMatch(waitMs ? /Picked:$/ : /Picked: Bob$/);
  await table.clock.run(3000);
  await table.press(BOB, '1');
  expect(table.text()).toMatch(/Picked: Bob$/);
});

test('two picks at once are both kept, and the board ends up right though the first answer lands last', async () => {
  const table = await openOdds();
  const { world, discord, clock } = table;
  const board = table.board();
  let calls = 0;
  world.weather.fate = () => ({ thereMs: 5, backMs: calls++ === 1 ? 900 : 5 });
  const first = discord.press(BOB, board.id, buttonId(board, '1'));
  await clock.run(50);
  await table.press(SUE, '2', board);
  await clock.finish(first);
  expect(table.title()).toBe('Odds 1');
  await table.untilQuiet();
  expect([table.title(), table.text()]).toEqual(['Odds 2', 'Sums: 3\nPicked:']);
});

test('a board whose answers AutoMod drops is drawn with seat labels at the next press', async () => {
  const table = await openOdds();
  await table.untilQuiet();
  table.discord.autoMod.words.add('Bob');
  await table.press(BOB, '1');
  expect(table.text()).toMatch(/Picked:$/);
  await table.clock.run(4000);
  await table.press(BOB, '1');
  expect(table.text()).toMatch(/Picked: Player 1$/);
  await table.round(2, 2);
  expect(table.title()).toBe('Odds 2');
});

test.each([1, 60])(
  'a turn of %i minutes neither stalls nor ends early, and two picks end it at once',
  async (minutes) => {
    const table = await openOdds({ minutes });
    await table.clock.run(minutes * MINUTE - 5000);
    const queued = table.ticks.length;
    await table.press(BOB, '1');
    expect([table.title(), table.ticks.length]).toEqual(['Odds 1', queued]);
    await table.until('Odds 2', 7000);
    await table.round(2, 2);
    expect(table.text()).toMatch('Sums: 1,4');
  },
);

test('a state that could not be read back is not written, and the game stays as it was', async () => {
  const forgetful = {
    ...odds.stored.state,
    write: ({ sums, ...rest }) => (sums.length ? rest : { sums, ...rest }),
  };
  const { stored } = odds;
  odds.stored = { ...stored, state: forgetful };
  onTestFinished(() => Object.assign(odds, { stored }));
  const table = await openOdds();
  await table.round(1, 1);
  expect((await table.game()).state).toMatchObject({ sums: [], picks: [1, null] });
});

test('a negative total is not written, so the row can still be read and forgotten', async () => {
  const earnings = ({ users }) => users.map(() => ({ book: odds.scorebook, totals: () => ({ games: -1 }) }));
  const { earnings: real } = odds;
  Object.assign(odds, { earnings });
  onTestFinished(() => Object.assign(odds, { earnings: real }));
  const table = await openOdds();
  for (let round = 0; round < 3; round++) await table.round(1, 1);
  expect([table.title(), await table.world.stores.records.loadStats(BOB.id, HERE.guild)]).toEqual([
    'Game over',
    null,
  ]);
});

test('the toy game has no cast and type-checks, and each of these mistakes in it does not', () => {
  const folder = 'test/lambda/.mistakes';
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = readFileSync(new URL('toy-game.ts', import.meta.url), 'utf8');
  expect(source.slice(source.indexOf('const ROUNDS'))).not.toMatch(/\bas\b|\bany\b|\w![.,;)]/);
  const mistakes = {
    none: ['', ''],
    'a-field-left-out-of-write': ['codec(state)', 'codec(state, ({ sums, picks }) => ({ sums, picks }))'],
    'a-language-without-a-line': ['de: english', 'de: async () => ({ lines: {} })'],
    'a-missing-argument': ['{ round: 0, number: 2 }', '{ number: 2 }'],
    'an-option-of-another-type': ['minutes ? minutes * 60_000 : null', 'rival'],
    'an-unknown-total': ['({ games: games + 1 })', '({ played: games + 1 })'],
    'a-missing-part': ['scorebook: BOOK,', ''],
  };
  for (const [name, [right, wrong]] of Object.entries(mistakes))
    writeFileSync(`${folder}/${name}.ts`, source.replace(right, wrong));
  writeFileSync(
    `${folder}/tsconfig.json`,
    JSON.stringify({ extends: '../../../tsconfig.json', include: ['*.ts'], exclude: [] }),
  );
  const { stdout } = spawnSync('npx', ['tsc', '-p', folder], { encoding: 'utf8' });
  const failed = new Set(Array.from(stdout.matchAll(/([\w-]+)\.ts\(\d+,\d+\): error/g), ([, name]) => name));
  expect(failed, stdout).toEqual(new Set(Object.keys(mistakes).slice(1)));
});

test('the toy game imports nothing of the bot but the door', () => {
  const source = readFileSync(new URL('toy-game.ts', import.meta.url), 'utf8');
  expect(Array.from(source.matchAll(/from '(.*)'/g), ([, module]) => module)).toEqual([
    'valibot',
    '../../../lambda/door/index.ts',
  ]);
});

test('a move sees only its own part of the game, and what it changed before refusing is undone', async () => {
  const [pick] = odds.buttons;
  const { make } = pick;
  onTestFinished(() => Object.assign(pick, { make }));
  const table = await openOdds({ minutes: 1 });
  let seen = [];
  pick.make = (game, act) => {
    seen = [Object.keys(game), Object.keys(act)];
    game.state.sums.push(9);
    game.people.pop();
    return IGNORE;
  };
  // With its ticks lost the game stalls, and then even a refused press saves it.
  const game = await table.game();
  await table.world.stores.games.save({ ...game, dealer: { phase: 'asleep' } }, 'keep');
  await table.press(BOB, '1');
  expect(await table.game()).toMatchObject({ rev: game.rev + 2, state: game.state, people: game.people });
  expect(seen).toEqual([
    ['id', 'seed', 'host', 'people', 'state', 'next', 'shownAt'],
    ['person', 'scope', 'at', 'now', 'pressed', 'standings', 'gamesToday', 'seat', 'args'],
  ]);
});

test('the referee knows whom a game waits for, and since when', async () => {
  const table = await openOdds();
  expect((await table.game()).next.for).toEqual([BOB.id, SUE.id]);
  await table.clock.run(HOUR);
  const before = table.clock.now();
  await table.press(BOB, '1');
  await table.clock.run(HOUR);
  await table.press(BOB, '2');
  const { next } = await table.game();
  expect([next.for, Math.floor((next.since - before) / MINUTE)]).toEqual([[SUE.id], 0]);
});
