import { PutItemCommand, QueryCommand, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { World } from '../../simulation/world.ts';

const TableName = 'snapwar';
const keyOf = (name) => ({ pk: { S: name }, sk: { S: 'stats' } });
const put = (name, wins, more) =>
  new PutItemCommand({
    TableName,
    Item: { ...keyOf(name), scope: { S: 'here' }, name: { S: name }, rankedWins: { N: String(wins) } },
    ...more,
  });
const top = () =>
  new QueryCommand({
    TableName,
    IndexName: 'wins',
    KeyConditionExpression: '#scope = :scope',
    ExpressionAttributeNames: { '#scope': 'scope' },
    ExpressionAttributeValues: { ':scope': { S: 'here' } },
    ScanIndexForward: false,
    Limit: 2,
  });
const setBytes = (UpdateExpression) =>
  new UpdateItemCommand({
    TableName,
    Key: keyOf('Bob'),
    UpdateExpression,
    ExpressionAttributeValues: { ':bytes': { B: Uint8Array.of(0, 255) } },
    ReturnValues: 'ALL_NEW',
    ReturnConsumedCapacity: 'TOTAL',
  });

test('in process, dynalite answers as it does over HTTP', async () => {
  async function answers(inProcess) {
    const { database } = await World.open({ inProcess });
    onTestFinished(database.close);
    const said = [];
    for (const command of [
      ...[put('Bob', 2), put('Sue', 10), put('Zed', 1), put('Zed', 3)],
      put('Sue', 0, { ConditionExpression: 'attribute_not_exists(pk)' }),
      ...[setBytes('SET packed = :bytes'), setBytes('SET state = :bytes'), top()],
    ]) {
      const { $metadata, ...output } = await database.client.send(command).catch(({ name }) => ({ name }));
      said.push(output);
    }
    return said;
  }
  const direct = await answers(true);
  expect(direct).toEqual(await answers(false));
  expect(direct.flatMap(({ name }) => name ?? [])).toEqual([
    'ConditionalCheckFailedException',
    'ValidationException',
  ]);
});

test('the indexes can lag behind the table', async () => {
  const world = await World.open({ inProcess: true });
  const { client } = world.database;
  const listed = async () => (await client.send(top())).Items.map(({ rankedWins }) => rankedWins.N);
  await client.send(put('Bob', 1));
  world.indexLagMs = 2000;
  await client.send(put('Bob', 2));
  await world.clock.run(1999);
  expect(await listed()).toEqual(['1']);
  await world.clock.run(1);
  expect(await listed()).toEqual(['2']);
});
