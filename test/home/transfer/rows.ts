import { readFileSync } from 'node:fs';
import { expiry, pack } from '../../../lambda/store/items.ts';

const format = { N: '1' };
const fixture = readFileSync(new URL('../../lambda/store/fixtures/format-1.json', import.meta.url), 'utf8');

/** A table in mid-play, as the first release wrote it. */
export const RELEASED_ITEMS = JSON.parse(fixture, (key, value) =>
  key === 'B' ? new Uint8Array(Buffer.from(value, 'base64')) : value,
).items;
export const RELEASED_RECORDS = RELEASED_ITEMS.filter(({ pk }) => /^(replay|player)#/.test(pk.S)).sort(
  (a, b) => `${a.pk.S} ${a.sk.S}`.localeCompare(`${b.pk.S} ${b.sk.S}`),
);

export function stats(name, forgottenAt = 0, user = '1') {
  const totals = { games: 1, wins: 1, rankedWins: 1, snaps: 0, wrongShouts: 0, totalMs: 0 };
  const state = {
    user,
    scope: '9',
    name,
    forgottenAt,
    recent: [],
    bestMs: null,
    ...totals,
    warsWon: 0,
    warsLost: 0,
    warsDrawn: 0,
  };
  return {
    ...{ pk: { S: `player#${user}` }, sk: { S: 'stats#9' }, format, rev: { N: '1' } },
    state: { B: new Uint8Array(pack(state)) },
    ...(name === null
      ? { expires: { N: String(expiry(forgottenAt, 40)) } }
      : { scope: { S: '9' }, name: { S: name }, rankedWins: { N: '1' } }),
  };
}

export function list(name) {
  const listed = { scope: { S: '9#speed' }, name: { S: name }, bestMs: { N: '400' } };
  return { pk: { S: 'player#1' }, sk: { S: 'list#9#speed' }, format, rev: { N: '1' }, ...listed };
}

export function mark(at) {
  return {
    pk: { S: 'player#1' },
    sk: { S: 'forgotten' },
    format,
    at: { N: String(at) },
    expires: { N: String(expiry(at, 40)) },
  };
}

export function season(at) {
  return { pk: { S: 'server#9' }, sk: { S: 'season' }, format, at: { N: String(at) } };
}
