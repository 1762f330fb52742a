import { promisify } from 'node:util';
import { DynamoDBClient, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { AWSLambdaServer, SlashCreator } from 'slash-create';
import { type Press, type PressEvent, PUBLIC_KEY, pressUpdate } from './press.ts';

const client = new DynamoDBClient();
const lambda: {
  interactions?: (event: object, context: object, done: (error: Error, result: object) => void) => void;
} = {};

new SlashCreator({ applicationID: '1', publicKey: PUBLIC_KEY })
  .withServer(new AWSLambdaServer(lambda))
  .on('componentInteraction', async (context) => {
    await client.send(new UpdateItemCommand(pressUpdate(context.data as Press)));
    await context.acknowledge();
  });

/** slash-create, a Discord framework for Lambda, with the DynamoDB client. */
export async function handler(event: PressEvent): Promise<object | undefined> {
  return lambda.interactions && promisify(lambda.interactions)({ ...event, version: '2.0' }, {});
}
