import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startBot } from '../../home/bot.ts';
import { serveDynalite } from '../../simulation/dynalite-server.ts';
import { roundOf, titleOf } from '../../simulation/screen.ts';
import { seatTable } from '../../simulation/table.ts';
import { BOB, HERE, SUE } from '../support/table.ts';
import { laptop } from './laptop.ts';

test.each(['embedded', 'external'])('a game goes on after a restart, on an %s database', async (kind) => {
  const machine = await laptop({ onDisk: kind === 'embedded' });
  machine.bot = await startBot(machine.options);
  await seatTable(machine.discord, HERE, [BOB, SUE], { players: 4, rounds: 8 });
  await machine.press(BOB, 'Start');
  await machine.untilRound(3);
  await machine.bot.close();
  await machine.clock.advance(60_000);

  const rounds = [];
  machine.discord.onChange((board) => rounds.push(roundOf(board)));
  machine.bot = await startBot(machine.options);
  await machine.clock.advance(60_000);
  expect([rounds.filter(Boolean), titleOf(machine.board())]).toEqual([[3, 4, 5, 6, 7, 8], 'Game over']);
});

test.each([
  ['POST', '/interactions', '{}', 401],
  ['POST', '/interactions', 'x'.repeat(300_000), 413],
  ['GET', '/interactions', undefined, 405],
  ['POST', '/', '{}', 404],
  ['POST', '/health', '{}', 405],
])('%s %s is refused (%#)', async (method, path, body, status) => {
  const machine = await laptop();
  machine.bot = await startBot(machine.options);
  expect((await fetch(new URL(path, machine.bot.url), { method, body })).status).toBe(status);
});

test('a port, folder or database that cannot be used gets one line, and leaves the folder free', async () => {
  const machine = await laptop();
  const { options } = machine;
  machine.bot = await startBot(options);
  const port = Number(new URL(machine.bot.url).port);
  const other = { ...options, data: join(options.data, 'other') };
  await writeFile(join(options.data, 'file'), '');
  await expect(startBot(options)).rejects.toThrow(
    /^the data folder .* is in use by another copy of Snapwar: .*--data$/,
  );
  await expect(startBot({ ...other, port })).rejects.toThrow(`port ${port} is already in use`);
  await expect(startBot({ ...options, data: join(options.data, 'file') })).rejects.toThrow(
    /^the data folder .* cannot be used/,
  );
  await expect(startBot({ ...other, dynamodbEndpoint: 'http://127.0.0.1:1' })).rejects.toThrow(
    /^DYNAMODB_ENDPOINT .*ECONNREFUSED/,
  );
  // An address kept for documentation, which no machine has.
  await expect(startBot({ ...other, host: '192.0.2.1' })).rejects.toThrow(
    '192.0.2.1 is not an address of this machine: choose another with --host',
  );
  await (await startBot(other)).close();
});

test('/health says whether the database answers', async () => {
  const machine = await laptop();
  const server = await serveDynalite();
  machine.options.dynamodbEndpoint = server.endpoint;
  await machine.start();
  const health = async (method) => (await fetch(new URL('/health', machine.bot.url), { method })).status;
  expect([await health('GET'), await health('HEAD')]).toEqual([200, 200]);
  await server.close();
  expect(await health('GET')).toBe(503);
});

// Other systems give loopback one address only.
test.runIf(process.platform === 'linux')(
  'it listens on the host that it is given, and no other',
  async () => {
    const machine = await laptop();
    machine.options.host = '127.0.0.2';
    await machine.start();
    const { origin, hostname, port } = new URL(machine.bot.url);
    expect([hostname, await (await fetch(`${origin}/health`)).text()]).toEqual(['127.0.0.2', 'ok']);
    await expect(fetch(`http://127.0.0.1:${port}/health`)).rejects.toThrow();
  },
);
