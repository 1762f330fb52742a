import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';

/** One retry, for a dead connection. More would sleep past the caller's deadline. */
const client = new SQSClient({ maxAttempts: 2 });

export async function sendToSqs(
  queueUrl: string,
  body: string,
  delaySeconds: number,
  abortSignal: AbortSignal,
): Promise<void> {
  const command = new SendMessageCommand({
    QueueUrl: queueUrl,
    MessageBody: body,
    DelaySeconds: delaySeconds,
  });
  await client.send(command, { abortSignal });
}
