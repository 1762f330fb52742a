import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { play, startPlayground } from '../../playground/play.ts';
import { timeOf } from '../../standin/ids.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { newFolder } from '../support/temporary.ts';

const DAY = 86_400_000;

async function start(data = newFolder(), port = 0) {
  const playground = await startPlayground({ port, data, clock: new ManualClock() });
  onTestFinished(playground.close);
  return playground;
}

/** Speaks to the playground as the page does. */
async function openTab({ url }, wantedId = '') {
  const socket = new WebSocket(`${url}/?person=${wantedId}`);
  const events = [];
  socket.on('message', (json) => events.push(JSON.parse(json)));
  async function next(type) {
    const find = () => events.findIndex((event) => event.type === type);
    await vi.waitUntil(() => find() >= 0, { timeout: 20_000, interval: 5 });
    return events.splice(find(), 1)[0];
  }
  function ask(sent, type) {
    socket.send(JSON.stringify(sent));
    return next(type);
  }
  const hello = await next('hello');
  return { ...hello, ...hello.members.find(({ id }) => id === hello.you), socket, next, ask };
}

const command = (text) => ({ type: 'command', text });

test('each tab is another person, and can ask for any', async () => {
  const playground = await start();
  const first = await openTab(playground);
  const names = [first.name];
  while (names.length < 10) names.push((await openTab(playground)).name);
  expect(names.slice(0, 2)).toEqual(['Bob', 'Sue']);
  expect(new Set(names).size).toBe(10);
  const [again, eleventh] = [await openTab(playground, first.members[4].id), await openTab(playground)];
  expect([again.name, eleventh.name]).toEqual(['Kim', 'Bob']);
  const { message } = await first.ask(command('/snap help'), 'message');
  expect((await eleventh.next('message')).message).toEqual(message);
});

test('Bob and Sue can manage the server, and Ann has no permissions', async () => {
  const playground = await start();
  const offered = [];
  for (const _ of ['Bob', 'Sue', 'Ann']) {
    const { message } = await (await openTab(playground)).ask(command('/snap reset'), 'message');
    offered.push(message.components.length > 0);
  }
  expect(offered).toEqual([true, true, false]);
});

test('a moved clock dates new messages, and outlasts a restart and an emptied channel', async () => {
  const [data, at] = [newFolder(), Date.UTC(2027, 0, 1)];
  const before = await startPlayground({ port: 0, data, clock: new ManualClock(at) });
  const bob = await openTab(before);
  await bob.next('clock');
  expect(await bob.ask({ type: 'moveClock', ms: DAY }, 'clock')).toMatchObject({ isMoving: true });
  expect(await bob.next('clock')).toMatchObject({ isMoving: false, now: at + DAY });
  const { message } = await bob.ask(command('/snap help'), 'message');
  expect([timeOf(message.id), Date.parse(message.timestamp)]).toEqual([at + DAY, at + DAY]);
  await before.close();
  rmSync(join(data, 'channel.json'));
  const after = await startPlayground({ port: 0, data, clock: new ManualClock(at) });
  onTestFinished(after.close);
  expect((await openTab(after)).now).toBe(at + DAY);
});

test('a ping waits for its person through a restart, until they have seen it', async () => {
  const data = newFolder();
  const before = await start(data);
  const { message } = await (await openTab(before)).ask(command('/war @Sue mode:tactics'), 'message');
  await before.close();
  const playground = await start(data);
  const sue = await openTab(playground, message.pinged[0]);
  expect([sue.name, sue.unseenPings]).toEqual(['Sue', [message.id]]);
  await sue.next('members');
  const { members } = await sue.ask({ type: 'seen', messageId: message.id }, 'members');
  expect(members.flatMap(({ unseenPings }) => unseenPings)).toEqual([]);
});

test("a private reply is its reader's alone, and only such a reply can be dismissed", async () => {
  const playground = await start();
  const [bob, sue] = [await openTab(playground), await openTab(playground)];
  const { message: help } = await bob.ask(command('/snap help'), 'message');
  const { message: lobby } = await bob.ask(command('/snap start'), 'message');
  expect((await sue.next('message')).message.id).toBe(lobby.id);
  expect((await sue.ask({ type: 'dismiss', messageId: help.id }, 'problem')).text).toBe(
    'That message is gone.',
  );
  expect((await bob.ask({ type: 'dismiss', messageId: lobby.id }, 'problem')).text).toContain(
    'Only a private',
  );
  expect((await bob.ask({ type: 'dismiss', messageId: help.id }, 'deleted')).messageId).toBe(help.id);
});

