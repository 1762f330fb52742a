import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { APIGatewaySessionStartLimit } from 'discord.js';
import { duration } from '../machine/faults.ts';
import { isPublicKey, type Settings, unquote } from '../machine/settings.ts';
import type { Terminal } from '../machine/terminal.ts';
import { UsageError } from '../machine/usage-error.ts';

const WHERE_THE_TOKEN_IS = 'Bot, then Reset Token, at https://discord.com/developers/applications';
/** The shares of the day's logins that are made at once, and that are never used. */
const UNPACED = 0.1;
const RESERVE = 0.1;

export const REFUSED_TOKEN = `Discord refused the bot token: get a new one (${WHERE_THE_TOKEN_IS}), and put it in DISCORD_BOT_TOKEN or paste it when asked`;

export interface Keyboard {
  input: NodeJS.ReadableStream & { isTTY?: boolean };
  output: Terminal['stderr'];
}

/** The token in the settings, or else one typed unseen. With `saveIn`, a typed token may be kept in that file. */
export async function botToken(
  settings: Settings,
  { input, output }: Keyboard,
  saveIn?: string,
): Promise<{ token: string; shouldSave: boolean }> {
  if (settings.DISCORD_BOT_TOKEN || !input.isTTY) {
    return { token: checkedToken(settings.DISCORD_BOT_TOKEN ?? ''), shouldSave: false };
  }

  let isHidden = true;
  const echo = new Writable({
    write(chunk, _, done) {
      if (!isHidden) output.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input, output: echo, terminal: true, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  try {
    output.write(`Paste the bot token (${WHERE_THE_TOKEN_IS}).\n`);
    output.write(`It stays hidden${saveIn ? '' : ' and is not saved'}: `);
    const { value: typed = '' } = await lines.next();
    output.write('\n');
    const token = checkedToken(typed);
    if (!saveIn) return { token, shouldSave: false };

    const question = `Save it in ${saveIn}, readable by you alone? [Y/n] `;
    output.write(question);
    reader.setPrompt(question);
    isHidden = false;
    const { done, value: answer } = await lines.next();
    if (done) throw new UsageError('stopped at the question, and nothing was changed');
    return { token, shouldSave: /^\s*(y|yes)?\s*$/i.test(answer) };
  } finally {
    reader.close();
  }
}

/** A token as it was pasted, without its quotes or the word Bot. */
export function checkedToken(text: string): string {
  const token = unquote(text).replace(/^Bot\s+/i, '');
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

/**
 * How long to wait before logging in to the gateway, since Discord resets the token of a bot that passes the
 * day's limit. The count is Discord's own, so it outlives a crash and takes in every copy of the bot.
 */
export function loginWaitMs({ total, remaining, reset_after }: APIGatewaySessionStartLimit): number {
  if (remaining > total * (1 - UNPACED)) return 0;
  return Math.ceil(reset_after / Math.max(1, remaining - total * RESERVE));
}

export function tooManyLogins(limit: APIGatewaySessionStartLimit): string {
  return (
    `${limit.total - limit.remaining} of the day's ${limit.total} logins are used, so the next waits ` +
    `${duration(loginWaitMs(limit))}: find out what keeps restarting "snapwar connect"`
  );
}
