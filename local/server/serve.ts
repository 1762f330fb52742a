import { DEFAULT_API_URL } from '../../lambda/discord/api.ts';
import { parseCardEmojis } from '../../lambda/discord/card-emojis.ts';
import { publicKeyFrom, readSettings } from '../settings.ts';
import { startBot } from './bot.ts';
import type { ServerFlags } from './commands.ts';
import { closeOnSignal } from './until-stopped.ts';

export async function serve(flags: ServerFlags): Promise<void> {
  const settings = readSettings();
  const { url, close } = await startBot({
    ...flags,
    publicKey: publicKeyFrom(settings),
    discordApiUrl: settings.DISCORD_API_URL ?? DEFAULT_API_URL,
    dynamodbEndpoint: settings.DYNAMODB_ENDPOINT,
    cardEmojis: parseCardEmojis(settings.CARD_EMOJIS),
    privacyPolicyUrl: settings.PRIVACY_POLICY_URL,
  });
  closeOnSignal(close);
  console.log(`Snapwar is listening at ${url}`);
}
