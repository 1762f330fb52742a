import stringWidth from 'fast-string-width';
import { describe, expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { seededRandom } from '../../../core/cards/random.ts';
import { showing } from '../../../core/games/snap.ts';
import { linesFor, TRANSLATIONS } from '../../../lambda/discord/languages/catalogue.ts';
import { en } from '../../../lambda/discord/languages/en.ts';
import { boardView } from '../../../lambda/discord/views/board.ts';
import { forgetView, helpView } from '../../../lambda/discord/views/help.ts';
import { notice } from '../../../lambda/discord/views/message.ts';
import { fitName, lookOf, withComputers } from '../../../lambda/discord/views/names.ts';
import { replayView } from '../../../lambda/discord/views/replay.ts';
import { leaderboardView, statsView } from '../../../lambda/discord/views/stats.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { flipEmbed, resultEmbed } from '../../../lambda/games/snap/round-view.ts';
import { playedOut } from '../../../lambda/games/snap/rounds.ts';
import { battleEmbed } from '../../../lambda/games/war/battle-view.ts';
import { parseMessageBody } from '../../../standin/message-rules.ts';
import { framesOf, newParty, replayOf, snapLobby, warChallenge } from '../../support/games.ts';
import { hasOpenApi, schemaErrors } from '../../support/openapi.ts';

const NO_EMOJIS = new Map();
const EMOJIS = new Map(ALL_CARDS.map(({ code }) => [code, '9'.repeat(20)]));
const HARD_NAMES = ['*', '`', '\\', '|_', '😀', '漢', '<@1>'].map((text) =>
  [...text.repeat(32)].slice(0, 32).join(''),
);
const CROWD = Array.from({ length: 200 }, (_, seat) => HARD_NAMES[seat % HARD_NAMES.length]);
const LOCALES = ['en-US', ...TRANSLATIONS.keys()];

const draw = (game, emojis = NO_EMOJIS) =>
  boardView({ kinds: GAMES, emojis }, game, game.frame.kind === 'final' ? replayOf(game) : null);

/** The widths of a text's lines, as Discord draws them. */
function widths(text) {
  const drawn = text
    .replace(/\\./g, 'x')
    .replace(/<:\w+:\d+>/g, 'xx')
    .replace(/^-# |[*`]/gm, '');
  return drawn.split('\n').map((line) => stringWidth(line));
}

describe.each(
  LOCALES.flatMap((locale) => [
    [locale, 'text', NO_EMOJIS],
    [locale, 'emoji', EMOJIS],
  ]),
)('in %s with %s cards', (locale, _, emojis) => {
  const lines = linesFor(locale);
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
    ].map((game) => ({ ...game, place: { ...game.place, locale } }));

  function everyScreen() {
    const most = {
      games: 1e6,
      wins: 1e6,
      snaps: 1e6,
      wrongShouts: 1e6,
      totalMs: 1e9,
      warsWon: 1,
      warsLost: 2,
      warsDrawn: 0,
    };
    const leaders = Array(10).fill({ user: '1', name: HARD_NAMES[0], score: 999_999 });
    const screens = [
      helpView({ kinds: GAMES, lines, privacyPolicyUrl: 'https://example.com/privacy' }),
      forgetView(lines),
      statsView(
        { kinds: GAMES, lines },
        HARD_NAMES[0],
        { totals: most, bestMs: 150 },
        { wins: { place: 100, score: 1e6 } },
      ),
      leaderboardView(lines, '2027-01', leaders, leaders.slice(5)),
      ...Object.values(lines.refusals).map((text) => notice(text)),
    ];
    for (const game of games()) {
      for (const frame of framesOf(game, seededRandom('shouts'))) screens.push(draw(frame, emojis));
      const names = game.people.map(({ name }) => name);
      for (const page of [0, 7, 9999])
        screens.push(replayView({ kinds: GAMES, lines, emojis }, replayOf(game), names, page));
      const rests = [
        { kind: 'paused' },
        ...['cancelled', 'declined', 'lapsed'].map((reason) => ({ kind: 'closed', reason })),
      ];
      for (const frame of rests) screens.push(draw({ ...game, frame }, emojis));
    }
    return screens;
  }

  test("every screen passes Discord's limits with the longest names", () => {
    for (const screen of everyScreen()) expect(() => parseMessageBody(screen)).not.toThrow();
  });

  test.skipIf(!hasOpenApi)("every screen passes Discord's schema", () => {
    expect(
      everyScreen().flatMap((screen) => schemaErrors('IncomingWebhookUpdateRequestPartial', screen)),
    ).toEqual([]);
  });

  test('frames in play keep their height, fit a phone, and never repeat a title', () => {
    for (const game of games()) {
      const heights = new Set();
      let lastTitle = '';
      for (const frame of framesOf(game, seededRandom('shouts'))) {
        const { title, description } = draw(frame, emojis).embeds[0];
        expect(title).not.toBe(lastTitle);
        lastTitle = title;
        const inPlay = {
          snap: ['ready', 'flip', 'result'],
          party: ['flip', 'result'],
          war: ['battles', 'spotlight'],
        }[game.rules.name];
        if (!inPlay.includes(frame.frame.kind)) continue;
        heights.add(description.split('\n').length);
        expect(Math.max(...widths(`${title}\n${description}`)), description).toBeLessThanOrEqual(30);
      }
      expect(heights.size).toBe(1);
    }
  });
});

test('a flip shows the pile tops alone, and nothing else tells of a match', () => {
  const look = { lines: en, emojis: NO_EMOJIS, names: ['Bob', 'Sue', 'Zed'] };
  for (const game of framesOf(snapLobby('a', look.names, { players: 3 }), seededRandom('shouts'))) {
    if (game.frame.kind !== 'flip') continue;
    const flip = showing(game.play);
    const shown = JSON.stringify(draw(game)).match(/(\d+|[JQKA])[♠♣♦♥]/g);
    const symbols = { S: '♠', C: '♣', D: '♦', H: '♥' };
    expect(shown).toEqual(
      [...flip.tops, flip.poolTop].filter(Boolean).map((card) => card.replace(/.$/, (suit) => symbols[suit])),
    );
    const drawFlip = (match) => flipEmbed(look, game.play.options, { ...flip, match }, [], []);
    expect(drawFlip(true)).toEqual(drawFlip(false));
  }
});

test('for 1,000 games with people shouting, the replay is what the board showed, round for round', () => {
  const random = seededRandom('replays');
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const rowsOf = ({ title, description }) => [title, ...description.split('\n').slice(0, -2)].join('\n');
  // Presses that did not count are not in the log.
  const counted = (game) => draw({ ...game, frame: { ...game.frame, unheard: [] } }).embeds[0];
  for (let number = 0; number < 1000; number++) {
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
    for (const { frame, play } of framesOf(game, random)) {
      if (frame.kind === 'flip') shown[play.played] = rowsOf(counted(game));
      if (frame.kind === 'result') shown[play.played - 1] = rowsOf(counted(game));
    }
    const seated = lookOf(
      en,
      NO_EMOJIS,
      game.people.map(({ name }) => name),
    );
    const look = withComputers(seated, players, ['Bleep', 'Bloop', 'Chip', 'Dot', 'Echo', 'Fizz']);
    expect(
      playedOut(replayOf(game).script)
        .rounds.filter(({ flip }) => !flip.skipped)
        .map((round) => rowsOf(resultEmbed(look, game.play.options, round))),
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
])('%s counts %i as "%s"', (locale, amount, cards, seconds) => {
  expect([linesFor(locale).cards(amount), linesFor(locale).seconds(1250)]).toEqual([cards, seconds]);
});

test('people with the same name are told apart', () => {
  const names = withComputers(lookOf(en, NO_EMOJIS, ['Sam', 'Bob', 'Sam']), 4, ['Bleep']).names;
  expect(names).toEqual(['(1) Sam', 'Bob', '(3) Sam', '🤖 Bleep']);
});

test('a tie on the last card shows as a tie, and says why it was lost', () => {
  const battle = { battle: 9, counts: [1, 51], cards: ['9C', '9D'], wars: [], winner: 1, taken: 1 };
  const { description } = battleEmbed(
    { lines: en, emojis: NO_EMOJIS, names: ['Bob', 'Sue'] },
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
    { lines: en, emojis: NO_EMOJIS, names: ['Bob', 'Sue'] },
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
