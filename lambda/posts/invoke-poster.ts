import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import type { FirstPost } from './port.ts';

/** One retry, for a dead connection. More would sleep past the caller's deadline. */
const client = new LambdaClient({ maxAttempts: 2 });

/** Starts the poster function, and does not wait for it. */
export async function invokePoster(
  FunctionName: string,
  firstPost: FirstPost,
  abortSignal: AbortSignal,
): Promise<void> {
  const Payload = JSON.stringify({ firstPost });
  await client.send(new InvokeCommand({ FunctionName, InvocationType: 'Event', Payload }), { abortSignal });
}
