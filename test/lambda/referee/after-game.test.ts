import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../core/games/record-reader.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { allItems } from '../../../home/storage/dynamo-store.ts';
import { unpack } from '../../../lambda/store/items.ts';
import { gameOf } from '../../../simulation/screen.ts';
import {
  BOB,
  EVERY_ROUND,
  HERE,
  labelsOf,
  MATCH_IN_ROUND_3,
  MINUTE,
  openTable,
  privateText,
  SUE,
  ZED,
} from '../../support/table.ts';

const DAY = 24 * 60 * MINUTE;

/** The last person wins the first match, and so a game that nobody else shouts in. */
async function playSnap(table, people, ms = 500) {
  table.world.newSeed = () => MATCH_IN_ROUND_3;
  await table.startSnap(people, { rounds: 4 });
  await table.winMatch(people.at(-1), ms);
  return table.untilOver();
}

async function fields(table, person, line, given) {
  return (await table.type(person, line, given)).message.embeds[0].fields.map(({ value }) => value);
}

describe('replays', () => {
  test('Replay is private, and pages through the rounds', async () => {
    const table = await openTable();
    await playSnap(table, [BOB, SUE]);
    let { message } = await table.press(ZED, 'Replay');
    expect([message.privateTo, message.embeds[0].title]).toEqual([ZED.id, 'Round 1/4']);
    expect(message.components[0].components.map(({ disabled }) => disabled)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    for (const [label, title] of [
      ['Next snap', 'Sue snaps!'],
      ['◀', 'Round 2/4'],
      ['⏭', 'Game over'],
      ['◀', 'Round 4/4'],
      ['⏮', 'Round 1/4'],
      ['▶', 'Round 2/4'],
    ]) {
      ({ message } = await table.press(ZED, label, message));
      expect(message.embeds[0].title).toBe(title);
    }
  });

  test('a replay of War jumps to the next war', async () => {
    const table = await openTable();
    await table.playWar(BOB, SUE);
    const { message } = await table.press(BOB, 'Replay');
    expect((await table.press(BOB, 'Next war', message)).message.embeds[0].title).toMatch(
      /^War! Battle \d+$/,
    );
  });

  test.each([
    ['Snap', (table) => playSnap(table, [BOB, SUE])],
    ['Snap against a computer', (table) => playSnap(table, [BOB])],
    ['War', (table) => table.playWar(BOB, SUE)],
    ['War against the bot', (table) => table.playWar(BOB, table.discord.bot)],
  ])('the Transcript of %s has its text, and a record that the terminal accepts', async (_, play) => {
    const table = await openTable();
    const board = await play(table);
    const { message } = await table.press(ZED, 'Transcript');
    const [text, json] = message.attachments.map(({ id }) => table.discord.attachment(id).toString());
    expect(message.privateTo).toBe(ZED.id);
    expect(transcript(readRecord(json))).toBe(text);
    expect(board.embeds[0].footer.text).toBe(`Fingerprint ${JSON.parse(json).fingerprint.slice(0, 20)}`);
    expect(json).not.toContain(BOB.id);
  });

  test('a long game keeps every shout, though they leave the live item', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE, ZED, { id: '4', name: 'Four' }], { players: 4, mode: 'classic' });
    for (let matches = 0; matches < 20; matches++) {
      await table.untilFlip(true);
      await table.clock.run(500);
      for (const person of [BOB, SUE, ZED]) await table.press(person, 'Snap!');
    }
    await table.nextFrame();
    const {
      id,
      shouts: { log, pages },
    } = await table.game();
    expect([log.length, pages]).toEqual([12, 2]);
    await table.type(BOB, 'snap stop');
    await table.untilQuiet();
    expect((await table.world.stores.records.loadReplay(id)).script.shouts).toHaveLength(60);
  });

  test('a page of shouts that a crashed dealer wrote is not counted twice when the game is then stopped', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE, ZED, { id: '4', name: 'Four' }], { players: 4, mode: 'classic' });
    for (let matches = 0; matches < 16; matches++) {
      await table.untilFlip(true);
      await table.race([BOB, SUE, ZED].map((person) => [person, 500]));
    }
    await table.clock.run(500);
    let calls = 0;
    table.world.weather.fate = () => ({ thereMs: 5, backMs: 5, fault: calls++ === 1 && 'crash after' });
    await table.clock.run(3000);
    const {
      id,
      shouts: { pages },
    } = await table.game();
    expect([pages, (await table.world.stores.presses.loadPages(id)).length]).toEqual([1, 2]);
    await table.type(BOB, 'snap stop');
    await table.untilQuiet();
    expect((await table.world.stores.records.loadReplay(id)).script.shouts).toHaveLength(48);
  });

  test.each(['replay:ID', 'page:ID:1:2', 'transcript:ID', 'rematch:ID'])(
    '%s opens nothing in another server',
    async (id) => {
      const table = await openTable();
      const game = gameOf(await playSnap(table, [BOB, SUE]));
      const { message } = await table.type(BOB, 'snap help', {}, { channel: '3', guild: '4' });
      const pressed = table.discord.press(BOB, message.id, id.replace('ID', game));
      expect(privateText(await table.clock.finish(pressed))).toMatch('no longer works');
    },
  );

  test("a live game's button in another server does not draw its result", async () => {
    const table = await openTable();
    const game = gameOf(await playSnap(table, [BOB, SUE]));
    const { message } = await table.type(ZED, 'snap start', {}, { channel: '3', guild: '4' });
    await table.clock.finish(table.discord.press(ZED, message.id, `snap:${game}`));
    expect(table.current(message).embeds[0].title).toBe('Game closed');
  });

  test('after 30 days the buttons say that the replay is gone', async () => {
    const table = await openTable();
    await playSnap(table, [BOB, SUE]);
    await table.clock.run(30 * DAY - MINUTE);
    expect((await table.press(BOB, 'Replay')).message.embeds).toHaveLength(1);
    await table.clock.run(2 * MINUTE);
    for (const label of labelsOf(table.board()))
      expect(privateText(await table.press(BOB, label))).toMatch('30 days');
  });
});

