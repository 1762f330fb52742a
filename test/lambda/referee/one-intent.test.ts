import { expect, test } from 'vitest';
import { buttonId } from '../../../simulation/screen.ts';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, HERE, labelsOf, liveGames, openTable, privateText, SUE, ZED } from '../../support/table.ts';

/** Presses that are all on their way before any is answered. */
function pressTogether(table, people, label, message = table.board()) {
  const presses = people.map((person) => table.discord.press(person, message.id, buttonId(message, label)));
  return table.clock.finish(Promise.all(presses));
}

test('a double click on Accept does not skip the War, and says so', async () => {
  const table = await openTable();
  await table.type(BOB, 'war', { opponent: SUE });
  await table.press(SUE, 'Accept');
  await table.clock.run(200);
  expect(privateText(await table.press(SUE, 'Skip to end'))).toMatch('only just appeared');
  await table.nextFrame();
  expect(table.title()).toMatch('Battle');
});

test('Skip gives a sign at once, and leaves the cards', async () => {
  const table = await openTable();
  await table.type(BOB, 'war', { opponent: table.discord.bot });
  await table.until('Battle');
  const { embeds } = table.board();
  await table.press(BOB, 'Skip to end');
  expect([labelsOf(table.board()), table.board().embeds]).toEqual([['Skipping…'], embeds]);
  await table.until('Game over', 4000);
});

test.each([true, false])(
  'a late tap that lands on Rematch opens nothing, and says why (edit times: %s)',
  async (editedTimestamps) => {
    const table = await openTable({ editedTimestamps });
    await table.startSnap([BOB, SUE], { players: 4, rounds: 1 });
    await table.until('Game over');
    await table.clock.run(1000);
    expect(privateText(await table.press(BOB, 'Rematch'))).toMatch('only just appeared');
    expect(table.title()).toBe('Game over');
    await table.clock.run(600);
    await table.press(BOB, 'Rematch');
    expect(table.title()).toMatch('who’s in');
  },
);

test.each([0, 300])(
  'two presses of Rematch %i ms apart start one War, and a later one the next',
  async (apartMs) => {
    const table = await openTable();
    const ended = await table.playWar(BOB, table.discord.bot);
    if (apartMs === 0) await pressTogether(table, [BOB, BOB], 'Rematch');
    else {
      await table.press(BOB, 'Rematch');
      await table.clock.run(apartMs);
      expect(privateText(await table.press(BOB, 'Rematch', ended))).toContain(table.board().id);
    }
    await table.untilQuiet();
    expect(await table.warsOf(BOB)).toBe(2);
    await table.press(BOB, 'Rematch', ended);
    await table.untilQuiet();
    expect(await table.warsOf(BOB)).toBe(3);
  },
);

test('when both press Rematch in War, the second accepts', async () => {
  const table = await openTable();
  await table.playWar(BOB, SUE);
  const answers = await pressTogether(table, [BOB, SUE], 'Rematch');
  expect(answers.map(({ message }) => Boolean(message.privateTo)).sort()).toEqual([false, true]);
  await table.until('Battle', 10_000);
  expect(liveGames(table)).toHaveLength(1);
});

test('in Snap, later presses of Rematch take seats, and the host’s second changes nothing', async () => {
  const table = await openTable();
  await table.startSnap([BOB, SUE], { players: 4, rounds: 1 });
  await table.untilQuiet();
  await table.clock.run(2000);
  const ended = table.board();
  const { message: lobby } = await table.press(BOB, 'Rematch');
  // The first redraw of the lobby fails.
  let edits = 0;
  table.world.weather.interfere = ({ method }) => method === 'PATCH' && edits++ === 0 && discordError(500, 0);
  for (const person of [BOB, SUE, ZED])
    expect(privateText(await table.press(person, 'Rematch', ended))).toMatch(
      new RegExp(`You’re in: .*/${lobby.id}`),
    );
  await table.until(() => /Bob.* host\n.*Sue.*\n.*Zed/.test(table.text()), 8000);
  expect([table.board().id, liveGames(table).length]).toEqual([lobby.id, 1]);
});

test('challenging yourself offers the computer, once however often it is pressed', async () => {
  const table = await openTable();
  const { message } = await table.type(BOB, 'war', { opponent: BOB });
  await pressTogether(table, [BOB, BOB], 'Play the computer', message);
  await table.untilQuiet();
  expect([table.title(), await table.warsOf(BOB)]).toEqual(['Game over', 1]);
});

test('a game whose ending is repeated after 40 others still counts once', async () => {
  const table = await openTable();
  const { id } = await table.type(BOB, 'war', { opponent: table.discord.bot });
  await table.until('Last battle');
  await table.clock.run(1000);
  // Its dealer dies after writing the stats, and the tick that would repair it is lost.
  const { fate, deliveries } = table.world.weather;
  table.world.weather.fate = (service) => ({
    ...fate(service),
    fault: service === 'discord' && 'crash before',
  });
  await table.clock.run(3000);
  table.world.weather.fate = fate;
  table.world.weather.deliveries = () => [];
  const stuck = table.board();
  const { receive } = table.world;
  table.world.receive = async () => {};
  await table.clock.run(15_000);
  Object.assign(table.world, { receive }).weather.deliveries = deliveries;
  expect([await table.warsOf(BOB), (await table.world.stores.games.load(id)).archived]).toEqual([1, false]);

  for (let war = 0; war < 40; war++) await table.playWar(BOB, table.discord.bot);
  await table.press(BOB, 'Skip to end', stuck);
  await table.untilQuiet();
  expect([await table.world.stores.games.load(id), await table.warsOf(BOB)]).toEqual([null, 41]);
});

test('120 Wars against one person, ending together, count as 120', async () => {
  const table = await openTable();
  const { clock, discord } = table;
  const wars = Array.from({ length: 120 }, async (_, number) => {
    const place = { ...HERE, channel: String(number + 1) };
    const { message } = await discord.command({ id: place.channel, name: 'Rival' }, place, {
      name: 'war',
      options: { opponent: BOB },
    });
    const { message: board } = await discord.press(BOB, message.id, buttonId(message, 'Accept'));
    await clock.sleep(2000 + 25 * number);
    await discord.press(BOB, board.id, buttonId(board, 'Skip to end'));
  });
  await clock.finish(Promise.all(wars));
  await clock.runUntil(() => clock.isIdle, 3_600_000);
  expect(await table.warsOf(BOB)).toBe(120);
});

test.each([
  ['war', { opponent: SUE }, 'Accept'],
  ['snap start', { players: 2, rounds: 1, mode: 'classic' }, 'Join'],
])('someone who is forgotten and then joins an earlier /%s starts new stats', async (line, given, label) => {
  const table = await openTable();
  await table.type(BOB, line, given);
  await table.forget(SUE);
  await table.press(SUE, label);
  await table.untilQuiet();
  expect((await table.type(SUE, 'snap stats')).message.embeds).toHaveLength(1);
  expect((await table.press(BOB, 'Replay')).message.embeds[0].description).toMatch('Sue');
});
