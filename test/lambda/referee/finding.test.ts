import { describe, expect, test } from 'vitest';
import { inflate } from '../../../lambda/store/items.ts';
import { buttonId } from '../../../simulation/screen.ts';
import { storedItems } from '../../../simulation/stored.ts';
import { AS_MODERATOR, asMemberWithout } from '../../../standin/interaction-payload.ts';
import { openDaily } from '../../support/daily.ts';
import { BOB, HERE, labelsOf, liveGames, MINUTE, privateText, SUE, ZED } from '../../support/table.ts';
import { begunTactics, DAY, HOUR, openTactics } from '../../support/tactics.ts';

const ELSEWHERE = { ...HERE, channel: '800000000000000002' };
const [KIM, JOE] = ['Kim', 'Joe'].map((name, index) => ({ id: `70000000000000001${index}`, name }));
const MODERATOR = { ...ZED, permissions: AS_MODERATOR };

describe('an open challenge', () => {
  test('seats exactly one of those who accept at once, tells the others, and pings its host once', async () => {
    const table = await openTactics();
    const { message } = await table.type(BOB, 'war');
    expect([table.title(), labelsOf(message)]).toEqual(['Tactics: a challenge', ['Accept', 'Withdraw']]);
    expect(privateText(await table.tap(BOB, 'Accept'))).toMatch('your own challenge');
    await table.clock.run(23 * HOUR);
    const people = [SUE, ZED, KIM, JOE];
    const accept = (person) => table.discord.press(person, message.id, buttonId(message, 'Accept'));
    const answers = await table.clock.finish(Promise.all(people.map(accept)));
    const seated = people[answers.findIndex(({ type }) => type === 7)];
    expect(answers.filter(({ type }) => type !== 7).map(privateText)).toEqual(
      Array(3).fill(expect.stringMatching('Someone else')),
    );
    await table.tap(seated, 5);
    await table.untilQuiet();
    expect(table.pings).toEqual(['Bob']);
    for (const person of people)
      expect(/\[Tactics\]/.test(await table.gamesOf(person))).toBe(person === seated);
    expect((await table.challenge(BOB, seated)).message.embeds[0].title).toBe('Round 1/9');
    const other = people.find((person) => person !== seated);
    expect((await table.challenge(BOB, other)).message.embeds[0].title).toBe('Tactics: a challenge');
  });

  test('is one for each person in a server, and only its host can withdraw it', async () => {
    const table = await openTactics();
    await table.type(BOB, 'war');
    await table.clock.run(MINUTE);
    for (const options of [{}, { mode: 'auto' }]) await table.type(BOB, 'war', options);
    await table.untilQuiet();
    expect(liveGames(table)).toHaveLength(1);
    expect(await table.gamesOf(SUE)).toMatch(/Open challenges\*\*\n\[Tactics\]\(.*\) · \*\*Bob/);
    expect(privateText(await table.tap(SUE, 'Withdraw'))).toMatch('two players');
    await table.tap(BOB, 'Withdraw');
    expect([table.title(), await table.gamesOf(SUE)]).toEqual([
      'Game cancelled',
      expect.not.stringMatching('Open'),
    ]);
  });

  test('cannot be accepted by someone who already has a game with its host', async () => {
    const table = await begunTactics();
    await table.type(BOB, 'war');
    expect(privateText(await table.tap(SUE, 'Accept'))).toMatch('already have a game');
    await table.tap(ZED, 'Accept');
    expect(table.text()).toMatch(/Bob.*Zed/s);
  });

  test.each([
    [MINUTE, 'Battle'],
    [3 * MINUTE, 'Challenge lapsed'],
  ])('to a War that plays itself is open for two minutes: after %i ms, %s', async (ms, title) => {
    const table = await openTactics();
    const { message } = await table.type(BOB, 'war', { mode: 'auto' });
    await table.clock.run(ms);
    if (buttonId(table.board(), 'Accept')) await table.press(SUE, 'Accept', message);
    await table.until(title, 10_000);
  });
});

