import { expect, test } from 'vitest';
import { endParty, partyFlip, partyOptions, pointsFor, replayParty } from '../../../core/games/party.ts';
import { recordFormat } from '../../../core/games/record.ts';
import { readRecord } from '../../../core/games/record-reader.ts';
import { standingsOf, verdictOf } from '../../../core/games/standings.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { fixture } from '../helpers.ts';

const PARTY = JSON.parse(`${fixture('party-record.json')}`);
const read = (changes) => readRecord(JSON.stringify({ ...PARTY, ...changes }));

test('a party has 40 rounds at the normal pace', () => {
  expect(partyOptions({ pace: undefined })).toEqual({ rounds: 40, pace: 'normal' });
});

test('each round is four different cards from a fresh shuffle, and a third are matches', () => {
  const flips = Array.from({ length: 3000 }, (_, round) => partyFlip('fresh', round + 1));
  const ranks = ({ cards }) => new Set(cards.map((code) => code.slice(0, -1))).size;
  expect(flips.every((flip) => new Set(flip.cards).size === 4 && flip.match === ranks(flip) < 4)).toBe(true);
  expect(Math.abs(flips.filter((flip) => flip.match).length / 3000 - 0.324)).toBeLessThan(0.025);
  expect(flips[7]).toEqual(partyFlip('fresh', 8));
});

test.each([
  [true, 150, 'normal', 100],
  [true, 500, 'normal', 100],
  [true, 1750, 'normal', 75],
  [true, 3000, 'normal', 50],
  [true, 2000, 'fast', 50],
  [true, 3250, 'relaxed', 75],
  [false, 150, 'normal', -100],
  [false, 3000, 'normal', -100],
])('with match %s, a shout at %d ms at a %s pace scores %d', (match, ms, pace, points) => {
  expect(pointsFor(match, ms, pace)).toBe(points);
});

test.each([
  [undefined, '1:1 3:1 2:3 0:4'],
  [1, '3:1 2:2 0:3 1:4'],
])('equal points share a place, with %s resigned', (resigned, places) => {
  const standings = standingsOf([-100, 90, 0, 90], resigned);
  expect(standings.map(({ seat, place }) => `${seat}:${place}`).join(' ')).toBe(places);
});

test.each([
  [[90, 90, 0], undefined, [0, 1]],
  [[900, -100], 0, [1]],
  [[900], 0, []],
  [[], undefined, []],
])('of %j with %s resigned, %j win', (totals, resigned, winners) => {
  expect(endParty({ options: partyOptions({}), played: 3, resigned }, totals)).toMatchObject({
    reason: 'stopped',
    winners,
  });
});

test.each([
  [{ reason: 'rounds', winners: [1] }, 2, { kind: 'win', leaders: [1], winner: 1 }],
  [{ reason: 'rounds', winners: [0, 1] }, 2, { kind: 'tie', leaders: [0, 1], winner: null }],
  [{ reason: 'stopped', winners: [1], resigned: 0 }, 2, { kind: 'win', leaders: [1], winner: 1 }],
  [{ reason: 'stopped', winners: [1] }, 2, { kind: 'void', leaders: [1], winner: null }],
  [{ reason: 'stopped', winners: [0] }, 1, { kind: 'void', leaders: [], winner: null }],
  [{ reason: 'rounds', winners: [0] }, 1, { kind: 'alone', leaders: [], winner: null }],
])('the end %j among %d has the verdict %j', (end, seats, verdict) => {
  expect(verdictOf(end, seats)).toEqual(verdict);
});

test("a party's record opens as the same game", async () => {
  expect(read({})).toEqual(PARTY);
  expect([...replayParty(PARTY)].at(-1).reason).toBe('rounds');
  await expect(transcript(read({}))).toMatchFileSnapshot('../golden/party-record.txt');
});

const SOLO = { people: 1, names: ['Ann'], shouts: [{ round: 3, seat: 0, ms: 400 }] };

test.each([
  [{ people: 0, names: [], shouts: [] }, 'Nobody played.'],
  [{ played: 1, shouts: [], resigned: 0 }, 'Game over after 1 round: Ann resigned.'],
  [{ shouts: [] }, 'Ann, Bo and Cy tie with 0 points each.'],
  [{ played: 1, shouts: [] }, '\nAnn, Bo and Cy were level with 0 points each. The game does not count.\n'],
  [{ played: 5 }, '\nAnn was ahead with 178 points. The game does not count.\n'],
  [{ played: 5, resigned: 0 }, '\nBo wins with 100 points!\n'],
  [{ ...SOLO }, '\nAnn played alone, and scored 100 points.\n'],
  [{ ...SOLO, played: 3, resigned: 0 }, '\nAnn played alone, and scored 100 points.\n'],
  [{ ...SOLO, played: 3 }, 'Ann\nThe game does not count.\n'],
])('a party with %o says "%s"', (changes, line) => {
  expect(transcript(read(changes))).toContain(line);
});

test.each([
  [{ format: 1 }, 'format must be 2'],
  [{ seed: 'other' }, 'does not fit the fingerprint'],
  [{ people: 201 }, 'people must be a whole number from 0 to 200'],
  [{ people: 4 }, 'names must have one for each of the 4 seats'],
  [{ options: { rounds: 101, pace: 'fast' } }, 'options.rounds must be a whole number from 1 to 100'],
  [{ played: 7 }, 'the game ended after 6 rounds, not 7'],
  [{ played: 1 }, 'impossible shout'],
  [{ resigned: 3 }, 'no person has that seat'],
  [{ shouts: [{ round: 1, seat: 3, ms: 500 }] }, 'impossible shout'],
  [{ shouts: [{ round: 1, seat: 0, ms: 149 }] }, 'impossible shout'],
  [{ shouts: [{ round: 1, seat: 0, ms: 3001 }] }, 'impossible shout'],
  [{ shouts: [PARTY.shouts[0], PARTY.shouts[0]] }, 'impossible shout'],
])('refuses a party with %o', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});

test.each([
  [{ game: 'war' }, 1],
  [{ game: 'snap', options: {} }, 1],
  [{ game: 'snap', options: { rules: 2 } }, 2],
  [{ game: 'snap', options: {}, resigned: 0 }, 2],
  [{ game: 'party', options: {} }, 2],
])('%o needs format %d', (record, format) => {
  expect(recordFormat(record)).toBe(format);
});