test.each([
  [command('/snap start players:99'), 'players must be a whole number from 2 to 7.'],
  [{ type: 'profile', name: ' @sue', locale: 'fr' }, 'Someone else is called sue. Choose another name.'],
  [{ type: 'profile', name: ' ', locale: 'fr' }, 'A name is 1 to 32 characters long.'],
  [{ type: 'press' }, 'Reload this page.'],
  [{ type: 'moveClock', ms: -DAY }, 'Reload this page.'],
])('explains what is wrong with %j', async (sent, text) => {
  const bob = await openTab(await start());
  expect((await bob.ask(sent, 'problem')).text).toBe(text);
});

test('messages, names and languages outlast a restart', async () => {
  const data = newFolder();
  const before = await start(data);
  await openTab(before);
  const sue = await openTab(before);
  sue.socket.send(JSON.stringify({ type: 'profile', name: 'Susanne', locale: 'de' }));
  const { message } = await sue.ask(command('/snap start'), 'message');
  await before.close();
  expect(await openTab(await start(data), sue.id)).toMatchObject({
    name: 'Susanne',
    locale: 'de',
    messages: [message],
  });
});

test('a channel saved by the first release opens whole, files and all', async () => {
  const data = newFolder();
  const text = readFileSync(new URL('fixtures/channel-1.json', import.meta.url), 'utf8');
  writeFileSync(join(data, 'channel.json'), text);
  const { profiles, discord } = JSON.parse(text);
  const playground = await start(data);
  const sue = await openTab(playground, profiles[1].id);
  expect(sue).toMatchObject({ name: 'Susanne', locale: 'de' });
  expect(sue.messages).toEqual(discord.messages.map(({ message }) => ({ ...message, pinged: [] })));
  const files = discord.messages.flatMap((posted) => Object.entries(posted.files));
  expect(files).toHaveLength(2);
  for (const [id, base64] of files) {
    expect(await (await fetch(`${playground.url}/attachments/${id}`)).text()).toBe(
      Buffer.from(base64, 'base64').toString(),
    );
  }
  expect(playground.discord.snapshot().messages.filter(({ place }) => place.locale)).toEqual([]);
});

test('a refused name does not cost the language that came with it', async () => {
  const playground = await start();
  const bob = await openTab(playground);
  await bob.ask({ type: 'profile', name: 'Sue', locale: 'fr' }, 'problem');
  expect((await openTab(playground)).members[0]).toMatchObject({ name: 'Bob', locale: 'fr' });
});

test.each(['191', '-1', 'many', ''])('refuses a crowd of %j', async (crowd) => {
  await expect(play({ port: 0, data: newFolder(), crowd })).rejects.toThrow(
    '--crowd must be a whole number from 0 to 190',
  );
});

test('a taken port, a folder in use and a damaged file each get one line, and leave nothing locked', async () => {
  const [used, data] = [newFolder(), newFolder()];
  const { port } = new URL((await start(used)).url);
  await expect(start(used)).rejects.toThrow(used);
  await expect(start(data, Number(port))).rejects.toThrow(`port ${port} is already in use`);
  writeFileSync(join(data, 'channel.json'), '{"version":');
  await expect(start(data)).rejects.toThrow(/channel\.json is damaged or from another version: delete it/);
  writeFileSync(join(data, 'clock.json'), '{"version":1,"leadMs":-1}');
  await expect(start(data)).rejects.toThrow(/clock\.json is damaged/);
});

test('only its own page is let in', async () => {
  const { url } = await start();
  async function status(path, headers = {}) {
    const [response] = await once(request(url, { path, headers, agent: false }).end(), 'response');
    expect(response.resume().headers['content-security-policy']).toContain("default-src 'self'");
    return response.statusCode;
  }
  expect(await status('/', { host: 'elsewhere.invalid' })).toBe(403);
  expect(await status('/', { origin: 'http://elsewhere.invalid' })).toBe(403);
  expect(await status('/cards/../../package.json')).toBe(404);
  expect(await status('/attachments/1')).toBe(404);
  await expect(once(new WebSocket(url, { origin: 'http://elsewhere.invalid' }), 'open')).rejects.toThrow(
    '403',
  );
});
