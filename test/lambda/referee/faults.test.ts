import { describe, expect, test } from 'vitest';
import { buttonId, gameOf, roundOf, showsMatch } from '../../../simulation/screen.ts';
import { calm, discordError } from '../../../simulation/weather.ts';
import {
  BOB,
  EVERY_ROUND,
  HERE,
  MATCH_IN_ROUND_3,
  MINUTE,
  openTable,
  privateText,
  SUE,
  ZED,
} from '../../support/table.ts';

function failing(service, fate) {
  return { ...calm(), fate: (called) => ({ ...calm().fate(called), ...(called === service && fate) }) };
}

function discordCalls(table) {
  const calls = [];
  table.world.on('discord', (call) => calls.push(call));
  return calls;
}

describe('storage', () => {
  test.each(['race', 'watch'])(
    "at 4 s a call, a %s start is answered in time and the host's retry works",
    async (mode) => {
      const table = await openTable();
      table.world.weather = failing('storage', { thereMs: 4000 });
      const slow = await table.type(BOB, 'snap start', { mode });
      expect(slow.tookMs).toBeLessThan(3000);
      expect(privateText(slow)).toMatch('try again');
      table.world.weather = calm();
      await table.type(BOB, 'snap start', { mode });
      await table.until('Round 1/');
    },
  );

  test.each([0, 1, 2])(
    'a start whose storage call %i lands late leaves no ghost in the way',
    async (slowCall) => {
      const table = await openTable();
      let calls = 0;
      table.world.weather.fate = (service) => ({
        thereMs: 5,
        backMs: service === 'storage' && calls++ === slowCall ? 4000 : 5,
      });
      expect(privateText(await table.type(BOB, 'snap start'))).toMatch('try again');
      await table.clock.run(2000);
      await table.type(SUE, 'snap start');
      expect(table.text()).toMatch('**Sue** · host');
    },
  );

  test('after 150 s down, every game goes on', async () => {
    const table = await openTable();
    const boards = [await table.startSnap([BOB, SUE], { ...EVERY_ROUND, rounds: 12 })];
    boards.push((await table.type(BOB, 'war', { opponent: table.discord.bot })).message);
    await table.clock.run(10_000);
    table.world.weather = failing('storage', { fault: 'refused' });
    expect(privateText(await table.press(BOB, 'Snap!', table.current(boards[0])))).toMatch('try again');
    await table.clock.run(150_000);
    table.world.weather = calm();
    await table.untilQuiet();
    expect(boards.map((board) => table.current(board).embeds[0].title)).toEqual(['Game over', 'Game over']);
  });
});

