import { type RESTGetAPICurrentUserGuildsResult, Routes } from 'discord.js';
import { useAwsSettings } from '../machine/settings.ts';
import { inviteLink } from './install-types.ts';
import type { Finding, Installation } from './installation.ts';
import { postsFromAws, tokenParameterFrom } from './stage.ts';

const FUNCTION_URL = /\.lambda-url\.[\w-]+\.on\.aws$/;

/** Whether the running bot has the token that scheduled posts need, and anywhere to make them. */
export async function checkPosts(installation: Installation, endpoint?: string | null): Promise<Finding> {
  const { settings, discord, application } = installation;
  // With no endpoint the bot runs by `connect`, which cannot start without the token.
  const isOnAws = Boolean(endpoint) && postsFromAws(settings);
  if (isOnAws) await expectTokenOnAws(installation);
  else if (endpoint && FUNCTION_URL.test(new URL(endpoint).hostname))
    return note('are off; for them, put SCHEDULED_POSTS=true in .env and run "npm run deploy"');
  else if (endpoint && !settings.DISCORD_BOT_TOKEN)
    return note('are off unless "npx snapwar serve" has DISCORD_BOT_TOKEN, which is not set here');

  const joined = await discord.call<RESTGetAPICurrentUserGuildsResult>('GET', Routes.userGuilds());
  if (joined.length === 0)
    return note(`need the bot in a server, and it is in none: add it at ${inviteLink(application.id, 0)}`);
  return { state: `can be turned on with /snap posts${isOnAws ? ', and AWS has this token' : ''}` };
}

async function expectTokenOnAws({ settings, token }: Installation): Promise<void> {
  const name = tokenParameterFrom(settings);
  useAwsSettings(settings);
  // Only this check needs the AWS SDK.
  const { loadToken } = await import('./token-parameter.ts');
  const stored = await loadToken(name).catch((error: Error) => {
    const cause = `${error.name}: ${error.message}`;
    throw new Error(
      `${name} could not be read (${cause}): run this with the AWS settings that you deploy with`,
    );
  });
  const remedy = 'run "npm run deploy" with DISCORD_BOT_TOKEN set';
  if (!stored) throw new Error(`Parameter Store has no ${name}; ${remedy}`);
  if (stored.Type !== 'SecureString') throw new Error(`${name} is not encrypted; delete it, and ${remedy}`);
  if (stored.Value !== token) throw new Error(`${name} holds another token than this one; ${remedy}`);
}

function note(state: string): Finding {
  return { state, isNote: true };
}