describe('Rematch', () => {
  test('opens a lobby with the same options, hosted by whoever pressed', async () => {
    const table = await openTable();
    await playSnap(table, [BOB, SUE]);
    await table.press(ZED, 'Rematch');
    expect(table.text()).toMatch(/Zed\*\* · host\n.*open seat\*\n\n4 rounds/);
  });

  test('in Snap spends none of its time to answer on the names of the last game', async () => {
    const table = await openTable();
    await playSnap(table, [BOB, SUE]);
    const kinds = new Set();
    table.world.on('storage', ({ key }) => kinds.add(key.sk));
    await table.press(ZED, 'Rematch');
    expect([...kinds]).toEqual(['replay', 'settings', 'holder', 'game', 'hosting']);
  });

  test('in War challenges the other player', async () => {
    const table = await openTable();
    await table.playWar(BOB, SUE);
    expect(privateText(await table.press(ZED, 'Rematch'))).toMatch('two players');
    const { message } = await table.press(SUE, 'Rematch');
    expect([message.mentions[0].id, table.text()]).toEqual([
      BOB.id,
      expect.stringMatching(/Sue.* challenges .*Bob/),
    ]);
  });
});

describe('stats', () => {
  test('are friendly before anyone has played', async () => {
    const table = await openTable();
    expect(privateText(await table.type(BOB, 'snap stats', { user: SUE }))).toMatch(
      'Sue has not finished a game',
    );
    expect(privateText(await table.type(BOB, 'snap leaderboard'))).toMatch('Type `/snap daily`');
  });

  test('add up by server', async () => {
    const table = await openTable();
    await playSnap(table, [BOB, SUE], 400);
    await playSnap(table, [BOB, SUE], 800);
    const war = await table.playWar(BOB, SUE);
    const sueWon = Number(war.embeds[0].description.includes('Sue wins'));
    expect(await fields(table, BOB, 'snap stats', { user: SUE })).toEqual([
      'Games: **2**\nWins: **2**\nSnaps: **2**\nWrong shouts: **0**\nBest reaction: **0.40s**\nMean reaction: **0.60s**',
      `${sueWon} won, ${1 - sueWon} lost, 0 drawn`,
    ]);
    expect(privateText(await table.type(SUE, 'snap stats', {}, { ...HERE, guild: '2' }))).toMatch(
      'has not finished',
    );
  });

  test('a tie is a win for nobody', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], { ...EVERY_ROUND, rounds: 1 });
    await table.untilQuiet();
    expect(table.text()).toMatch('a tie');
    for (const person of [BOB, SUE])
      expect((await fields(table, person, 'snap stats'))[0]).toMatch('Wins: **0**');
  });

  const endings = Array.from({ length: 14 }, (_, call) =>
    ['crash after', 'reply lost'].map((fault) => [fault, call]),
  ).flat();
  test.each(endings)('change once despite a %s in call %i of the ending', async (fault, call) => {
    const table = await openTable();
    await table.startSnap([BOB, SUE], { ...EVERY_ROUND, rounds: 1 });
    await table.until('Round 1/');
    await table.clock.run(1000);
    let calls = 0;
    table.world.weather.fate = () => ({ thereMs: 5, backMs: 5, fault: calls++ === call ? fault : undefined });
    await table.untilQuiet();
    expect([calls > call, table.title()]).toEqual([true, 'Game over']);
    for (const person of [BOB, SUE])
      expect((await fields(table, person, 'snap stats'))[0]).toMatch('Games: **1**');
  });
});