describe('crashes', () => {
  // A world freezes whatever a handler leaves running, and reports it when the test ends.
  test('the first flip appears though all work stops when a handler returns', async () => {
    const table = await openTable();
    await table.startSnap([BOB], EVERY_ROUND);
    await table.until('Round 1/', 4000);
  });

  const crashes = [true, false].flatMap((editedTimestamps) =>
    [0, 1, 2, 3].flatMap((call) =>
      ['crash before', 'crash after', 'reply lost'].map((fault) => ({ editedTimestamps, call, fault })),
    ),
  );
  test.each(crashes)(
    'a first press survives $fault in call $call, edit times $editedTimestamps',
    async ({ editedTimestamps, call, fault }) => {
      const table = await openTable({ editedTimestamps });
      table.world.newSeed = () => MATCH_IN_ROUND_3;
      await table.startSnap([BOB, SUE]);
      await table.until('Round 2/');
      await table.clock.run(1000);
      let calls = 0;
      table.world.weather.fate = (service) => ({
        ...calm().fate(service),
        fault: calls++ === call ? fault : undefined,
      });
      await table.until('Round 3/');
      expect(showsMatch(table.board())).toBe(true);
      await table.clock.run(600);
      await table.press(SUE, 'Snap!');
      await table.clock.run(100);
      await table.press(BOB, 'Snap!');
      await table.nextFrame();
      expect(table.title()).toBe('Sue snaps!');
    },
  );

  test('a press that is stored while the dealer reads the game is not passed over', async () => {
    const table = await openTable();
    table.world.newSeed = () => MATCH_IN_ROUND_3;
    await table.startSnap([BOB, SUE]);
    await table.until('Round 2/');
    await table.clock.run(1000);
    table.world.weather = failing('discord', { fault: 'reply lost' });
    await table.until('Round 3/');
    await table.clock.run(1000);
    table.world.weather = failing('storage', { backMs: 2500 });
    await table.clock.run(1500);
    table.world.weather = calm();
    await table.press(SUE, 'Snap!');
    await table.nextFrame();
    expect(table.title()).toBe('Sue snaps!');
  });

  test('a dealer whose save was slow leaves the edit to the next, which could otherwise be overwritten', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], EVERY_ROUND);
    await table.until('Round 1/');
    await table.clock.run(1000);
    let storageCalls = 0;
    table.world.weather.fate = (service) =>
      service === 'storage' && storageCalls++ === 1 ? { thereMs: 5, backMs: 3600 } : calm().fate(service);
    await table.until(() => storageCalls === 2);
    const calls = discordCalls(table);
    await table.clock.run(7900);
    expect(calls).toEqual([]);
    await table.until('Round 2/', 3000);
  });

  test('a reaction time that had to be guessed sets no record', async () => {
    const table = await openTable({ editedTimestamps: false });
    table.world.newSeed = () => MATCH_IN_ROUND_3;
    await table.startSnap([BOB, SUE], { rounds: 3 });
    await table.until('Round 3/');
    table.world.weather = failing('queue', { fault: 'crash before' });
    await table.clock.run(7000);
    table.world.weather = calm();
    await table.press(SUE, 'Snap!');
    await table.untilQuiet();
    expect(table.text()).not.toMatch('Fastest');
    expect(await table.world.stores.records.loadStats(SUE.id, HERE.guild)).toMatchObject({
      totals: { snap: { snaps: 1, bestMs: null } },
    });
  });

  test('a press on a match whose time must be guessed still counts when the host then resigns', async () => {
    const table = await openTable({ editedTimestamps: false });
    table.world.newSeed = () => MATCH_IN_ROUND_3;
    await table.startSnap([BOB, SUE]);
    await table.until('Round 2/');
    await table.clock.run(1000);
    table.world.weather = failing('discord', { fault: 'reply lost' });
    await table.until('Round 3/');
    await table.clock.run(600);
    table.world.weather = calm();
    await table.press(SUE, 'Snap!');
    await table.clock.run(3000);
    await table.type(BOB, 'snap stop');
    await table.untilQuiet();
    expect((await table.world.stores.records.loadStats(SUE.id, HERE.guild)).totals.snap.snaps).toBe(1);
  });

  test('a game whose ticks are lost goes on at a press, and gives way without one', async () => {
    const table = await openTable();
    async function loseTicks() {
      table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
      await table.untilQuiet();
      table.world.weather = calm();
    }
    await table.startSnap([BOB, SUE], EVERY_ROUND);
    await table.until('Round 2/');
    await loseTicks();
    await table.clock.run(20 * MINUTE);
    await table.press(BOB, 'Snap!');
    await table.until('Round 6/', MINUTE);
    await loseTicks();
    expect(privateText(await table.type(ZED, 'snap start'))).toMatch('already has a game');
    await table.clock.run(MINUTE - 5000);
    await table.type(ZED, 'snap start');
    expect(table.text()).toMatch('**Zed** · host');
  });

  test.each([
    ['snap start', {}],
    ['war', { opponent: ZED }],
  ])('an ignored /%s whose tick is lost lets the next one start', async (line, given) => {
    const table = await openTable();
    table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
    await table.type(BOB, line, given);
    await table.clock.run(MINUTE);
    expect((await table.type(SUE, line, given)).message.embeds[0].description).toMatch('Sue');
  });
});

