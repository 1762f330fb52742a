import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, onTestFinished, test } from 'vitest';
import { standingsOf } from '../../../core/games/standings.ts';
import { openGame } from '../../../lambda/discord/open-game.ts';
import { standingRows, verdictLine } from '../../../lambda/discord/views/final.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { seatOf } from '../../../lambda/referee/game.ts';
import { calm } from '../../../simulation/weather.ts';
import { BOB, labelsOf, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const numbers = v.array(v.number());
const rival = { allowed: 'user', describe: () => 'A rival', required: true };
const leader = (taps) => taps.indexOf(Math.max(...taps));
const begin = (request, people) =>
  openGame(request, 'tug', () => ({ people, frame: { kind: 'ready' }, taps: [0, 0, 0] }));

/** Three people tap through three pulls, and the most taps wins. */
const tug = {
  name: 'tug',
  holdsChannel: false,
  shoutButton: null,
  strangerRefusal: 'notSeated',
  moves: {
    tap(game, { person }) {
      if (seatOf(game, person.id) < 0) return 'notSeated';
      game.taps[seatOf(game, person.id)]++;
    },
  },
  enter: () => 'started',
  buttons: {},
  isOpenToAll: false,
  challenged: () => null,
  hasBegun: () => true,
  noteActivity() {},
  settle() {},
  frameMs: () => 4000,
  next(game) {
    const pull = (game.frame.pull ?? 0) + 1;
    game.frame = pull > 3 ? { kind: 'final' } : { kind: 'pull', pull };
  },
  script: ({ taps }) => ({ taps }),
  results: ({ script: { taps } }) =>
    taps.map((made, seat) => ({
      totals: { tugs: Number(seat === leader(taps)), taps: made },
      bestMs: null,
      ranked: null,
    })),
  stored: {
    state: { read: v.object({ taps: numbers }), write: ({ taps }) => ({ taps }) },
    frame: v.object({ kind: v.literal('pull'), pull: v.number() }),
    script: { read: v.object({ taps: numbers }), write: (script) => script },
  },
  commands: [
    {
      name: 'tug',
      describe: () => 'Tug with two others',
      options: { second: rival, third: rival },
      run: (request, { second, third }) => begin(request, [request.caller.person, second, third]),
    },
  ],
  rematch: (request, { users }) =>
    begin(
      request,
      users.map((id) => [BOB, SUE, ZED].find((person) => person.id === id)),
    ),
  views: {
    board: ({ names }, { frame }) => ({ title: `Pull ${frame.pull ?? 0}`, description: names.join(', ') }),
    actions: () => [{ action: 'tap', label: 'Tap' }],
    finalActions: () => [],
    namedSeats: () => [0, 1, 2],
    hadLobby: () => false,
    ending: (look, { taps }) => [
      verdictLine(look, [leader(taps)]),
      ...standingRows(look, standingsOf(taps), String),
    ],
    pages: ({ names }, { taps }) =>
      names.map((name, seat) => ({
        embed: () => ({ title: `${name} tapped ${taps[seat]}` }),
        caption: name,
        isHighlight: seat === leader(taps),
      })),
    nextHighlight: () => 'Winner',
    transcript: ({ names }, script) => ({ text: names.join(), record: script }),
    stats: (_, { totals }) => [{ name: '/tug', value: `${totals.tugs} won, ${totals.taps} taps` }],
    help: () => ['Tug: the most taps wins.'],
  },
};

test('a game for three that only this test defines opens, plays, restarts, replays, scores and rematches', async () => {
  const table = await openTable({ kinds: [...GAMES, tug] });
  expect(privateText(await table.type(BOB, 'tug', { second: SUE }))).toMatch('`third` must be a person');
  await table.type(BOB, 'tug', { second: SUE, third: ZED });
  await table.until('Pull 1');
  expect([table.text(), labelsOf(table.board())]).toEqual(['Bob, Sue, Zed', ['Tap']]);
  for (const person of [ZED, SUE, ZED]) await table.press(person, 'Tap');

  // Every queued tick is lost, so all that goes on is what was stored.
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
  await table.untilQuiet();
  table.world.weather = calm();
  await table.clock.run(60_000);
  expect(table.title()).toBe('Pull 2');
  await table.press(ZED, 'Tap');
  await table.untilQuiet();
  expect(table.text()).toMatch(/Zed wins!.*\n.*Zed\*\* · 3\n.*Sue\*\* · 1\n.*Bob\*\* · 0/);

  const { message: replay } = await table.press(SUE, 'Replay');
  expect((await table.press(SUE, 'Winner', replay)).message.embeds[0].title).toBe('Zed tapped 3');
  const { attachments } = (await table.press(SUE, 'Transcript')).message;
  expect(JSON.parse(table.discord.attachment(attachments[1].id))).toEqual({ taps: [0, 1, 3] });
  const { fields } = (await table.type(ZED, 'snap stats')).message.embeds[0];
  expect(fields.slice(1).map(({ value }) => value)).toEqual(['0 won, 0 lost, 0 drawn', '1 won, 3 taps']);
  expect((await table.type(ZED, 'snap help')).message.embeds[0].description).toMatch('the most taps wins');

  await table.clock.run(2000);
  await table.press(SUE, 'Rematch');
  await table.until('Pull 1');
  expect(table.text()).toBe('Bob, Sue, Zed');
});

test("leaving any part out of a game's description is a type error", () => {
  const folder = '.cache/missing-parts';
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const attempts = [
    ...Object.keys(tug).map((part) => `gameKind({} as Omit<GameKind, '${part}'>);`),
    ...['stored', 'views'].flatMap((group) =>
      Object.keys(tug[group]).map(
        (part) => `gameKind({ ...whole, ${group}: {} as Omit<GameKind['${group}'], '${part}'> });`,
      ),
    ),
  ];
  const source = [
    "import { type GameKind, gameKind } from './game-kind.ts';",
    'declare const whole: GameKind;',
    'gameKind(whole);',
    ...attempts.map((attempt) => `// @ts-expect-error\n${attempt}`),
  ];
  writeFileSync(`${folder}/parts.ts`, source.join('\n'));
  writeFileSync(
    `${folder}/tsconfig.json`,
    JSON.stringify({ extends: '../../tsconfig.json', include: ['parts.ts'] }),
  );
  const { status, stdout } = spawnSync('npx', ['tsc', '-p', folder], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