test('/snap games lists those that wait for you first, by deadline, and your own card in the others', async () => {
  const table = await openTactics();
  await table.begin(BOB, SUE);
  await table.tap(BOB, 7);
  await table.begin(ZED, BOB);
  await table.begin(BOB, KIM);
  await table.tap(KIM, 9);
  await table.begin(BOB, JOE);
  await table.resign(JOE);
  await table.begin(SUE, ZED);
  await table.challenge(JOE, BOB, {}, { channel: '5', guild: '6' });
  const list = await table.gamesOf(BOB);
  expect(
    list
      .replace(/\(https:.*?\)|<t:.*?>|\*/g, '')
      .split('\n')
      .slice(0, 9),
  ).toEqual([
    ...['Your move', '[Tactics] · Kim', '-# Last call: ', '[Tactics] · Zed', '-# Lapses: ', ''],
    ...['Waiting for others', '[Tactics] · Sue', '-# You chose your 7 · Last call: '],
  ]);
  expect(list).not.toMatch(/Joe|your 9/);
});

test('/snap games says whether today’s daily has been played', async () => {
  const table = await openDaily();
  const list = async () => (await table.type(BOB, 'snap games')).message;
  const before = await list();
  expect([before.embeds[0].description, labelsOf(before)]).toEqual([
    expect.stringMatching('not played'),
    ['Play', 'Mute pings'],
  ]);
  await table.play(BOB);
  expect((await list()).embeds[0].description).toMatch('You have played');
});

test('/snap games fits Discord’s limits with more games than it shows', async () => {
  const table = await openTactics();
  const people = Array.from({ length: 17 }, (_, index) => ({
    id: `8${index}`.padEnd(19, '1'),
    name: '*'.repeat(32),
  }));
  for (const [index, person] of people.entries()) {
    await table.type(person, 'war');
    await (index < 10 ? table.challenge(person, BOB) : table.challenge(BOB, person));
  }
  await table.untilQuiet();
  expect((await table.gamesOf(BOB)).match(/And \d+ more/g)).toHaveLength(3);
});

describe('a game’s board', () => {
  test.each([
    ['its thread is deleted', (table) => table.discord.deleteChannel(HERE.channel)],
    ['it is deleted', (table) => table.discord.deleteMessage(table.board().id)],
  ])('comes to where the challenge is typed, after %s', async (_, lose) => {
    const table = await begunTactics();
    await table.clock.run(2000);
    const board = table.board();
    const both = ['2', 'Resign'].map((label) => table.discord.press(BOB, board.id, buttonId(board, label)));
    await table.clock.finish(Promise.all(both));
    lose(table);
    await table.untilQuiet();
    table.place = ELSEWHERE;
    for (const pair of [
      [BOB, SUE],
      [SUE, BOB],
    ])
      await table.challenge(...pair, {}, ELSEWHERE);
    await table.tap(SUE, 3);
    await table.untilQuiet();
    expect(table.title()).toBe('Round 2/9');
    expect(await table.gamesOf(BOB)).toContain(`${ELSEWHERE.channel}/${table.board().id}`);
  });

  test('that Discord made private gives way to one that both can see', async () => {
    const table = await openTactics();
    await table.challenge(BOB, SUE, {}, { ...ELSEWHERE, forcesPrivate: true });
    await table.clock.run(2000);
    await table.challenge(SUE, BOB);
    await table.untilQuiet();
    await table.round(2, 3);
    expect(table.title()).toBe('Round 2/9');
  });

  test.each([1000, MINUTE])(
    'that was replaced plays nothing %i ms later, and points to the new one',
    async (ms) => {
      const table = await begunTactics();
      const old = table.board();
      await table.clock.run(DAY);
      const { message } = await table.challenge(SUE, BOB);
      await table.clock.run(ms);
      await table.press(SUE, '3');
      await table.press(BOB, '2', old);
      await table.untilQuiet();
      expect(table.current(old)).toMatchObject({
        content: expect.stringContaining(message.id),
        components: [],
      });
      expect((await table.game()).state).toMatchObject({ bids: [], hidden: { seat: 1 } });
    },
  );

  test('comes to someone who accepts by typing in another channel, and the challenge is retired', async () => {
    const table = await openTactics();
    const { message: challenge } = await table.challenge(BOB, SUE);
    await table.clock.run(5 * MINUTE);
    const { message } = await table.challenge(SUE, BOB, {}, ELSEWHERE);
    await table.untilQuiet();
    expect([message.privateTo, message.embeds[0].title]).toEqual([undefined, 'Round 1/9']);
    expect(table.current(challenge)).toMatchObject({
      content: expect.stringContaining(message.id),
      components: [],
    });
    expect(table.discord.messages(ELSEWHERE.channel).at(-1).pinged).toEqual([BOB.id]);
  });

  test('comes to the bottom of its channel with /snap board, for its players alone', async () => {
    const table = await begunTactics();
    table.discord.deleteMessage(table.board().id);
    expect(privateText(await table.type(ZED, 'snap board'))).toMatch('no such game');
    await table.type(SUE, 'snap board');
    await table.round(2, 3);
    expect(table.title()).toBe('Round 2/9');
  });

  test('is not taken to a channel that the opponent cannot see', async () => {
    const table = await begunTactics();
    const shutOut = { ...SUE, permissions: asMemberWithout('VIEW_CHANNEL') };
    expect(privateText(await table.challenge(BOB, shutOut, {}, ELSEWHERE))).toMatch('can’t see this channel');
  });
});

