import stringWidth from 'fast-string-width';
import { beforeAll, describe, expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { seededRandom } from '../../../core/cards/random.ts';
import { showing } from '../../../core/games/snap.ts';
import { boardView, stage } from '../../../lambda/discord/views/board.ts';
import { replayView } from '../../../lambda/discord/views/final.ts';
import { notice } from '../../../lambda/drawing/message.ts';
import { fitName, withComputers } from '../../../lambda/drawing/names.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { lines as en } from '../../../lambda/games/snap/lines/en.ts';
import { LINES } from '../../../lambda/games/snap/lines/index.ts';
import { playedOut } from '../../../lambda/games/snap/results.ts';
import { flipEmbed, resultEmbed } from '../../../lambda/games/snap/round-view.ts';
import { battleEmbed } from '../../../lambda/games/war/battle-view.ts';
import { lines as warLines } from '../../../lambda/games/war/lines/en.ts';
import { LANGUAGES, linesIn } from '../../../lambda/languages/catalogue.ts';
import { parseMessageBody } from '../../../standin/message-rules.ts';
import { framesOf, newParty, replayOf, snapLobby, warChallenge } from '../../support/games.ts';
import { hasOpenApi, schemaErrors } from '../../support/openapi.ts';
import { BOB, HERE, openTable } from '../../support/table.ts';

const NO_EMOJIS = new Map();
const EMOJIS = new Map(ALL_CARDS.map(({ code }) => [code, '9'.repeat(20)]));
const HARD_NAMES = ['*', '`', '\\', '|_', '😀', '漢', '<@1>'].map((text) =>
  [...text.repeat(32)].slice(0, 32).join(''),
);
const CROWD = Array.from({ length: 200 }, (_, seat) => HARD_NAMES[seat % HARD_NAMES.length]);
const LOCALES = ['en-US', ...LANGUAGES.keys()];

const draw = async (game, emojis = NO_EMOJIS) =>
  boardView(emojis, game, game.ending?.kind === 'final' ? await replayOf(game) : null);

/** The widths of a text's lines, as Discord draws them. */
function widths(text) {
  const drawn = text
    .replace(/\\./g, 'x')
    .replace(/<:\w+:\d+>/g, 'xx')
    .replace(/^-?#+ |[*`]/gm, '');
  return drawn.split('\n').map((line) => stringWidth(line));
}

describe.each(
  LOCALES.flatMap((locale) => [
    [locale, 'text', NO_EMOJIS],
    [locale, 'emoji', EMOJIS],
  ]),
)('in %s with %s cards', (locale, _, emojis) => {
  const games = () =>
    [
      snapLobby('a', HARD_NAMES, { players: 7, rounds: 1000 }),
      snapLobby('b', HARD_NAMES.slice(3, 5), { players: 7, rounds: 60, mode: 'classic' }),
      snapLobby('f', HARD_NAMES.slice(0, 2), { players: 2 }),
      snapLobby('c', [], { players: 3, mode: 'watch' }),
      newParty('g', CROWD, { rounds: 12 }),
      newParty('h', [], { rounds: 3 }),
      warChallenge('d', HARD_NAMES.slice(0, 2)),
      warChallenge('e', HARD_NAMES.slice(4, 6)),
    ].map((game) => ({ ...game, venue: { ...game.venue, locale } }));

  const screens = [];
  beforeAll(async () => {
    for (const game of games()) {
      for await (const frame of framesOf(game, seededRandom('shouts')))
        screens.push(await draw(frame, emojis));
      const staged = await stage(
        game.kind,
        emojis,
        { locale },
        game.people.map(({ name }) => name),
      );
      for (const page of [0, 7, 9999]) screens.push(replayView(staged, await replayOf(game), page));
      screens.push(await draw({ ...game, ending: null, next: { is: 'showing', isPaused: true } }, emojis));
      for (const reason of ['cancelled', 'declined', 'lapsed'])
        screens.push(await draw({ ...game, ending: { kind: 'closed', reason } }, emojis));
    }
    for (const kind of GAMES)
      screens.push(
        ...Object.values((await linesIn(kind.lines, locale)).refusals).map((text) => notice(text)),
      );
  });

  test("every screen passes Discord's limits with the longest names", () => {
    expect(screens.length).toBeGreaterThan(100);
    for (const screen of screens) expect(() => parseMessageBody(screen)).not.toThrow();
  });

  test.skipIf(!hasOpenApi)("every screen passes Discord's schema", () => {
    expect(screens.flatMap((screen) => schemaErrors('IncomingWebhookUpdateRequestPartial', screen))).toEqual(
      [],
    );
  });

  test('frames in play keep their height, fit a phone, and never repeat a title', async () => {
    for (const game of games()) {
      const heights = new Set();
      let lastTitle = '';
      for await (const frame of framesOf(game, seededRandom('shouts'))) {
        const { title, description } = (await draw(frame, emojis)).embeds[0];
        expect(title).not.toBe(lastTitle);
        lastTitle = title;
        const inPlay = {
          snap: ['ready', 'flip', 'result'],
          party: ['flip', 'result'],
          war: ['battles', 'spotlight'],
        }[game.kind.name];
        if (frame.ending || !inPlay.includes(frame.state.frame.kind)) continue;
        heights.add(description.split('\n').length);
        expect(Math.max(...widths(`${title}\n${description}`)), description).toBeLessThanOrEqual(30);
      }
      expect(heights.size).toBe(1);
    }
  });
});

test.each(LOCALES)(
  "in %s, help, stats and the leaderboard pass Discord's limits with the largest figures",
  async (locale) => {
    const table = await openTable({ place: { ...HERE, locale } });
    const most = { wins: 1e6, right: 1e6, wrong: 1e6, totalMs: 1e9 };
    for (let user = 1; user <= 10; user++) {
      const stats = {
        user: String(user),
        scope: HERE.guild,
        rev: 0,
        name: HARD_NAMES[0],
        forgottenAt: 0,
        recent: [],
      };
      const snap = { ...most, games: 1e6, snaps: 1e6, wrongShouts: 1e6, bestMs: 150 };
      Object.assign(stats, {
        season: 0,
        resetAt: 0,
        totals: { snap },
        standings: { snap: { allTime: most } },
      });
      await table.world.stores.records.saveStats(stats);
      await table.world.stores.records.saveLists(stats);
    }
    const person = { ...BOB, id: '1', name: HARD_NAMES[0], locale };
    for (const command of ['help', 'stats', 'leaderboard'])
      expect((await table.type(person, `snap ${command}`)).message.embeds).toHaveLength(1);
    expect((await table.type(person, 'snap forget')).message.components).toHaveLength(1);
  },
);

test('a flip shows the pile tops alone, and nothing else tells of a match', async () => {
  const look = { lines: en, emojis: NO_EMOJIS, names: ['Bob', 'Sue', 'Zed'] };
  for await (const game of framesOf(snapLobby('a', look.names, { players: 3 }), seededRandom('shouts'))) {
    if (game.ending || game.state.frame.kind !== 'flip') continue;
    const flip = showing(game.state.play);
    const shown = JSON.stringify(await draw(game)).match(/(\d+|[JQKA])[♠♣♦♥]/g);
    const symbols = { S: '♠', C: '♣', D: '♦', H: '♥' };
    expect(shown).toEqual(
      [...flip.tops, flip.poolTop].filter(Boolean).map((card) => card.replace(/.$/, (suit) => symbols[suit])),
    );
    const drawFlip = (match) => flipEmbed(look, game.state.play.options, { ...flip, match }, [], []);
    expect(drawFlip(true)).toEqual(drawFlip(false));
  }
});

test('for 300 games with people shouting, the replay is what the board showed, round for round', async () => {
  const random = seededRandom('replays');
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const rowsOf = ({ title, description }) => [title, ...description.split('\n').toSpliced(2, 1)].join('\n');
  // Presses that did not count are not in the log.
  const counted = async (game) =>
    (await draw({ ...game, state: { ...game.state, frame: { ...game.state.frame, unheard: [] } } }))
      .embeds[0];
  for (let number = 0; number < 300; number++) {
    const players = pick([2, 3, 4, 5, 6, 7]);
    const names = ['A', 'B', 'C', 'D', 'E', 'F', 'G'].slice(0, players);
    const options = {
      players,
      rounds: 30,
      mode: pick(['race', 'classic']),
      bots: pick(['easy', 'normal', 'hard']),
    };
    const game = snapLobby(`game ${number}`, names.slice(0, 1 + random() * players), options);
    const shown = [];
    for await (const {
      state: { frame, play },
      ending,
    } of framesOf(game, random)) {
      if (ending) break;
      if (frame.kind === 'flip') shown[play.played] = rowsOf(await counted(game));
      if (frame.kind === 'result') shown[play.played - 1] = rowsOf(await counted(game));
    }
    const seated = withComputers(
      game.people.map(({ name }) => name),
      players,
      ['Bleep', 'Bloop', 'Chip', 'Dot', 'Echo', 'Fizz'],
    );
    const look = { lines: en, emojis: NO_EMOJIS, names: seated };
    expect(
      playedOut((await replayOf(game)).script)
        .rounds.filter(({ flip }) => !flip.skipped)
        .map((round) => rowsOf(resultEmbed(look, game.state.play.options, round))),
    ).toEqual(shown.flat());
  }
});

test.each([
  ['**bold** _x_', '\\*\\*bold\\*\\* \\_x\\_'],
  ['[a](https://b.c)', '\\[a\\](https\\:\\/\\/b.c)'],
  ['<@1> @everyone', '\\<\\@1\\> \\@everyone'],
  ['`||~~', '\\`\\|\\|\\~\\~'],
  ['1. first', '1\\. first'],
  [`e${'\u0301'.repeat(20)}`, 'e\u0301\u0301\u0301'],
  ['discord.gg/x', 'discord.gg\\/x'],
  ['𞤀𞤣𞤤', '\u2068𞤀𞤣𞤤\u2069'],
  ['\u0301Bo\u200bb\u00ad', 'Bob'],
  ['می\u200cخواهم', '\u2068می\u200cخواهم\u2069'],
  ['שלום', '\u2068שלום\u2069'],
  ['👨‍👩‍👧'.repeat(20), `${'👨‍👩‍👧'.repeat(13)}…`],
])('the name %j stays text', (name, shown) => {
  expect(fitName(name)).toBe(shown);
});

test.each([
  ['en-GB', 1, '1 card', '1.25s'],
  ['ja', 0, '0 cards', '1.25s'],
  ['fr', 0, '0 carte', '1,25s'],
  ['de', 2, '2 Karten', '1,25s'],
])('%s counts %i as "%s"', async (locale, amount, cards, seconds) => {
  const lines = await linesIn(LINES, locale);
  expect([lines.cards(amount), lines.seconds(1250)]).toEqual([cards, seconds]);
});

test('a tie on the last card shows as a tie, and says why it was lost', () => {
  const battle = { battle: 9, counts: [1, 51], cards: ['9C', '9D'], wars: [], winner: 1, taken: 1 };
  const { description } = battleEmbed(
    { lines: warLines, emojis: NO_EMOJIS, names: ['Bob', 'Sue'] },
    [battle],
    battle,
  );
  expect(description).toMatch(/Bob: no card left\n.*9♣` ⚔️ `.9♦.*\n\*\*Sue\*\* takes 1 card$/);
});

test('a frame of War charts the lead so far, and tells one battle', () => {
  const fought = [27, 39, 51, 26, 19, 1].map((held, index) => ({
    ...{ battle: index + 1, counts: [held - 1, 53 - held], winner: 0, taken: 1 },
    ...{ cards: ['9C', '9D'], wars: [['KS', '4D']] },
  }));
  const { title, description } = battleEmbed(
    { lines: warLines, emojis: NO_EMOJIS, names: ['Bob', 'Sue'] },
    fought,
    fought[2],
  );
  expect(`${title}\n${description}`.replace(/[`\u00a0]/g, '').split('\n')).toEqual([
    'Battle 6',
    '**Bob** · 1 card',
    '',
    '│       ████',
    '│▄▄▄████████',
    '├──────────────────────',
    '│              ████████',
    '│                  ████',
    '',
    '**Sue** · 51 cards',
    '-# Highlight, from battle 3:',
    '9♣ ⚔️ 9♦ → K♠ > 4♦',
    '**Bob** takes 1 card',
  ]);
});
