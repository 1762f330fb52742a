import { expect, test } from 'vitest';
import { discordError } from '../../../simulation/weather.ts';
import { BOB, HERE, MINUTE, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const isOpened = ({ message }) => !message.privateTo;

async function hostThree(table) {
  await table.type(BOB, 'snap start');
  await table.type(BOB, 'snap party', {}, { ...HERE, channel: '2' });
  return (await table.type(BOB, 'war', { opponent: SUE })).message;
}

test('a person hosts three live games at once, anywhere, and a fourth when one has ended', async () => {
  const table = await openTable();
  const challenge = await hostThree(table);
  const elsewhere = { channel: '3', guild: '4' };
  expect(privateText(await table.type(BOB, 'snap start', {}, elsewhere))).toMatch('three games');
  expect(isOpened(await table.type(ZED, 'war', { opponent: BOB }))).toBe(true);
  expect(isOpened(await table.type(BOB, 'snap start', { rounds: 9 }))).toBe(true);
  await table.press(SUE, 'Decline', challenge);
  expect(isOpened(await table.type(BOB, 'snap start', {}, elsewhere))).toBe(true);
});

test('games that have stalled do not count', async () => {
  const table = await openTable();
  table.world.weather.interfere = () => discordError(500, 0);
  await hostThree(table);
  await table.untilQuiet();
  expect(isOpened(await table.type(BOB, 'war', { opponent: ZED }))).toBe(true);
});

test('of 40 Wars opened at once, three are played', async () => {
  const table = await openTable();
  const wars = Array.from({ length: 40 }, () =>
    table.discord.command(BOB, HERE, { name: 'war', options: { opponent: table.discord.bot } }),
  );
  const answers = await table.clock.finish(Promise.all(wars));
  await table.untilQuiet();
  expect([answers.filter(isOpened).length, await table.warsOf(BOB)]).toEqual([3, 3]);
});

test('an opponent has one open challenge from a person, and one ping in two minutes', async () => {
  const table = await openTable();
  const pinged = async (opponent) => (await table.type(BOB, 'war', { opponent })).message.mentions.length;
  expect(await pinged(SUE)).toBe(1);
  expect(privateText(await table.type(BOB, 'war', { opponent: SUE }))).toMatch('already challenged');
  await table.press(BOB, 'Decline');
  await table.clock.run(2 * MINUTE - 1000);
  expect(await pinged(SUE)).toBe(0);
  await table.press(BOB, 'Decline');
  expect(await pinged(ZED)).toBe(1);
  await table.clock.run(1000);
  expect(await pinged(SUE)).toBe(1);
});

test('with allowed servers, other places get one line and no storage call, and can still forget', async () => {
  const table = await openTable({ allowedServers: ['1', HERE.guild] });
  const { id } = await table.type(BOB, 'snap start');
  const calls = [];
  table.world.on('storage', (call) => calls.push(call));
  for (const place of [{ channel: '2', guild: '3' }, { channel: HERE.guild }]) {
    calls.length = 0;
    const { message } = await table.type(BOB, 'snap forget', {}, place);
    const answers = [
      await table.type(BOB, 'snap start', {}, place),
      await table.clock.finish(table.discord.press(SUE, message.id, `join:${id}`)),
    ];
    expect([answers.map(privateText), calls]).toEqual([
      Array(2).fill(expect.stringMatching('only in the servers')),
      [],
    ]);
    expect((await table.press(BOB, 'Erase my data', message)).message.content).toMatch('erased');
  }
});

test('a lobby that its host has handed on no longer counts against them', async () => {
  const table = await openTable();
  await hostThree(table);
  const [lobby] = table.discord.messages(HERE.channel);
  await table.press(ZED, 'Join', lobby);
  await table.press(BOB, 'Leave', lobby);
  expect(isOpened(await table.type(BOB, 'war', { opponent: ZED }))).toBe(true);
});

test('a lobby that is handed on counts against its new host, and skips anyone who has no room for it', async () => {
  const table = await openTable();
  const hosts = [];
  for (const channel of ['1', '2', '3', '4', '5']) {
    const { message } = await table.type(BOB, 'snap start', {}, { ...HERE, channel });
    for (const person of channel === '4' ? [SUE, ZED] : [SUE]) await table.press(person, 'Join', message);
    const { title, description } = (await table.press(BOB, 'Leave', message)).message.embeds[0];
    hosts.push(/(\w+)\*\* · host/.exec(description)?.[1] ?? title);
  }
  expect(hosts).toEqual(['Sue', 'Sue', 'Sue', 'Zed', 'Game cancelled']);
  expect(privateText(await table.type(SUE, 'war', { opponent: BOB }))).toMatch('three games');
});

test('games that are waiting out a long rate limit do not count', async () => {
  const table = await openTable();
  table.world.weather.interfere = () => Response.json({ retry_after: 300 }, { status: 429 });
  await hostThree(table);
  await table.clock.run(10_000);
  expect(isOpened(await table.type(BOB, 'war', { opponent: ZED }))).toBe(true);
});
