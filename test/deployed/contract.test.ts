import { CreateTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { afterAll } from 'vitest';
import { dynamoStore } from '../../home/storage/dynamo-store.ts';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { startMoto } from '../../simulation/moto.ts';
import { asOnLambda } from '../support/as-on-lambda.ts';
import { tableContract } from '../support/table-contract.ts';

const moto = await startMoto();
afterAll(moto.close);
let tables = 0;

tableContract(async () => {
  const [client, name] = [new DynamoDBClient(moto.clientConfig), `contract-${++tables}`];
  await client.send(new CreateTableCommand(tableDefinition(name)));
  return asOnLambda(dynamoStore(client, name), moto.url, name);
});
