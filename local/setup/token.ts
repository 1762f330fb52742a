import { createInterface } from 'node:readline';
import { isPublicKey, type Settings, unquote } from '../settings.ts';
import { UsageError } from '../usage-error.ts';

export const WHERE_THE_TOKEN_IS = 'Bot, then Reset Token, at https://discord.com/developers/applications';

export async function botToken(settings: Settings): Promise<string> {
  const token = unquote(settings.DISCORD_BOT_TOKEN ?? (await askHidden())).replace(/^Bot\s+/i, '');
  const fault = tokenFault(token);
  if (fault) throw new UsageError(`${fault} (${WHERE_THE_TOKEN_IS})`);
  return token;
}

function tokenFault(token: string): string | undefined {
  if (!token) return 'no bot token was given: set DISCORD_BOT_TOKEN, or run this in a terminal to be asked';
  if (isPublicKey(token)) return 'that is the public key, not the bot token';
  if (/^\d{17,20}$/.test(token)) return 'that is the application id, not the bot token';
  return /^[!-~]+$/.test(token) ? undefined : 'the bot token has a space or a stray character: copy it again';
}

async function askHidden(): Promise<string> {
  if (!process.stdin.isTTY) return '';
  // A terminal interface with no output turns the echo off and shows nothing itself.
  const lines = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(`Paste the bot token (${WHERE_THE_TOKEN_IS}).\nIt stays hidden and is not saved: `);
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  process.stderr.write('\n');
  return value;
}
