import { describe, expect, test } from 'vitest';
import { titleOf } from '../../../simulation/screen.ts';
import { calm, discordError } from '../../../simulation/weather.ts';
import { asMemberWithout } from '../../../standin/interaction-payload.ts';
import { BOB, HERE, labelsOf, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const refuseCalls = (table) => {
  table.world.weather.interfere = () => discordError(500, 0);
};
const onFinalFrame = (table, answer) => {
  table.world.weather.interfere = ({ view }) =>
    view && titleOf(view) === 'Game over' ? answer() : undefined;
};

test.each([
  [BOB, 'Join'],
  [BOB, 'Start'],
  [ZED, 'Leave'],
  [ZED, 'Cancel'],
])('a lobby that started while Discord was down is revived by %j pressing %s', async (person, label) => {
  const table = await openTable();
  await table.type(BOB, 'snap start');
  await table.clock.run(40_000);
  refuseCalls(table);
  await table.clock.run(MINUTE);
  table.world.weather = calm();
  await table.untilQuiet();
  expect(table.title()).toMatch('who’s in');
  expect((await table.press(person, label)).type).toBe(6);
  await table.until('Round', 10_000);
});

describe.each([
  ['fails', () => discordError(500, 0)],
  ['is never shown', () => 'unseen'],
])('when the last edit %s', (_, answer) => {
  test.each([
    [
      'Snap!',
      (table) => table.startSnap([BOB, SUE], { players: 4, rounds: 3 }),
      /The rounds ran out after 3/,
    ],
    ['Skip to end', (table) => table.type(BOB, 'war', { opponent: table.discord.bot }), / wins!/],
  ])("anyone's press on %s draws the result", async (label, begin, result) => {
    const table = await openTable();
    onFinalFrame(table, answer);
    await begin(table);
    await table.untilQuiet();
    await table.press({ ...ZED, locale: 'fr' }, label);
    expect([table.title(), labelsOf(table.board()).slice(0, 3)]).toEqual([
      'Game over',
      ['Rematch', 'Replay', 'Transcript'],
    ]);
    expect(table.text()).toMatch(result);
    expect(table.text()).toMatch('Bob');
  });
});

test('a press on a game that left no replay closes its board', async () => {
  const table = await openTable();
  await table.type(BOB, 'war', { opponent: SUE });
  await table.clock.run(MINUTE);
  refuseCalls(table);
  await table.untilQuiet();
  await table.press(SUE, 'Accept');
  expect([table.title(), labelsOf(table.board())]).toEqual(['Game closed', []]);
});

test('a board that could not be retired says where the game went, and a shout on it is not judged', async () => {
  const table = await openTable();
  const old = await table.startSnap([BOB, SUE], { players: 4 });
  await table.until('Round 1/');
  table.world.weather.interfere = ({ view }) =>
    view?.content.includes('moved') ? discordError(500, 0) : undefined;
  const { message: moved } = await table.type(BOB, 'snap board');
  await table.clock.run(10_000);
  await table.press(SUE, 'Snap!', table.current(old));
  expect(table.current(old)).toMatchObject({ content: expect.stringContaining(moved.id), components: [] });
  expect((await table.game()).presses.times[SUE.id]).toEqual([]);
});

test("/snap shout 20 minutes into a pause says to press Resume, in the board's language", async () => {
  const table = await openTable({ place: { ...HERE, locale: 'de' } });
  await table.type(BOB, 'snap start', { players: 2, rounds: 1000 });
  await table.press(SUE, 'Mitspielen');
  await table.until('Pausiert');
  await table.clock.run(20 * MINUTE);
  expect(privateText(await table.type(BOB, 'snap shout'))).toMatch(
    new RegExp(`press \\*\\*Fortsetzen\\*\\* on the board: .*/${table.board().id}$`),
  );
  await table.press(BOB, 'Fortsetzen');
  await table.until('Runde', 5000);
});

test.each([
  ['snap start', { players: 4 }, 'Round 1/'],
  ['snap start', { mode: 'watch' }, 'Get ready'],
])("the cards of /%s %j come back after a moderator's Remove Embeds", async (line, given, title) => {
  const table = await openTable();
  const { message } = await table.type(BOB, line, given);
  await table.until(title);
  table.discord.removeEmbeds(message.id);
  await table.clock.run(4500);
  expect(table.current(message)).toMatchObject({ flags: 0, embeds: [{ description: expect.any(String) }] });
});

test('when AutoMod refuses a name, play goes on with seat labels for everyone, to the end', async () => {
  const table = await openTable();
  table.discord.autoMod.words.add('Sue');
  await table.startSnap([BOB, SUE], { players: 4, rounds: 3 });
  await table.until('Round 1/', 15_000);
  expect(table.text()).toMatch(/Player 1.*\n.*Player 2/);
  const round = table.board();
  onFinalFrame(table, () => 'unseen');
  await table.untilQuiet();
  await table.press(BOB, 'Snap!', round);
  expect([table.title(), table.text()]).toEqual(['Game over', expect.stringMatching('Player 2')]);
});

describe('a reply that Discord would make private', () => {
  test.each([
    ['SEND_MESSAGES', {}, 'Send Messages permission'],
    ['SEND_IN_THREADS', { isThread: true }, 'Send Messages in Threads'],
    ['EMBED_LINKS', {}, 'Embed Links'],
  ])('is refused for want of %s', async (missing, where, why) => {
    const table = await openTable({ place: { ...HERE, ...where, userInstall: true } });
    const person = { ...BOB, permissions: asMemberWithout(missing) };
    expect(privateText(await table.type(person, 'snap start'))).toMatch(why);
    expect(table.witness.games.size).toBe(0);
  });

  test.each([false, true])(
    'says so where it could not be foreseen (pressed at once: %s)',
    async (presses) => {
      const table = await openTable({ place: { ...HERE, forcesPrivate: true } });
      const { id, message } = await table.type(BOB, 'snap start');
      if (presses) await table.press(BOB, 'Start', message);
      await table.clock.run(5000);
      expect(table.current(message)).toMatchObject({
        content: expect.stringMatching('you alone'),
        components: [],
      });
      expect(await table.world.stores.games.load(id)).toBeNull();
    },
  );

  test('does not become the board', async () => {
    const table = await openTable();
    const board = await table.startSnap([BOB, SUE], { players: 4 });
    const { message } = await table.type(BOB, 'snap board', {}, { ...HERE, forcesPrivate: true });
    await table.until('Round 3/');
    expect([table.board().id, table.current(message).content]).toEqual([
      board.id,
      expect.stringMatching('you alone'),
    ]);
  });
});

describe('a match that showed while the bot was away', () => {
  async function interrupted(outage) {
    const table = await openTable();
    await table.startSnap([BOB], { players: 4, bots: 'hard' });
    await table.untilFlip(true);
    const [title, cards] = [table.title(), table.text()];
    await outage(table);
    table.world.weather = calm();
    await table.nextFrame();
    expect(table.title()).toBe('Get ready');
    await table.nextFrame();
    expect([table.title(), table.text()]).toEqual([title, cards]);
    return table;
  }

  async function restart(table) {
    const { id, claim } = await table.game();
    table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
    await table.clock.run(15_000);
    const tick = { format: 1, game: id, turn: claim, dueAt: 0 };
    table.clock.after(1, () => table.world.receive(JSON.stringify(tick)));
  }

  async function storageDown(table) {
    table.world.weather.fate = (service) => ({
      ...calm().fate(service),
      fault: service === 'storage' && 'refused',
    });
    await table.clock.run(20_000);
  }

  test.each([restart, storageDown])('is shown again after %o, and sets no record', async (outage) => {
    const table = await interrupted(outage);
    await table.clock.run(300);
    await table.press(BOB, 'Snap!');
    await table.nextFrame();
    expect(table.title()).toBe('Bob snaps!');
    await table.type(BOB, 'snap stop');
    await table.untilQuiet();
    expect(table.text()).not.toMatch('Fastest snap: Bob');
  });

  test('is shown again only once', async () => {
    const table = await interrupted(restart);
    await restart(table);
    table.world.weather = calm();
    await table.nextFrame();
    expect(table.title()).toMatch(/snaps!|Dead heat|missed/);
  });
});

test.each([
  [3600, 'sleeps until a press'],
  [300, 'goes on by itself'],
])('after a 429 that names %i s, an earlier press is told when, and the game %s', async (seconds, then) => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], { players: 4 });
  await table.until('Round 1/');
  await table.clock.run(100);
  const calls = [];
  table.world.on('discord', (call) => calls.push(call));
  table.world.weather.interfere = () =>
    calls.length ? undefined : Response.json({ retry_after: seconds }, { status: 429 });
  await table.clock.run(MINUTE);
  for (const told of [
    await table.press(BOB, 'Snap!'),
    await table.type(BOB, 'snap shout'),
    await table.type(BOB, 'snap board'),
  ]) {
    const when = Number(/<t:(\d+):R>$/.exec(privateText(told))[1]);
    expect(when - calls[0].sentAt / 1000 - seconds).toSatisfy((off) => off >= 0 && off < 2);
  }
  expect(table.clock.isIdle).toBe(then === 'sleeps until a press');
  await table.clock.run(calls[0].sentAt + seconds * 1000 - table.clock.now());
  expect(calls).toHaveLength(1);
  if (table.clock.isIdle) await table.press(BOB, 'Snap!');
  await table.until(() => calls.some(({ method, status }) => method === 'PATCH' && status === 200), 10_000);
});

