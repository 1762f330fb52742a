// The settings that both `npm run deploy` and doctor need, to find one copy of the bot on AWS.
import type { Settings } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';

export function stageFrom({ STAGE: stage = 'prod' }: Settings): string {
  if (/^[a-z\d-]{1,20}$/i.test(stage)) return stage;
  throw new UsageError('STAGE must be 1 to 20 letters, digits or hyphens, such as "prod"');
}

/** Whether the operator lets the bot token go to AWS, for scheduled posts. */
export function postsFromAws({ SCHEDULED_POSTS: choice = 'false' }: Settings): boolean {
  if (/^(true|yes|on|1)$/i.test(choice)) return true;
  if (/^(false|no|off|0)$/i.test(choice)) return false;
  throw new UsageError('SCHEDULED_POSTS must be true or false');
}

export function tokenParameterFrom(settings: Settings): string {
  return `/snapwar/${stageFrom(settings)}/bot-token`;
}
