import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { dealTactics, endTactics, tacticsView } from '../../../core/games/tactics.ts';
import { computerBid } from '../../../core/games/tactics-computer.ts';
import { LANGUAGES } from '../../../lambda/languages/catalogue.ts';
import { buttonIds } from '../../../playground/board-reading.ts';
import { buttonId, isGameOver } from '../../../simulation/screen.ts';
import { AS_MANAGER } from '../../../standin/interaction-payload.ts';
import { BOB, HERE, labelsOf, MINUTE, privateText, SUE, ZED } from '../../support/table.ts';
import { begunTactics, DAY, HOUR, openTactics, THINK_MS } from '../../support/tactics.ts';

const MANAGER = { ...ZED, permissions: AS_MANAGER };

const enabled = (message, row) =>
  message.components[row].components.flatMap(({ label, disabled }) => (disabled ? [] : label));

const leaders = async (table) => {
  const { message } = await table.type(ZED, 'snap leaderboard', { game: 'war' });
  return message.embeds[0]?.fields[0].value.replace(/[`*\u00a0]/g, '').split('\n') ?? [];
};

test('a game over days takes two storage calls a choice, and one billed kilobyte a write', async () => {
  const table = await openTactics();
  const calls = [];
  table.world.on('storage', (call) => calls.push(call));
  await table.begin();
  const { seed } = await table.game();
  const bids = [];
  for (let card = 2; !isGameOver(table.board()); card++) {
    expect(table.title()).toBe(`Round ${card - 1}/9`);
    expect(table.text()).toMatch(new RegExp(`^## Prize .*${tacticsView(dealTactics(seed, bids), 0).prize}♦`));
    if (card % 2 === 0) await table.clock.run(DAY);
    const { id } = await table.tap(BOB, card);
    expect(calls.filter(({ by }) => by.interaction === id)).toHaveLength(2);
    await table.tap(SUE, 12 - card);
    bids.push([card, 12 - card]);
  }
  const { winner, scores } = endTactics(dealTactics(seed, bids));
  expect(table.text()).toMatch(`${['Bob', 'Sue'][winner]} wins!`);
  expect(table.text()).toMatch(`**Bob** · ${scores[0]} points\n\`♥\` **Sue** · ${scores[1]} points`);
  await table.untilOver();
  expect(Math.max(...calls.flatMap(({ isStored, units }) => (isStored ? units : [])))).toBe(1);

  const { message: replay } = await table.press(ZED, 'Replay');
  expect((await table.press(ZED, 'Next war', replay)).message.embeds[0].title).toBe('Round 5/9');
  const { attachments } = (await table.press(ZED, 'Transcript')).message;
  expect(JSON.parse(table.discord.attachment(attachments[1].id))).toEqual({
    ...{ format: 3, game: 'tactics', seed, bids, names: ['Bob', 'Sue'] },
    fingerprint: expect.stringContaining(table.board().embeds[0].footer.text.split(' ')[1]),
  });
});

test('the board is the same whichever card was chosen, and a choice is final', async () => {
  const boards = [];
  for (const card of [2, 10]) {
    const table = await begunTactics();
    await table.tap(SUE, card);
    expect(table.text()).toMatch('**Sue** has chosen');
    boards.push([table.board().embeds, table.board().components]);
    expect(privateText(await table.tap(SUE, 5))).toMatch(`You chose your ${card}`);
    expect(privateText(await table.tap(ZED, 5))).toMatch('two players');
  }
  expect(boards[0]).toEqual(boards[1]);
});

