import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { awsWorld, setting } from './aws-world.ts';
import type { FirstPost } from './posts/port.ts';
import { poster } from './posts/sweep/poster.ts';

const parameters = new SSMClient({ maxAttempts: 2 });
const Name = setting('TOKEN_PARAMETER');

const posts = poster(awsWorld(), {
  // It is read afresh for each sweep that has work, so a new token takes effect at once.
  async botToken(abortSignal) {
    const command = new GetParameterCommand({ Name, WithDecryption: true });
    return String((await parameters.send(command, { abortSignal })).Parameter?.Value);
  },
  allowedServers: process.env.ALLOWED_SERVERS?.split(',').filter(Boolean),
});

/** EventBridge sends an empty event each minute, and the interactions function sends an admin's first post. */
export function handler({ firstPost }: { firstPost?: FirstPost }): Promise<void> {
  return firstPost ? posts.postAtOnce(firstPost) : posts.sweep();
}
