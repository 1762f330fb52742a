import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRecord } from '../../../core/games/record-reader.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { errorOf, fixture, ONE_LINE } from '../helpers.ts';

const SNAP = `${fixture('snap-record.json')}`;
const WAR = `${fixture('war-record.json')}`;
const PARTY = `${fixture('party-record.json')}`;
const NEWER = ['daily', 'tactics', 'party-rule'].map((name) => `${fixture(`${name}-record.json`)}`);
const { shouts, options, played } = JSON.parse(SNAP);

test.each([
  ['snap', SNAP],
  ['war', WAR],
])('a %s record from the first release opens as the same game', async (game, json) => {
  expect(readRecord(json)).toEqual(JSON.parse(json));
  await expect(transcript(readRecord(json))).toMatchFileSnapshot(`../golden/${game}-record.txt`);
});

test.each(['duel', 'seven'])('the %s record of version 2 opens as the same game', async (name) => {
  const record = readRecord(`${fixture(`${name}-record.json`)}`);
  await expect(transcript(record)).toMatchFileSnapshot(`../golden/${name}-record.txt`);
});

test.each([
  [{ seed: 'another' }, 'the seed does not fit the fingerprint'],
  [{ format: 5, game: 'poker' }, 'newer format 5: update snapwar'],
  [{ format: undefined }, 'not a game record'],
  [{ game: 'poker' }, 'game must be snap, war, party, daily or tactics'],
  [{ seed: undefined }, 'seed is missing'],
  [{ names: ['Ann'] }, 'names must have one for each of the 4 seats, not 1'],
  [{ names: ['a', 'b', 'c', 'd'.repeat(201)] }, 'names.3 must be at most 200 characters'],
  [{ options: { ...options, rounds: 1e9 } }, 'options.rounds must be a whole number from 1 to 1000'],
  [{ options: { ...options, mode: 'watch' } }, 'people is 2, but this game seats 0'],
  [{ options: { ...options, rules: 2 } }, 'format must be 2 for this game, not 1'],
  [{ format: 2, options: { ...options, rules: 3 } }, 'options.rules must be 2'],
  [{ resigned: 0 }, 'format must be 2 for this game, not 1'],
  [{ format: 2, resigned: 2 }, 'resigned is 2, but no person has that seat'],
  [{ people: 5 }, 'people is 5, but this game seats 4'],
  [{ played: played + 1 }, `the game ended after ${played} rounds`],
  [{ shouts: [{ round: 1, seat: 0, ms: 149 }] }, 'seat 0 could not have shouted at 149 ms in round 1'],
  [{ shouts: [{ round: 1, seat: 0, ms: 3001 }] }, 'impossible shout'],
  [{ shouts: [{ round: 1, seat: 3, ms: 500 }] }, 'impossible shout'],
  [{ shouts: [shouts[0], shouts[0]] }, 'impossible shout'],
  [{ shouts: shouts.toReversed() }, 'impossible shout'],
  [{ shouts: [...shouts, { round: 999, seat: 0, ms: 500 }] }, 'in round 999'],
])('refuses a record with %o', (change, message) => {
  expect(() => readRecord(JSON.stringify({ ...JSON.parse(SNAP), ...change }))).toThrow(message);
});

test('a game that was stopped early is a record too', () => {
  const record = readRecord(JSON.stringify({ ...JSON.parse(SNAP), played: 0, shouts: [] }));
  expect(transcript(record)).toContain('Game over after 0 rounds: it was stopped.');
  expect(transcript(record)).toMatch(/ were level with 13 cards each. The game does not count.\n$/);
});

test('a transcript says who resigned, and another wins', () => {
  const changes = { format: 2, played: 0, shouts: [], resigned: 1, names: ['Ann', 'Bo', 'Cy', 'Di'] };
  const text = transcript(readRecord(JSON.stringify({ ...JSON.parse(SNAP), ...changes })));
  expect(text).toContain('Game over after 0 rounds: Bo resigned.');
  expect(text).toContain('Ann, Cy and Di tie with 13 cards each.');
});

test('every cut is called one', () => {
  for (let length = 1; length < SNAP.trim().length; length++) {
    expect(() => readRecord(SNAP.slice(0, length))).toThrow('cut short');
  }
});

test('a transcript is not a record', () => {
  expect(() => readRecord(transcript(readRecord(WAR)))).toThrow('use the .json file');
});

test('a malformed record is refused in one line of its own, or else prints in full', () => {
  const value = fc.oneof(
    fc.jsonValue(),
    fc.integer({ min: -1, max: 9 }),
    fc.constantFrom(undefined, 0.5, '\x1b[2J\n'),
  );
  const changed = fc
    .tuple(fc.constantFrom(SNAP, WAR, PARTY, ...NEWER), fc.nat(), value)
    .map(([json, place, value]) => {
      const record = JSON.parse(json);
      const holders = [
        record,
        record.names,
        record.options,
        (record.shouts ?? record.bids ?? record.answers)?.[0],
      ].filter(Boolean);
      const fields = holders.flatMap((holder) => Object.keys(holder).map((key) => [holder, key]));
      const [holder, key] = fields[place % fields.length];
      holder[key] = value;
      return JSON.stringify(record);
    });
  const garbled = fc
    .tuple(fc.nat(SNAP.length), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(([place, cut, text]) => SNAP.slice(0, place) + text + SNAP.slice(place + cut));
  fc.assert(
    fc.property(fc.oneof(changed, garbled, fc.json(), fc.string({ unit: 'binary' })), (json) => {
      const error = errorOf(() => readRecord(json));
      if (error) expect([error.name, error.message]).toEqual(['Error', expect.stringMatching(ONE_LINE)]);
      else expect(transcript(readRecord(json)).replaceAll('\n', ' ')).toMatch(ONE_LINE);
    }),
    { numRuns: 1500 },
  );
});
