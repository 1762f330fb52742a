import {
  DynamoDBClient,
  GetItemCommand,
  type GetItemCommandInput,
  UpdateItemCommand,
  type UpdateItemCommandInput,
} from '@aws-sdk/client-dynamodb';

/** What the bot sent to load a game and to save it. */
export interface StorageCalls {
  get: GetItemCommandInput;
  update: UpdateItemCommandInput;
}

const dynamo = new DynamoDBClient();

export async function loadAndSave({ get, update }: StorageCalls): Promise<void> {
  await dynamo.send(new GetItemCommand(get));
  for (const value of Object.values(update.ExpressionAttributeValues ?? {}))
    if (value.B) value.B = Buffer.from(String(value.B), 'base64');
  await dynamo.send(new UpdateItemCommand(update));
}
