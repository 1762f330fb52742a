import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { readDeck } from '../../../core/text/deck-reader.ts';
import { cardName } from '../../../core/text/wording.ts';
import { ALL_CODES, codesIn, errorOf, ONE_LINE } from '../helpers.ts';

const SYMBOLS = { Spades: '♠', Clubs: '♣', Diamonds: '♦', Hearts: '♥' };

test.each([
  ['codes', ({ code }) => code],
  ['lower case, with t for ten', ({ code }) => code.replace('10', 'T').toLowerCase()],
  ["the table's names", ({ code }) => cardName(code)],
  ['long names', (card) => `${card}`],
  ['words in capitals', ({ rank, suit }) => `${rank}  of\u00a0${suit}`.toUpperCase()],
  ['symbols', ({ code, suit }) => code.slice(0, -1) + SYMBOLS[suit]],
  ['emoji', ({ code, suit }) => `${code.slice(0, -1)}${SYMBOLS[suit]}\ufe0f`],
  ['quotes', ({ code }) => `"${code}"`],
  ['curly quotes', ({ code }) => `“${cardName(code)}”`],
])('reads %s, however they are separated', (_, spell) => {
  for (const gap of ['\n', '\r\n', '\r', ',', ' ; ', '\t', ' ', ',,\n\n', ' # not AS, KH\n']) {
    expect(readDeck(ALL_CARDS.map(spell).join(gap)), JSON.stringify(gap)).toEqual(ALL_CARDS);
  }
});

test.each(
  [
    [ALL_CODES.with(2, '1S'), 'line 3: "1S" is not a card'],
    [['# fine', '', 'My deck', ...ALL_CODES], 'line 3: "My deck" is not a card'],
    [ALL_CODES.with(0, '2S extra'), 'line 1: "extra" is not a card'],
    [ALL_CODES.with(0, '\x1b[2J\x9b'), 'line 1: "\\u001b[2J\\u009b" is not a card'],
    [['x'.repeat(60_000)], `line 1: "${'x'.repeat(40)}..." is not a card`],
    [ALL_CODES.with(9, 'two of spades'), 'line 10: 2 Spades is doubled: it is already on line 1'],
    [ALL_CODES.slice(1), 'line 51: the deck ends, missing 2 Spades'],
    [['2S'], 'missing 3 Spades, 4 Spades, 5 Spades, 6 Spades and 47 more'],
    [['# nothing'], 'the deck holds no cards'],
  ].map((row) => row.toReversed()),
)('says %s', (message, lines) => {
  expect(() => readDeck(lines.join('\r\n'))).toThrow(message);
});

test('a malformed deck is refused in one line, or else is the whole deck', () => {
  const text = ALL_CODES.join('\n');
  const noise = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ maxLength: 2 }),
    fc.constantFrom(...ALL_CODES),
  );
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(6), noise, (place, cut, noise) => {
      const damaged = text.slice(0, place) + noise + text.slice(place + cut);
      const error = errorOf(() => readDeck(damaged));
      if (!error) return void expect(codesIn(readDeck(damaged))).toEqual(codesIn(ALL_CARDS));
      expect(error.message).toMatch(/^line \d+: /);
      expect(error.message).toMatch(ONE_LINE);
    }),
    { numRuns: 1000 },
  );
});
