import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreateTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { runDamaged } from '../../home/operator/damaged.ts';
import { runPlayer } from '../../home/operator/player.ts';
import { runServers } from '../../home/operator/servers.ts';
import { runStatus } from '../../home/operator/status.ts';
import { dynamoStore } from '../../home/storage/dynamo-store.ts';
import { runExport, runImport, runRestore } from '../../home/transfer/commands.ts';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { serveDynalite } from '../../simulation/dynalite-server.ts';
import { CREDENTIALS, startMoto } from '../../simulation/moto.ts';
import { itemsIn, laptop, reachAsTable } from '../home/laptop.ts';
import { attempt, fileWith } from '../home/operate.ts';
import { mark, season, stats } from '../home/transfer/rows.ts';
import { runScript } from '../support/run-script.ts';
import { BOB, SUE } from '../support/table.ts';
import { newFolder, serve } from '../support/temporary.ts';

test("a home machine's stats and replays move to a table on AWS, and back", async () => {
  const moto = await startMoto();
  onTestFinished(moto.close);
  const table = { client: new DynamoDBClient(moto.clientConfig), tableName: 'Snapwar-prod' };
  await table.client.send(new CreateTableCommand(tableDefinition(table.tableName)));
  const store = dynamoStore(table.client, table.tableName);
  const folder = newFolder();
  async function snapwar(...args) {
    const { code, stdout, stderr } = await runScript('snapwar.ts', args, folder, {
      ...CREDENTIALS,
      AWS_ENDPOINT_URL: moto.url,
    });
    expect(code, stderr).toBe(0);
    return stdout;
  }

  const home = await laptop();
  await home.start();
  for (const person of [BOB, SUE]) await home.playGame(person);
  await home.press(SUE, 'Erase my data', (await home.type(SUE, 'forget')).message);
  const statsOn = async (machine) => (await machine.type(BOB, 'stats')).message.embeds;
  const shown = await statsOn(home);
  const lasting = (items) => items.filter(({ sk }) => /^(replay|stats|forgotten|game|holder)/.test(sk));
  const records = await home.items();

  await snapwar('export', 'home.jsonl', '--data', home.data);
  await snapwar('import', 'home.jsonl', '--table', table.tableName);
  expect(await snapwar('import', 'home.jsonl', '--table', table.tableName)).toContain(' 0 added');
  expect(lasting(await itemsIn(store))).toEqual(lasting(records));

  // Enough players to fall in every segment of the scan.
  for (let user = 1; user <= 100; user++) await store.put(stats('Zed', 0, String(user)));
  const rows = (await itemsIn(store)).length;
  expect(await snapwar('export', 'aws.jsonl', '--table', table.tableName)).toContain(`${rows} rows`);
  expect(readFileSync(join(folder, 'aws.jsonl'), 'utf8')).not.toContain(SUE.name);
  home.options.data = newFolder();
  await snapwar('import', 'aws.jsonl', '--data', home.options.data);
  await home.start();
  expect(await statsOn(home)).toEqual(shown);
  await home.stop();
});

test('each command on a table needs no permission but those that the manual lists for it', async () => {
  const manual = readFileSync('docs/operating.md', 'utf8');
  const table = await serveDynalite();
  const before = process.cwd();
  process.chdir(newFolder());
  onTestFinished(() => table.close().finally(() => process.chdir(before)));
  const used = new Set();
  reachAsTable(
    await serve(async (request) => {
      used.add(request.headers.get('x-amz-target').split('.')[1]);
      const headers = [...request.headers].filter(([name]) =>
        /^(x-amz|authorization|content-type)/.test(name),
      );
      return fetch(table.endpoint, { method: 'POST', headers, body: await request.text() });
    }),
  );
  const good = await fileWith([
    stats('Bob', 0, '2'),
    stats('Sue', 0, '3'),
    mark(Date.now()),
    { ...season(5), barred: ['3'] },
  ]);
  for (const [name, command, args, flags] of [
    ['import', runImport, [good]],
    ['restore', runRestore, [good]],
    ['export', runExport, ['all.jsonl']],
    ['player', runPlayer, ['2']],
    ['player --erase', runPlayer, ['2'], { erase: true }],
    ['servers', runServers, []],
    ['servers --erase', runServers, [], { erase: '9' }],
    ['damaged', runDamaged, []],
    ['damaged --erase', runDamaged, [], { erase: true }],
    ['status', runStatus, []],
  ]) {
    for (const item of [stats('Erased'), season(1), { pk: 'player#4', sk: 'stats#8' }])
      if (name !== 'status') await table.put(item);
    used.clear();
    const { error } = await attempt(command, ...args, { table: 'snapwar', ...flags });
    const row = manual.split('\n').find((line) => line.split('|')[1]?.includes(`\`${name}\``));
    const unlisted = [...used].filter(
      (action) => action !== 'DescribeTable' && !row.includes(`\`${action}\``),
    );
    expect([error, used.has('DescribeTable'), unlisted], name).toEqual([undefined, true, []]);
  }
});