describe('repeats', () => {
  test('every interaction and tick coming three times changes nothing twice', async () => {
    const table = await openTable();
    table.world.weather.deliveries = () => [0, 1, 9000];
    await table.type(BOB, 'snap start', { players: 3, rounds: 30, bots: 'easy' });
    await table.press(ZED, 'Join');
    await table.press(ZED, 'Leave');
    await table.press(SUE, 'Join');
    await table.clock.run(10_000);
    await table.press(BOB, 'Start');
    await table.winMatch(SUE, 300);
    await table.untilQuiet();
    expect(table.text()).not.toMatch('Zed');
    expect(table.witness.games.size).toBe(1);
    expect((await table.type(SUE, 'snap stats')).message.embeds[0].fields[0].value).toMatch(
      /Games: \*\*1[\s\S]*Snaps: \*\*1/,
    );
  });

  test.each(['stop', 'board'])('a repeated %s spares the next game', async (command) => {
    const table = await openTable();
    await table.type(BOB, 'snap start');
    table.world.weather.deliveries = () => [0, 5000];
    await table.type(BOB, `snap ${command}`);
    const { message } = await table.type(BOB, 'snap start');
    await table.until('Round 1/');
    expect(table.board().id).toBe(message.id);
  });

  test('ten people pressing 20 times each in 5 s are all answered, and one wins', async () => {
    const table = await openTable();
    const people = Array.from({ length: 10 }, (_, n) => ({ id: `${n + 1}`, name: `P${n + 1}` }));
    await table.startSnap(people.slice(0, 7), { players: 7, pace: 'relaxed' });
    await table.untilFlip(true);
    const board = table.board();
    const presses = people.flatMap((person, n) =>
      Array.from({ length: 20 }, async (_, press) => {
        await table.clock.sleep(200 + 60 * n + 220 * press);
        return (await table.discord.press(person, board.id, buttonId(board, 'Snap!'))).type;
      }),
    );
    expect(await table.clock.finish(Promise.all(presses))).toEqual([
      ...Array(140).fill(6),
      ...Array(60).fill(4),
    ]);
    await table.nextFrame();
    expect(table.title()).toBe('P1 snaps!');
  });
});

