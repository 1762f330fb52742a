import { expect, test } from 'vitest';
import { ALL_CARDS, Card } from '../../../core/cards/card.ts';
import { Deck, seededRandom } from '../../../core/index.ts';
import { codesIn } from '../helpers.ts';

test('a new deck has 52 different cards, by suit and then by rank', () => {
  const deck = new Deck();
  expect(new Set(codesIn(deck)).size).toBe(52);
  expect([0, 12, 13, 51].map((place) => deck.get(place).code)).toEqual(['2S', 'AS', '2C', 'AH']);
});

test('sets a card by place', () => {
  const deck = new Deck();
  deck.set(3, Card.fromCode('AH'));
  expect([2, 3, 4].map((place) => deck.get(place).code)).toEqual(['4S', 'AH', '6S']);
  expect(() => deck.set(52, ALL_CARDS[0])).toThrow('no item at index 52');
  expect(() => deck.set(0, 'AH')).toThrow('only cards');
});

test('draws from the top until none is left', () => {
  const deck = new Deck();
  expect(Array.from({ length: 53 }, () => deck.draw())).toEqual([...ALL_CARDS, null]);
  expect(deck.size()).toBe(0);
});

test('a generator needs a seed, and takes a number as its digits', () => {
  expect(seededRandom(7)()).toBe(seededRandom('7')());
  expect(() => seededRandom()).toThrow('seed must be text or a number, not undefined');
});

test('shuffles by its generator, and keeps every card', () => {
  const [deck, same, other] = ['a', 'a', 'b'].map((seed) => {
    const deck = new Deck();
    deck.shuffle(seededRandom(seed));
    return [...deck];
  });
  expect(deck).toEqual(same);
  expect(deck).not.toEqual(other);
  expect(codesIn(deck)).toEqual(codesIn(ALL_CARDS));
});

test.each([2, 3, 4, 5, 6, 7])('deals in turn to %d, and keeps the rest', (players) => {
  const deck = new Deck();
  const dealt = ALL_CARDS.slice(0, 52 - (52 % players));
  const hands = deck.deal(players).map((hand) => [...hand]);
  expect(hands).toHaveLength(players);
  expect(hands).toEqual(hands.map((_, seat) => dealt.filter((_, place) => place % players === seat)));
  expect([...deck]).toEqual(ALL_CARDS.slice(dealt.length));
});

test('deals a given number each, and keeps the rest', () => {
  const deck = new Deck();
  expect(deck.deal(2, 3).map((hand) => codesIn(hand).join(' '))).toEqual(['2S 4S 6S', '3S 5S 7S']);
  expect([...deck]).toEqual(ALL_CARDS.slice(6));
});

test.each([-1, 1.5, 14, '7'])('refuses to deal %o each to four, and keeps its cards', (each) => {
  const deck = new Deck();
  expect(() => deck.deal(4, each)).toThrow('each must be a whole number from 0 to 13, with 52 cards for 4');
  expect(deck.size()).toBe(52);
});

test.each([0, 2.5, 53])('refuses to deal to %d', (players) => {
  expect(() => new Deck().deal(players)).toThrow('players must be a whole number');
});

test('refuses an order that is short or has a card twice', () => {
  expect(() => new Deck(ALL_CARDS.slice(1))).toThrow('each of the 52 cards once');
  expect(() => new Deck(ALL_CARDS.with(0, ALL_CARDS[1]))).toThrow('each of the 52 cards once');
});
