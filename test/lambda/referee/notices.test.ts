import { expect, test } from 'vitest';
import { command, move, open, waitFor } from '../../../lambda/door/index.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, HERE, MINUTE, SUE, ZED } from '../../support/table.ts';
import { begunTactics, DAY, HOUR, openTactics } from '../../support/tactics.ts';
import { odds } from '../games/toy-game.ts';

const isFollowUp = ({ method, view }) => method === 'POST' && view?.allowed_mentions?.users;

/** Sue has accepted, and Bob has had his notice. */
async function anHourOn() {
  const table = await begunTactics();
  await table.clock.run(HOUR);
  table.pings.length = 0;
  return table;
}

test('a late Accept pings the challenger once, though the first choice follows at once', async () => {
  const table = await openTactics();
  await table.challenge(BOB, SUE);
  await table.clock.run(9 * HOUR);
  await table.tap(SUE, 'Accept');
  await table.tap(SUE, 7);
  await table.untilQuiet();
  expect(table.pings).toEqual(['Sue', 'Bob']);
  expect(table.notices().map(({ content }) => content.split('\n')[0])).toEqual([
    `<@${BOB.id}> Your move in Tactics: https://discord.com/channels/${HERE.guild}/${HERE.channel}/${table.board().id}`,
  ]);
});

test('two people who are both there get no pings', async () => {
  const table = await begunTactics();
  for (let card = 2; table.title() !== 'Game over'; card++) {
    await table.clock.run(MINUTE);
    await table.round(card, 12 - card);
  }
  await table.untilQuiet();
  expect(table.pings).toEqual([]);
});

test('someone who walks off just after their own press is told three minutes later', async () => {
  const table = await begunTactics();
  await table.round(2, 3);
  await table.clock.run(2 * MINUTE);
  expect(table.pings).toEqual([]);
  await table.clock.run(MINUTE + 5000);
  expect(table.pings).toEqual(['Bob']);
  await table.clock.run(DAY);
  await table.tap(SUE, 4);
  await table.untilQuiet();
  expect(table.pings).toEqual(['Bob']);
});

test('a notice that is answered within its token’s life is removed, even by the last move', async () => {
  const table = await begunTactics();
  for (const answer of [() => table.tap(SUE, 3), () => table.resign(SUE)]) {
    await table.clock.run(HOUR);
    await table.tap(BOB, table.title() === 'Round 1/9' ? 2 : 4);
    await table.clock.run(MINUTE);
    expect(table.notices().at(-1).pinged).toEqual([SUE.id]);
    await answer();
    await table.clock.run(10_000);
    expect(table.notices().flatMap(({ pinged }) => pinged)).not.toContain(SUE.id);
  }
});

test('a mute stops notices and challenges’ pings in every server, until it is lifted', async () => {
  const table = await openTactics();
  const toggle = async (label) =>
    table.press(SUE, label, (await table.type(SUE, 'snap games', {}, { channel: '5', guild: '6' })).message);
  expect((await toggle('Mute pings')).message.embeds[0].description).toMatch('Muted');
  await table.begin();
  await table.clock.run(HOUR);
  await table.tap(BOB, 2);
  await table.untilQuiet();
  expect(table.pings).not.toContain('Sue');
  await toggle('Unmute pings');
  await table.tap(SUE, 3);
  await table.clock.run(HOUR);
  await table.tap(BOB, 4);
  await table.untilQuiet();
  expect(table.pings.filter((name) => name === 'Sue')).toHaveLength(1);
});

test.each([
  ['refused', 1, () => discordError(404, 10015)],
  ['rate limited', 1, () => Response.json({ retry_after: 60 }, { status: 429 })],
  ['perhaps taken', 0, () => discordError(500, 0)],
])('a follow-up that is %s is sent %i more times', async (_, again, answer) => {
  const table = await anHourOn();
  let tries = 0;
  table.world.weather.interfere = (call) => (isFollowUp(call) && tries++ === 0 ? answer() : undefined);
  await table.tap(BOB, 2);
  await table.untilQuiet();
  expect([tries, table.pings.length]).toEqual([1 + again, again]);
});

test('a tick that comes twice pings once', async () => {
  const table = await anHourOn();
  table.world.weather.deliveries = (kind) => (kind === 'tick' ? [0, 0, 100, 9000] : [0]);
  await table.tap(BOB, 2);
  await table.untilQuiet();
  expect(table.pings).toEqual(['Sue']);
});

test.each([
  ['down', { thereMs: 5, backMs: 5, fault: 'refused' }],
  ['slow', { thereMs: 5000, backMs: 5 }],
])('a move is made in time while the queue is %s', async (_, fate) => {
  const table = await anHourOn();
  table.world.weather.fate = (service) => (service === 'queue' ? fate : { thereMs: 5, backMs: 5 });
  expect((await table.tap(BOB, 2)).type).toBe(7);
  expect(table.text()).toMatch('**Bob** has chosen');
});

test('the toy game has notices, a clock and a place in /snap games, with no code for them', async () => {
  const table = await openTactics({ kinds: [...GAMES, odds] });
  await table.type(BOB, 'odds', { rival: SUE });
  await table.clock.run(HOUR);
  await table.press(SUE, '1');
  await table.untilQuiet();
  expect(table.pings).toEqual(['Sue', 'Bob']);
  expect(table.notices()[0].content).toMatch('Your move in Odds');
  expect(table.text()).toMatch(/Waiting for \*\*Bob\*\*.*Lapses: <t:/s);
  expect(await table.gamesOf(BOB)).toMatch(/^\*\*Your move\*\*\n\[Odds\]\(.*\) · \*\*Sue\*\*/);
});

/** The toy game, opened in the channel's slot behind a deadline, and in which a pick of 2 keeps the turn. */
const gathering = {
  ...odds,
  commands: [
    command('odds', odds.stranger, {}, ({ person }) =>
      open(
        ({ now }) => ({
          people: [person, SUE],
          state: { sums: [], picks: [null, null], turnMs: null },
          next: waitFor([], { until: now + MINUTE }),
        }),
        { holds: 'channel' },
      ),
    ),
  ],
  whenDue: ({ people }) => waitFor([people[1]]),
  buttons: [move(odds.buttons[0].type, (_, { person }) => waitFor([person]))],
};

test('a game of turns that a deadline begins is listed, calls its players, and outlives its channel’s slot', async () => {
  const table = await openTactics({ kinds: [...GAMES, gathering] });
  const { message: board } = await table.type(BOB, 'odds');
  await table.clock.run(2 * MINUTE);
  expect([table.pings, await table.gamesOf(SUE)]).toEqual([[], expect.stringMatching('Your move')]);
  await table.type(ZED, 'snap start');
  await table.press(ZED, 'Cancel');
  await table.untilQuiet();
  expect(table.pings).toEqual(['Sue']);

  await table.press(SUE, '2', table.current(board));
  await table.untilQuiet();
  expect(table.pings).toEqual(['Sue', 'Sue']);
});
