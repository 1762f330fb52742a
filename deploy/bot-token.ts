import { plainText } from '../core/text/plain-text.ts';
import type { Settings } from '../machine/settings.ts';
import { postsFromAws, tokenParameterFrom } from '../setup/stage.ts';
import { botToken } from '../setup/token.ts';
import { loadToken, removeToken, saveToken } from '../setup/token-parameter.ts';

/**
 * Settles what is to become of the bot token on AWS, and asks for it if need be. It returns the step that does
 * that, for after the deploy, so that a deploy which fails or is declined sends no token anywhere.
 */
export async function planToken(settings: Settings): Promise<() => Promise<void>> {
  const name = tokenParameterFrom(settings);
  if (!postsFromAws(settings)) return () => withdraw(name);
  if (!settings.DISCORD_BOT_TOKEN && (await loadToken(name).catch(failure(`read ${name}`))))
    return async () => console.log(`\nScheduled posts are on, with the bot token that ${name} held already.`);

  const { token } = await botToken(settings, { input: process.stdin, output: process.stderr });
  return async () => {
    await saveToken(name, token).catch(failure(`save the bot token as ${name}, so nothing can be posted`));
    console.log(`\nScheduled posts are on. The bot token is in Parameter Store, as ${name}.`);
  };
}

async function withdraw(name: string): Promise<void> {
  try {
    if (await removeToken(name)) console.log(`\nScheduled posts are off, so ${name} has been deleted.`);
  } catch (error) {
    // Someone who may only assume CDK's roles cannot have saved a token either.
    if ((error as Error).name === 'AccessDeniedException') return;
    console.error(
      `note: if scheduled posts were ever on, delete ${name}; this could not (${causeOf(error)})`,
    );
  }
}

function failure(action: string): (error: unknown) => never {
  return (error) => {
    const remedy = 'you need ssm:GetParameter and ssm:PutParameter on it; then run this again';
    throw new Error(`could not ${action} (${causeOf(error)}): ${remedy}`);
  };
}

/** The name alone, since a validation error can quote the value that it refused. */
function causeOf(error: unknown): string {
  const { code, name } = error as NodeJS.ErrnoException;
  return plainText(code ?? name);
}