describe('/snap forget', () => {
  async function everythingStored({ world: { database } }) {
    const items = await allItems(database);
    return JSON.stringify(
      items.map((item) => ({
        ...item,
        board: String(item.board),
        state: item.state && unpack(v.unknown(), item),
      })),
    );
  }

  test('erases stats in every server and the name in replays, once confirmed', async () => {
    const table = await openTable();
    const board = await playSnap(table, [BOB, SUE]);
    table.place = { channel: '3', guild: '4' };
    await playSnap(table, [BOB, SUE]);
    const asked = await table.type(SUE, 'snap forget');
    expect((await table.press(SUE, 'Cancel', asked.message)).message.content).toMatch('Nothing was erased');
    expect(await everythingStored(table)).toMatch('Sue');

    expect((await table.forget(SUE)).message.content).toMatch('erased');
    expect(await everythingStored(table)).not.toMatch('Sue');
    expect(privateText(await table.type(SUE, 'snap stats'))).toMatch('has not finished');

    table.place = HERE;
    await playSnap(table, [BOB, SUE]);
    expect((await fields(table, SUE, 'snap stats'))[0]).toMatch('Games: **1**');
    expect((await table.press(BOB, 'Replay', board)).message.embeds[0].description).toMatch(
      /Bob.*\n.*Someone/,
    );
  });

  test('leaves no name in a game that was stopped when its board could not be edited', async () => {
    const table = await openTable();
    await table.startSnap([BOB, SUE]);
    await table.clock.run(30 * MINUTE);
    await table.type(BOB, 'snap stop');
    await table.untilQuiet();
    await table.forget(SUE);
    expect(await everythingStored(table)).not.toMatch('Sue');
  });

  test("stops War's Rematch from pinging the player", async () => {
    const table = await openTable();
    await table.playWar(BOB, SUE);
    await table.forget(SUE);
    expect(privateText(await table.press(BOB, 'Rematch'))).toMatch('no longer have your opponent');
  });

  test.each([-500, -40, -20, 0, 10, 20, 30, 40, 50, 70])(
    '%i ms from the end of a game, leaves nothing of it',
    async (offsetMs) => {
      const table = await openTable();
      await table.startSnap([BOB, SUE], { ...EVERY_ROUND, rounds: 1 });
      const asked = await table.type(SUE, 'snap forget');
      await table.until('Round 1/');
      await table.clock.run(3055 + offsetMs);
      await table.press(SUE, 'Erase my data', asked.message);
      await table.untilQuiet();
      expect(await everythingStored(table)).not.toMatch('Sue');
    },
  );
});
