import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../home/database.ts';
import { dynamoStore } from '../../../home/storage/dynamo-store.ts';
import { serveDynalite } from '../../../simulation/dynalite-server.ts';
import { asOnLambda } from '../../support/as-on-lambda.ts';
import { tableContract } from '../../support/table-contract.ts';
import { newFolder } from '../../support/temporary.ts';

describe('SQLite', () => tableContract(() => openDatabase({ data: newFolder() })));
describe('dynalite', () => tableContract(serveDynalite));
describe('dynalite, called as on Lambda', () =>
  tableContract(async () => {
    const store = await serveDynalite();
    return asOnLambda(store, store.endpoint, store.tableName);
  }));

test('a throttled batch of reads is tried again, after a longer wait each time', async () => {
  const server = await serveDynalite();
  onTestFinished(server.close);
  const item = { pk: 'a', sk: 'a' };
  await server.put(item);
  const sentAt = [];
  const send = async (command) =>
    sentAt.push(performance.now()) < 3
      ? { UnprocessedKeys: command.input.RequestItems }
      : server.client.send(command);
  expect(await dynamoStore({ send }, server.tableName).getMany([item])).toEqual([item]);
  expect([sentAt[1] - sentAt[0] > 40, sentAt[2] - sentAt[1] > 90]).toEqual([true, true]);
});
