import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { roundOf, titleOf } from '../../../bench/simulation/screen.ts';
import { seatTable } from '../../../bench/simulation/table.ts';
import { startBot } from '../../../local/server/bot.ts';
import { openDatabase } from '../../../local/server/database.ts';
import { StandIn } from '../../../local/standin/discord.ts';
import { deliverTo } from '../../../local/standin/server.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { watchPayloads } from '../../support/openapi.ts';
import { BOB, HERE, SUE } from '../../support/table.ts';
import { newFolder, serve } from '../../support/temporary.ts';

/** A stand-in over HTTP, and a bot that can be stopped and started beside it. */
async function laptop() {
  const clock = new ManualClock();
  const data = newFolder();
  const discord = new StandIn({ clock, deliver: (request) => deliverTo(machine.bot.url)(request) });
  const schemaErrors = watchPayloads(discord);
  const api = await serve((request) => discord.rest(request));
  const options = {
    port: 0,
    data,
    clock,
    publicKey: discord.publicKey,
    discordApiUrl: `${api}/api/v10`,
    newSeed: () => 'a seed',
  };
  const machine = { clock, discord, options, bot: undefined, board: () => discord.messages(HERE.channel)[0] };
  onTestFinished(async () => {
    await machine.bot?.close();
    expect([...discord.violations, ...schemaErrors]).toEqual([]);
  });
  return machine;
}

test.each(['embedded', 'external'])('a game goes on after a restart, on an %s database', async (kind) => {
  const machine = await laptop();
  if (kind === 'external') {
    const server = await openDatabase({});
    onTestFinished(server.close);
    machine.options.dynamodbEndpoint = server.endpoint;
  }
  machine.bot = await startBot(machine.options);
  await seatTable(machine.discord, HERE, [BOB, SUE], { players: 2, rounds: 8 });
  while (roundOf(machine.board()) !== 3) await machine.clock.step();
  await machine.bot.close();
  await machine.clock.advance(60_000);

  const rounds = [];
  machine.discord.onChange((board) => rounds.push(roundOf(board)));
  machine.bot = await startBot(machine.options);
  await machine.clock.advance(60_000);
  expect([rounds.filter(Boolean), titleOf(machine.board())]).toEqual([[4, 5, 6, 7, 8], 'Game over']);
});

test('starting removes what has expired, as DynamoDB would', async () => {
  const machine = await laptop();
  machine.bot = await startBot(machine.options);
  await seatTable(machine.discord, HERE, [BOB, SUE], { players: 2, rounds: 1 });
  await machine.clock.advance(31 * 24 * 3_600_000);
  await machine.bot.close();
  await (await startBot(machine.options)).close();
  const { client, tableName, close } = await openDatabase(machine.options);
  const { Items } = await client.send(new ScanCommand({ TableName: tableName }));
  await close();
  expect(Items.map(({ sk }) => sk.S)).toEqual([`stats#${HERE.guild}`, `stats#${HERE.guild}`]);
});

test.each([
  ['POST', '/interactions', '{}', 401],
  ['POST', '/interactions', 'x'.repeat(300_000), 413],
  ['GET', '/interactions', undefined, 405],
  ['POST', '/', '{}', 404],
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
  await (await startBot(other)).close();
});
