import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Deck, playSnap, playTactics, playWar } from '../../../core/index.ts';

test.each([
  [playSnap, 4, 'options must be an object'],
  [playWar, null, 'options must be an object'],
  [playSnap, { players: 8 }, 'players must be a whole number from 2 to 7, not 8'],
  [playSnap, { rounds: 1.5 }, 'rounds must be a whole number from 1 to 1000, not 1.5'],
  [playSnap, { until: 'dawn' }, 'until must be first-out or last-standing, not dawn'],
  [playSnap, { seed: true }, 'seed must be text or a number, not boolean'],
  [playWar, { deck: ['2C'] }, 'each of the 52 cards once'],
  [playWar, { deck: ['1C'] }, '"1C" is not a card code'],
])('%o refuses %o before the first event', (play, options, message) => {
  expect(() => play(options)).toThrow(message);
});

test.each([playSnap, playWar, playTactics])('%o takes a number as the seed of its digits', (play) => {
  expect([...play({ seed: 0 })]).toEqual([...play({ seed: '0' })]);
});

test.each([playSnap, playWar, playTactics])('%o reports a fresh seed, which repeats its game', (play) => {
  const events = [...play()];
  expect([...play({ seed: events[0].seed })]).toEqual(events);
  expect(play().next().value.seed).not.toBe(events[0].seed);
});

test('War takes a Deck', () => {
  const [, first] = playWar({ deck: new Deck() });
  expect(first.cards).toEqual(['2S', '3S']);
});

// A change here breaks every seed and record that people have kept.
test.each([
  [playSnap, { seed: '1', players: 2, rounds: 1000 }, '8e7c5b651abd7039'],
  [playSnap, { seed: 'Zoë', players: 4, rounds: 200 }, '8496a7d27fb5cd5c'],
  [playSnap, { seed: '', players: 7, rounds: 1000, until: 'last-standing' }, 'd041cc7931410c6c'],
  [playWar, { seed: '1' }, '396be4787e8c1591'],
  [playWar, { seed: 'Zoë' }, '2ebf67aa42c68665'],
])('%o with %o gives the events that it always has', (play, options, digest) => {
  const events = JSON.stringify([...play(options)]);
  expect(createHash('sha256').update(events).digest('hex').slice(0, 16)).toBe(digest);
});
