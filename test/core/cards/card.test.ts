import { expect, test } from 'vitest';
import { ALL_CARDS, Card } from '../../../core/cards/card.ts';

test.each([
  ['Two', 'Spades', 2, '2S'],
  ['Seven', 'Diamonds', 7, '7D'],
  ['Ten', 'Hearts', 10, '10H'],
  ['Jack', 'Clubs', 11, 'JC'],
  ['Ace', 'Spades', 14, 'AS'],
])('%s of %s has value %d and code %s', (rank, suit, value, code) => {
  const card = new Card(Card.Suits[suit], Card.Ranks[rank]);
  expect(card).toMatchObject({ rank, suit, value, code });
  expect(`${card}`).toBe(`${rank}-of-${suit}`);
  expect(Card.fromCode(code).equals(card)).toBe(true);
});

test.each([
  ['QS', 'QS', 0, true],
  ['QS', 'QH', 0, false],
  ['AS', 'KS', 1, false],
  ['2H', '10H', -1, false],
])('%s against %s compares as %d, and is equal: %s', (first, second, sign, equal) => {
  const [card, other] = [first, second].map(Card.fromCode);
  expect(Math.sign(card.compareTo(other))).toBe(sign);
  expect(card.equals(other)).toBe(equal);
});

test.each([null, undefined, '2S', { ...ALL_CARDS[0] }])('a card does not equal %o', (other) => {
  expect(ALL_CARDS[0].equals(other)).toBe(false);
});

test('a card is immutable', () => {
  expect(() => Object.assign(new Card('Spades', 'Two'), { value: 14 })).toThrow(TypeError);
});

test('an unknown suit, rank or code is named', () => {
  expect(() => new Card('Stars', 'Two')).toThrow(/suit must be .* not Stars/);
  expect(() => new Card('Spades', 'One')).toThrow(/rank must be .* not One/);
  expect(() => Card.fromCode('1S')).toThrow('"1S" is not a card code');
});
