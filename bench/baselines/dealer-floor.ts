import { request } from 'node:https';
import {
  DynamoDBClient,
  GetItemCommand,
  type GetItemCommandInput,
  UpdateItemCommand,
  type UpdateItemCommandInput,
} from '@aws-sdk/client-dynamodb';
import { SendMessageCommand, type SendMessageCommandInput, SQSClient } from '@aws-sdk/client-sqs';

/** What the dealer sent for a tick. */
interface Calls {
  get: GetItemCommandInput;
  update: UpdateItemCommandInput;
  path: string;
  edit: object;
  send: SendMessageCommandInput;
}

const dynamo = new DynamoDBClient();
const sqs = new SQSClient();

/** The least that can take a tick: the two AWS clients and `node:https`, making its four calls. */
export async function handler({ get, update, path, edit, send }: Calls): Promise<void> {
  await dynamo.send(new GetItemCommand(get));
  const state = update.ExpressionAttributeValues?.[':state'] as { B: Uint8Array };
  state.B = Buffer.from(String(state.B), 'base64');
  await dynamo.send(new UpdateItemCommand(update));
  await new Promise((resolve, reject) => {
    const options = { method: 'PATCH', headers: { 'content-type': 'application/json' } };
    request(new URL(path, process.env.DISCORD_API_URL), options, (response) =>
      response.on('end', resolve).resume(),
    )
      .on('error', reject)
      .end(JSON.stringify(edit));
  });
  await sqs.send(new SendMessageCommand(send));
}
