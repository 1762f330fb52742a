import { request } from 'node:https';
import { SendMessageCommand, type SendMessageCommandInput, SQSClient } from '@aws-sdk/client-sqs';
import { loadAndSave, type StorageCalls } from './load-and-save.ts';

/** What the dealer sent for a tick. */
interface Calls extends StorageCalls {
  path: string;
  edit: object;
  send: SendMessageCommandInput;
}

const sqs = new SQSClient();

/** The least that can take a tick: the two AWS clients and `node:https`, making its four calls. */
export async function handler({ get, update, path, edit, send }: Calls): Promise<void> {
  await loadAndSave({ get, update });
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
