import { SendMessageCommand, type SendMessageCommandInput, SQSClient } from '@aws-sdk/client-sqs';
import { handler as answer } from './answer-floor.ts';

const sqs = new SQSClient();

/** The least that can take a choice in tactics: what an answer in a daily needs, and a tick for the rival's notice. */
export async function handler(
  calls: Parameters<typeof answer>[0] & { send: SendMessageCommandInput },
): Promise<object> {
  const result = await answer(calls);
  await sqs.send(new SendMessageCommand(calls.send));
  return result;
}