test('spent cards are disabled, and the other’s row plays your own card if you hold it', async () => {
  const table = await begunTactics();
  const first = table.board();
  await table.round(3, 9);
  expect([0, 1, 2, 3].map((row) => enabled(table.board(), row).join(' '))).toEqual([
    ...['2 4 5', '6 7 8 9 10'],
    ...['2 3 4 5', '6 7 8 10'],
  ]);
  expect(table.text()).toMatch(/3♠` `<` `.9♥`\n\*\*Sue\*\* took/);
  expect(privateText(await table.tap(BOB, 3))).toMatch('already played your 3');
  expect(privateText(await table.tap(BOB, 4, first))).toMatch('round is over');
});

test('two choices at once are both kept, though the first answer lands last', async () => {
  const table = await begunTactics();
  const { world, discord, clock } = table;
  await clock.run(HOUR);
  const board = table.board();
  let calls = 0;
  world.weather.fate = () => ({ thereMs: 5, backMs: calls++ === 1 ? 900 : 5 });
  const first = discord.press(BOB, board.id, buttonId(board, '4'));
  await clock.run(50);
  await table.press(SUE, '7', board);
  await clock.finish(first);
  expect(table.title()).toBe('Round 1/9');
  await table.untilQuiet();
  expect([table.title(), (await table.game()).state.bids]).toEqual(['Round 2/9', [[4, 7]]]);
});

test('a double click plays no second card, and one on Accept or Resign does nothing', async () => {
  const table = await begunTactics();
  const again = async (person, label) => {
    await table.clock.run(300);
    expect((await table.press(person, label)).type).toBe(6);
  };
  await again(SUE, '5');
  await table.round(2, 3);
  await again(SUE, '8');
  expect((await table.game()).state.hidden).toBeUndefined();
  await table.tap(BOB, 'Resign');
  await again(BOB, 'Yes, resign');
  expect(table.title()).toBe('Round 2/9');
});

test('only the one who pressed Resign can answer, and the question neither blocks nor hides a move', async () => {
  const table = await begunTactics();
  await table.round(2, 3);
  await table.tap(BOB, 4);
  await table.tap(BOB, 'Resign');
  await table.clock.run(DAY);
  for (const label of ['Yes, resign', 'Yes, resign', 'Play on'])
    expect(privateText(await table.tap(SUE, label))).toMatch('Only the player who pressed');
  expect(table.text()).toMatch(/\*\*Bob\*\*, really resign.*\*\*Bob\*\* has chosen/s);
  await table.tap(SUE, 5);
  await table.tap(SUE, 'Resign');
  await table.tap(SUE, 'Play on');
  expect([table.title(), labelsOf(table.board()).slice(-4)]).toEqual([
    'Round 3/9',
    ['Resign', 'Play on', 'Yes, resign', 'Claim'],
  ]);
  await table.tap(BOB, 'Yes, resign');
  expect(table.text()).toMatch(/Sue wins!.*Bob resigned.*Bob\*\* 984 \(−16\)\n\*\*Sue\*\* 1016 \(\+16\)/s);
});

test('a first card that is pressed a second after it appears is played', async () => {
  const table = await begunTactics();
  await table.clock.run(1000);
  await table.press(SUE, '5');
  expect(table.text()).toMatch('**Sue** has chosen');
});

test('a challenge is open for a day, and one that lapses or is declined points to tactics', async () => {
  const table = await openTactics();
  const pointer = expect.stringMatching('`/war mode:tactics`');
  await table.challenge(BOB, SUE);
  await table.clock.run(DAY);
  await table.tap(SUE, 'Accept');
  expect([table.title(), table.text()]).toEqual(['Challenge lapsed', pointer]);
  await table.challenge(BOB, SUE);
  await table.clock.run(DAY - MINUTE);
  await table.tap(SUE, 'Decline');
  expect([table.title(), table.text()]).toEqual(['Challenge declined', pointer]);
});

test('a friend who resigns before both have played a card gives nothing', async () => {
  const table = await openTactics();
  for (let game = 0; game < 3; game++) {
    await table.begin();
    await table.tap(BOB, 2);
    await table.resign(SUE);
    expect(table.text()).toMatch('Unrated: it ended before both had played');
  }
  expect(await leaders(table)).toEqual([]);
});

test('a pair’s fourth game of a day is unrated, and says so as it starts', async () => {
  const table = await afterThreeWinsOfBob();
  await table.challenge(BOB, SUE);
  await table.tap(SUE, 'Decline');
  await table.begin(SUE, BOB);
  expect(table.text()).toMatch('Unrated');
  await table.round(2, 3);
  await table.resign(SUE);
  expect([table.text(), await leaders(table)]).toEqual([
    expect.stringMatching('first three games'),
    ['1 Bob · 1044', '2 Sue · 956'],
  ]);
  await table.begin(BOB, ZED);
  expect(table.text()).not.toMatch('Unrated');
  await table.clock.run(DAY);
  await table.begin();
  expect(table.text()).not.toMatch('Unrated');
});

test.each([MINUTE, DAY])('typing the command again after %i ms brings the board down', async (waitMs) => {
  const table = await begunTactics();
  await table.tap(BOB, 2);
  const old = table.board();
  await table.clock.run(waitMs);
  const { message } = await table.challenge(SUE, BOB);
  expect([message.id === old.id, message.embeds, message.mentions]).toEqual([false, old.embeds, []]);
  await table.untilQuiet();
  await table.tap(SUE, 3);
  expect([table.board().id, table.title()]).toEqual([message.id, 'Round 2/9']);
  if (waitMs === DAY) await table.tap(BOB, 4, old);
  expect(table.current(old).content).toMatch(new RegExp(`has moved.*${message.id}`));
});

test('a person can have opened ten, beside the three games that they may host', async () => {
  const table = await openTactics();
  const rivals = Array.from({ length: 11 }, (_, number) => ({ id: String(number + 1), name: 'Rival' }));
  for (const rival of rivals.slice(1)) await table.challenge(BOB, rival);
  expect(privateText(await table.challenge(BOB, rivals[0]))).toMatch('ten games');
  expect((await table.type(BOB, 'war', { opponent: SUE })).message.embeds[0].title).toBe('War: a challenge');
  await table.clock.run(DAY + MINUTE);
  expect((await table.challenge(BOB, rivals[0])).message.embeds[0].title).toBe('Tactics: a challenge');
});

test.each(['easy', 'normal', 'hard'])(
  'the %s computer answers in the same response, unrated',
  async (bots) => {
    const table = await openTactics();
    // `bots` is enough to ask for tactics.
    const { message: offer } = await table.type(BOB, 'war', { opponent: BOB, bots });
    await table.press(BOB, 'Play the computer', offer);
    const { seed } = await table.game();
    const bids = [];
    for (let card = 10; !isGameOver(table.board()); card--) {
      bids.push([card, computerBid(dealTactics(seed, bids), bots)]);
      expect((await table.tap(BOB, card)).message.embeds[0].description).toMatch(`${bids.at(-1)[1]}♥`);
    }
    expect(table.text()).not.toMatch('ratings');
    await table.tap(BOB, 'Rematch');
    expect((await table.game()).state.bots).toBe(bots);
  },
);

test('an auto War’s final frame offers tactics', async () => {
  const table = await openTactics();
  const ended = await table.playWar(BOB, SUE);
  await table.tap(SUE, 'Try tactics', ended);
  expect(table.title()).toBe('Tactics: a challenge');
  await table.tap(BOB, 'Try tactics', ended);
  await table.until('Round 1/9', 5000);
});

async function afterThreeWinsOfBob() {
  const table = await openTactics();
  for (let game = 0; game < 3; game++) {
    expect(await leaders(table)).toEqual([]);
    await table.begin();
    await table.round(2, 3);
    await table.resign(SUE);
  }
  return table;
}

test('ratings are listed from the third game, and go with a reset or a forget', async () => {
  const table = await afterThreeWinsOfBob();
  expect(await leaders(table)).toEqual(['1 Bob · 1044', '2 Sue · 956']);
  const stats = async () => (await table.type(BOB, 'snap stats')).message.embeds[0].fields.at(-1).value;
  expect(await stats()).toBe('3 won, 0 lost, 0 drawn\nRating: **1044** · No. 1');
  await table.forget(SUE);
  expect(await leaders(table)).toEqual(['1 Bob · 1044']);
  await table.press(MANAGER, 'Reset', (await table.type(MANAGER, 'snap reset')).message);
  expect([await leaders(table), await stats()]).toEqual([[], '3 won, 0 lost, 0 drawn']);
});

test('someone who is barred from the lists gets no rating, and their opponent still does', async () => {
  const table = await begunTactics();
  await table.round(2, 3);
  await table.world.stores.records.bar(HERE.guild, BOB.id);
  await table.resign(SUE);
  expect(table.text()).toMatch(/ratings\n\*\*Sue\*\* 984 \(−16\)\n-#/);
});

test('someone who is reset during a game is shown no change, since none is written', async () => {
  const table = await afterThreeWinsOfBob();
  await table.clock.run(DAY);
  await table.begin();
  await table.round(2, 3);
  await table.press(MANAGER, 'Reset', (await table.type(MANAGER, 'snap reset', { user: BOB })).message);
  await table.resign(BOB);
  expect(table.text()).toMatch(/ratings\n\*\*Sue\*\* 974 \(\+18\)\n-#/);
  expect(await leaders(table)).toEqual(['1 Sue · 974']);
});

// The table holds every message to Discord's limits when the test ends.
test.each(['en-US', ...LANGUAGES.keys()])(
  'in %s, the board fits a phone and keeps its height',
  async (locale) => {
    const emojis = new Map(locale.length > 2 ? ALL_CARDS.map(({ code }) => [code, '9'.repeat(19)]) : []);
    const table = await openTactics({ place: { ...HERE, locale }, emojis });
    const people = [BOB, SUE].map((person, seat) => ({
      ...person,
      name: ['漢', '*'][seat].repeat(32),
      locale,
    }));
    const heights = new Set();
    async function press(seat, action) {
      await table.clock.run(THINK_MS);
      const id = buttonIds(table.board()).find((id) => action.test(id));
      await table.clock.finish(table.discord.press(people[seat], table.board().id, id));
      if (table.board().components.length < 5) return false;
      const drawn = table
        .text()
        .replace(/\\./g, 'x')
        .replace(/<:\w+:\d+>/g, 'xx')
        .replace(/<t:\d+:R>/g, 'in 12 hours')
        .replace(/^-?#+ |[*`]/gm, '');
      heights.add(drawn.split('\n').length);
      for (const line of drawn.split('\n')) expect(stringWidth(line), line).toBeLessThanOrEqual(30);
      return true;
    }
    await table.challenge(...people);
    for (const action of [/^accept/, /^claim/, /^resign/, /^playon/]) await press(1, action);
    const cards = [[2, 3], [3, 2], ...[4, 5, 6, 7, 8, 9, 10].map((card) => [card, card])];
    for (const [first, second] of cards) {
      await press(0, new RegExp(`:${first}:0$`));
      if (!(await press(1, new RegExp(`:${second}:1$`)))) break;
    }
    expect(heights.size).toBe(1);
    for (const action of [/^replay/, /^transcript/]) await press(0, action);
    expect((await table.type(people[0], 'snap stats')).message.embeds[0].fields.at(-1).name).toMatch(
      'tactics',
    );
  },
);
