import {
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import type { AwsCall } from './dynamo.ts';

const COMMANDS: Record<string, new (input: never) => object> = {
  GetItem: GetItemCommand,
  PutItem: PutItemCommand,
  UpdateItem: UpdateItemCommand,
  Query: QueryCommand,
};

/** The table's calls through the SDK, which finds an operator's credentials wherever they keep them. */
export function throughSdk(client: Pick<DynamoDBClient, 'send'>): AwsCall {
  return (action, input, abortSignal) => {
    const Command = COMMANDS[action];
    if (!Command) throw new Error(`the table makes no ${action} call`);
    return client.send(new Command(input as never) as never, { abortSignal });
  };
}
