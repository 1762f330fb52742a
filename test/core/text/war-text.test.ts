import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { playWar } from '../../../core/games/play.ts';
import { warLines } from '../../../core/text/war-text.ts';

const NAMES = ['BOB', 'SUE'];

test.each([
  ['Bartholomew Featherstonehaugh', 29],
  ['Zoë', 3],
  ['Zoe\u0308', 3],
  ['mi\u200cra\u200b', 4],
  ['한글'.normalize('NFD'), 4],
  ['🏳️‍🌈❤️', 4],
  ['李雷李雷李雷李雷', 16],
  ['👩‍👩‍👧 🇧🇷 👍🏽', 8],
])('columns line up under %s, which is %d wide', (name, width) => {
  const lines = (name) => [...warLines(playWar({ seed: 'wide' }), [name, 'SUE'])];
  const plain = '~'.repeat(width);
  expect(lines(name).map((line) => line.replaceAll(name, plain))).toEqual(lines(plain));
  const [, header, row] = lines(plain);
  expect([row.indexOf('26'), row.lastIndexOf('26')]).toEqual([header.indexOf('#'), header.lastIndexOf('#')]);
});

test.each([
  [['\x1b[31mB\x07O\u202eB\x9b', 'S\r\nUE'], '[31mBOB', 'S UE'],
  [['', '\u200b'], 'Player 1', 'Player 2'],
  [['BOB', 'BOB'], 'BOB (1)', 'BOB (2)'],
])('the names %j head the table as %s and %s', (names, first, second) => {
  const [, header] = warLines(playWar(), names);
  expect(header.split(/ {2,}/)).toEqual([first, '#Cards', second, '#Cards', 'Winner']);
});

test('a tie on the last card says why it was lost', () => {
  const battle = { type: 'battle', counts: [1, 51], cards: ['6S', '6D'], wars: [], winner: 1 };
  expect([...warLines([battle], NAMES)]).toEqual([
    expect.stringMatching(/ WAR$/),
    'BOB has no card left for the war.',
  ]);
});

test('a deck dealt in pairs is one long war, and a draw', () => {
  const deck = ALL_CARDS.toSorted((card, other) => card.compareTo(other));
  expect([...warLines(playWar({ deck }), NAMES)].slice(2)).toEqual([
    expect.stringMatching(/^2 Spades +26 +2 Clubs +26 +WAR$/),
    expect.stringMatching(/^\*+WAR\*+$/),
    ...Array(7).fill(expect.stringMatching(/26 +WAR$/)),
    expect.stringMatching(/^\*+END WAR\*+$/),
    'Neither player has a card left for the war.',
    "It's a draw!",
  ]);
});