test('a refused payload is logged with its faulty fields, and nothing that they hold', async () => {
  const table = await openTable();
  const logged = [];
  table.world.on('log', (line) => logged.push(line));
  const errors = {
    embeds: { 0: { title: { _errors: [{ code: 'TOO_LONG', message: 'Bob is too long' }] } } },
  };
  table.world.weather.interfere = () => Response.json({ code: 50035, errors }, { status: 400 });
  await table.type(BOB, 'snap start');
  await table.clock.run(4000);
  expect(logged).toEqual([expect.stringContaining('"code":50035,"fields":["embeds.0.title"]}')]);
});

test.each([3600, 300])(
  'a game that is stopped during a 429 of %i s counts at once, and a press shows it',
  async (seconds) => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], { players: 4 });
    await table.until('Round 3/');
    table.world.weather.interfere = () => Response.json({ retry_after: seconds }, { status: 429 });
    await table.clock.run(10_000);
    await table.type(BOB, 'snap stop');
    await table.clock.run(4000);
    await table.press(SUE, 'Snap!');
    expect(table.text()).toMatch('Bob resigned');
  },
);

test('a name that AutoMod first refuses on the final frame is left out when a press draws that frame', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], { players: 4, rounds: 1 });
  await table.until('Round 1/');
  let finals = 0;
  onFinalFrame(table, () => (finals++ === 0 ? discordError(400, 200000) : 'unseen'));
  await table.untilQuiet();
  await table.press(BOB, 'Snap!');
  expect([table.title(), table.text()]).toEqual(['Game over', expect.stringMatching('Player 2')]);
});

test('a refused press that revives an overdue game is told why, in private', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE]);
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [] : [0]);
  await table.clock.run(20 * MINUTE);
  table.world.weather.deliveries = () => [0];
  await table.press(ZED, 'Snap!');
  expect(table.discord.messages(table.place.channel).at(-1)).toMatchObject({
    privateTo: ZED.id,
    content: expect.stringMatching('no seat'),
  });
  await table.until('Round', 20_000);
});
