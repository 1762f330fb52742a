import { readFileSync } from 'node:fs';
import { itemFromJson } from '../../../home/storage/item-json.ts';
import { expiry, pack } from '../../../lambda/store/items.ts';
import { inKeyOrder } from '../laptop.ts';

const format = 1;
const fixture = readFileSync(new URL('../../lambda/store/fixtures/format-1.json', import.meta.url), 'utf8');

/** A table in mid-play, as the first release wrote it. */
export const RELEASED_ITEMS = JSON.parse(fixture).items.map((item) => itemFromJson(JSON.stringify(item)));
export const RELEASED_RECORDS = inKeyOrder(RELEASED_ITEMS.filter(({ pk }) => /^(replay|player)#/.test(pk)));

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
    ...{ pk: `player#${user}`, sk: 'stats#9', format, rev: 1 },
    state: pack(state),
    ...(name === null ? { expires: expiry(forgottenAt, 40) } : { scope: '9', name: name, rankedWins: 1 }),
  };
}

export function list(name) {
  const listed = { scope: '9#speed', name: name, bestMs: 400 };
  return { pk: 'player#1', sk: 'list#9#speed', format, rev: 1, ...listed };
}

export function mark(at) {
  return {
    pk: 'player#1',
    sk: 'forgotten',
    format,
    at: at,
    expires: expiry(at, 40),
  };
}

export function season(at) {
  return { pk: 'server#9', sk: 'season', format, at: at };
}
