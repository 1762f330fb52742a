import { expect, test } from 'vitest';
import { AS_MANAGER } from '../../../standin/interaction-payload.ts';
import { BOB, openTable, ZED } from '../../support/table.ts';

const ADMIN = { ...ZED, permissions: AS_MANAGER };
const GAMES = [
  ['snap start', { rounds: 1 }],
  ['snap party', { rounds: 3 }],
];

/** Plays a game to its end, changes the server's pace, and returns the pace of the rematch. */
async function rematchAt(table, pace, beforeRematch = async (_id) => {}) {
  const { id, kind } = await table.game();
  if (kind.name === 'snap') await table.press(BOB, 'Start');
  const ended = await table.untilOver();
  await beforeRematch(id);
  await table.type(ADMIN, 'snap settings', { pace });
  await table.press(BOB, 'Rematch', ended);
  const { state } = await table.game();
  return (state.play ?? state).options.pace;
}

test.each(
  GAMES.flatMap((game) => [
    [...game, 'relaxed', undefined, ['fast', 'normal']],
    [...game, 'default', undefined, ['fast', 'normal']],
    [...game, 'relaxed', 'relaxed', ['relaxed', 'relaxed']],
    [...game, 'default', 'normal', ['normal', 'normal']],
  ]),
)(
  '/%s %j at the server’s pace %s and the host’s %s has rematches at %j',
  async (line, given, server, pace, paces) => {
    const table = await openTable();
    await table.type(ADMIN, 'snap settings', { pace: server });
    await table.type(BOB, line, { ...given, ...(pace && { pace }) });
    expect([await rematchAt(table, 'fast'), await rematchAt(table, 'default')]).toEqual(paces);
  },
);

test.each(
  GAMES.flatMap((game) => [
    [...game, 'fast', 'fast'],
    [...game, 'default', 'relaxed'],
  ]),
)(
  'a relaxed /%s %j that does not say who chose, where the pace is now %s, goes on %s',
  async (line, given, server, pace) => {
    const table = await openTable();
    const { records } = table.world.stores;
    await table.type(BOB, line, { ...given, pace: 'relaxed' });
    async function asReleased(id) {
      const replay = await records.loadReplay(id);
      await records.saveReplay({ ...replay, script: { ...replay.script, ownPace: undefined } });
    }
    expect(await rematchAt(table, server, asReleased)).toBe(pace);
  },
);
