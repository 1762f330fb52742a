import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreateTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { dynamoStore } from '../../home/storage/dynamo-store.ts';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { CREDENTIALS, startMoto } from '../../simulation/moto.ts';
import { itemsIn, laptop } from '../home/laptop.ts';
import { stats } from '../home/transfer/rows.ts';
import { runScript } from '../support/run-script.ts';
import { BOB, SUE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';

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
  // Sue's blank leaderboard rows are left behind.
  const isSuesList = ({ pk, sk }) => pk.endsWith(SUE.id) && sk.startsWith('list#');
  const records = (await home.items()).filter(
    (item) => /^(replay|stats|list|forgotten)/.test(item.sk) && !isSuesList(item),
  );

  await snapwar('export', 'home.jsonl', '--data', home.data);
  expect(await snapwar('import', 'home.jsonl', '--table', table.tableName)).toContain(
    `${records.length} added`,
  );
  expect(await snapwar('import', 'home.jsonl', '--table', table.tableName)).toContain(' 0 added');
  expect(await itemsIn(store)).toEqual(records);

  // Enough players to fall in every segment of the scan.
  for (let user = 1; user <= 100; user++) await store.put(stats('Zed', 0, String(user)));
  expect(await snapwar('export', 'aws.jsonl', '--table', table.tableName)).toContain(
    `${records.length + 100} rows`,
  );
  expect(readFileSync(join(folder, 'aws.jsonl'), 'utf8')).not.toContain(SUE.name);
  home.options.data = newFolder();
  await snapwar('import', 'aws.jsonl', '--data', home.options.data);
  await home.start();
  expect(await statsOn(home)).toEqual(shown);
  await home.stop();
});