describe('/snap stop', () => {
  async function stopFirst(table, person) {
    const { message } = await table.type(person, 'snap stop');
    await table.press(person, 'Stop 1', message);
    await table.untilQuiet();
  }

  test.each([MINUTE, DAY])(
    'by a moderator after %i ms voids a game of tactics, once confirmed',
    async (ms) => {
      const table = await begunTactics();
      await table.round(2, 3);
      await table.clock.run(ms);
      expect(privateText(await table.type(ZED, 'snap stop'))).toMatch('Only its players');
      expect(privateText(await table.type(MODERATOR, 'snap stop', {}, ELSEWHERE))).toMatch('no such game');
      await stopFirst(table, MODERATOR);
      expect([table.title(), await table.gamesOf(BOB)]).toEqual([
        'Game cancelled',
        expect.stringMatching('no games'),
      ]);
      expect(await table.world.stores.records.loadStats(BOB.id, HERE.guild)).toBeNull();
    },
  );

  test('by a player resigns a rated game, even if they are a moderator', async () => {
    const table = await begunTactics();
    await table.round(2, 3);
    await stopFirst(table, { ...SUE, permissions: AS_MODERATOR });
    expect(table.text()).toMatch(/Bob wins!.*Sue resigned.*984/s);
  });

  test.each([
    [MODERATOR, 'Game cancelled'],
    [SUE, 'Game over'],
  ])('ends a War that plays itself at once', async (person, title) => {
    const table = await openTactics();
    await table.type(BOB, 'war', { opponent: SUE });
    await table.press(SUE, 'Accept');
    expect(privateText(await table.type(person, 'snap stop'))).toMatch('stopped');
    await table.until(title, 10_000);
  });
});

test('/snap forget takes the name out of games under way, withdraws an open challenge and lifts the mute', async () => {
  const table = await begunTactics();
  const board = table.board();
  await table.type(SUE, 'war');
  await table.world.stores.lists.setMuted(SUE.id, true);
  await table.untilQuiet();
  await table.forget(SUE);
  const states = [...(await storedItems(table.world)).values()].flatMap((item) =>
    item.state ? inflate(item) : [],
  );
  expect(states.join()).not.toMatch('Sue');
  expect([await table.world.stores.lists.isMuted(SUE.id), await table.gamesOf(ZED)]).toEqual([
    false,
    expect.not.stringMatching('Open'),
  ]);
  expect((await table.tap(BOB, 2, board)).message.embeds[0].description).toMatch('Waiting for **Someone**');
});