describe('Discord', () => {
  test.each([
    [-5000, true],
    [-1500, true],
    [1500, true],
    [5000, true],
    [700, false],
    [5000, false],
  ])(
    'with its clock %i ms ahead and edit times %s, a press is timed rightly',
    async (skewMs, editedTimestamps) => {
      const table = await openTable({ skewMs, editedTimestamps });
      await table.startSnap([BOB, SUE]);
      await table.winMatch(SUE, 600);
      expect(table.text()).toMatch(/Sue.*\(0\.(5[5-9]|60)s\)/);
    },
  );

  test('a token that is unknown for 10 s is tried a few times, and no round is scored unseen', async () => {
    const table = await openTable();
    const knownAt = table.clock.now() + 10_000;
    table.world.weather.interfere = () =>
      table.clock.now() < knownAt ? discordError(404, 10015) : undefined;
    const calls = discordCalls(table);
    await table.type(BOB, 'snap start', { mode: 'watch' });
    await table.nextFrame();
    expect(table.title()).toBe('Round 1/40');
    expect(calls.filter(({ status }) => status === 404)).toHaveLength(3);
  });

  test('a token that never works is tried four times, and a press brings another', async () => {
    const table = await openTable();
    table.world.weather.interfere = () => discordError(404, 10015);
    const calls = discordCalls(table);
    await table.type(BOB, 'snap start');
    await table.untilQuiet();
    expect(calls).toHaveLength(4);
    table.world.weather.interfere = ({ token }) =>
      token === calls[0].token ? discordError(404, 10015) : undefined;
    await table.press(BOB, 'Start');
    await table.until('Round 1/', 5000);
  });

  test('a press that was told to try again does not become the board', async () => {
    const table = await openTable();
    const board = await table.startSnap([BOB, SUE], EVERY_ROUND);
    await table.clock.run(4 * MINUTE);
    await table.winMatch(BOB);
    await table.until(
      () => table.clock.now() > Date.parse(board.timestamp) + 6 * MINUTE && roundOf(table.board()),
    );
    await table.clock.run(100);
    table.world.weather = failing('storage', { backMs: 2100 });
    const pressed = table.press(BOB, 'Snap!');
    table.clock.after(1, () => Object.assign(table.world, { weather: calm() }));
    const told = await pressed;
    expect(privateText(told)).toMatch('try again');
    const seen = new Set();
    table.discord.onChange((message) => message.id === board.id && seen.add(roundOf(message)));
    const { played } = (await table.game()).state.play;
    await table.until(`Round ${played + 12}/`);
    for (let round = played + 2; round <= played + 12; round++) expect(seen).toContain(round);
    expect(table.current(told.message).embeds).toEqual([]);
  });

  test("a press's token that never works gives way to the one that did", async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE]);
    await table.clock.run(4 * MINUTE);
    await table.winMatch(BOB);
    await table.clock.run(2 * MINUTE);
    const working = (await table.game()).delivery.tokens[0].value;
    const calls = discordCalls(table);
    table.world.weather.interfere = ({ token }) => {
      if (calls.length === 0) return Response.json({ retry_after: 15 }, { status: 429 });
      return token === working ? undefined : discordError(404, 10015);
    };
    await table.until(() => calls.length > 0);
    await table.clock.run(1000);
    await table.press(BOB, 'Snap!');
    await table.clock.run(MINUTE);
    expect(calls.filter(({ status }) => status === 404)).toHaveLength(1);
    expect(calls.at(-1)).toMatchObject({ status: 200, token: working });
  });

  test("an hour's rate limit does not hold the channel", async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE]);
    table.world.weather.interfere = () => Response.json({ retry_after: 3600 }, { status: 429 });
    await table.clock.run(10_000);
    expect((await table.type(ZED, 'snap start')).message.privateTo).toBeUndefined();
  });

  test('with presses, a game runs for 40 minutes on fresh tokens', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], { mode: 'classic', pace: 'relaxed' });
    const calls = discordCalls(table);
    for (let minutes = 0; minutes < 40; minutes += 2) {
      await table.untilFlip(false);
      await table.press(BOB, 'Snap!');
      await table.clock.run(2 * MINUTE);
    }
    expect(calls.filter(({ status, view }) => status !== 200 || view?.embeds[0].title === 'Paused')).toEqual(
      [],
    );
    expect(new Set(calls.map(({ token }) => token)).size).toBeGreaterThan(3);
  });

  test('without presses, a watched game pauses before each token expires, and Resume ends the pause', async () => {
    const table = await openTable();
    table.world.newSeed = () => 'a long game 8';
    await table.type(BOB, 'snap start', { mode: 'watch', players: 2, rounds: 1000, pace: 'relaxed' });
    for (let pauses = 0; pauses < 3; pauses++) {
      await table.clock.run(13 * MINUTE);
      expect(table.title()).not.toBe('Paused');
      await table.until('Paused', 2 * MINUTE);
      await table.press(BOB, 'Resume');
    }
    await table.until('Round');
  });

  test.each([
    ['that names its wait', () => Response.json({ retry_after: 7.5 }, { status: 429 }), [8, 8, 8]],
    [
      'with only a header',
      () => new Response('', { status: 429, headers: { 'retry-after': '5' } }),
      [5, 5, 5],
    ],
    ['from Cloudflare', () => new Response('<html>', { status: 429 }), [2, 4, 8, 16]],
  ])('a 429 %s is waited out', async (_, answer, waits) => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], EVERY_ROUND);
    await table.until('Round 1/');
    await table.clock.run(100);
    const calls = discordCalls(table);
    table.world.weather.interfere = () => (calls.length < waits.length ? answer() : undefined);
    await table.until('Round 2/');
    expect(waits.map((_, n) => Math.floor((calls[n + 1].sentAt - calls[n].sentAt) / 1000))).toEqual(waits);
  });

  test('while edits fail the game waits, and after eight it stops calling until a press', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], EVERY_ROUND);
    await table.until('Round 1/');
    await table.clock.run(100);
    const calls = discordCalls(table);
    table.world.weather.interfere = ({ method }) => (method === 'PATCH' ? discordError(500, 0) : undefined);
    await table.untilQuiet();
    expect(calls.filter(({ status }) => status === 500)).toHaveLength(8);
    table.world.weather = calm();
    await table.press(BOB, 'Snap!');
    await table.nextFrame();
    expect(table.title()).toBe('Round 2/1000');
  });

  test('a lobby that is stopped while edits fail is not kept', async () => {
    const table = await openTable();
    await table.type(BOB, 'snap start');
    table.world.weather.interfere = ({ method }) => (method === 'PATCH' ? discordError(500, 0) : undefined);
    await table.type(BOB, 'snap stop');
    await table.untilQuiet();
    expect(await table.game()).toBeNull();
  });

  test('a deleted board ends its game and frees the channel', async () => {
    const table = await openTable();
    const board = await table.startSnap([BOB, SUE], EVERY_ROUND);
    await table.until('Round 1/');
    table.discord.deleteMessage(board.id);
    await table.clock.run(5000);
    expect(await table.world.stores.games.load(gameOf(board))).toBeNull();
    expect((await table.type(ZED, 'snap start')).message.privateTo).toBeUndefined();
  });
});
