import {
  type ApiAnswer,
  callDiscord,
  type DiscordApi,
  failureCause,
  faultyFields,
} from '../../lambda/discord/api.ts';
import { timeOf } from '../../lambda/referee/snowflake.ts';
import type { LocalBot } from '../local-bot.ts';
import { terminalMonitor } from '../operator-log.ts';
import type { GatewayInteraction } from './connection.ts';

const CALLBACK_MS = 3000;

/** Has the bot answer an interaction, and posts the answer: the gateway itself carries nothing back. */
export async function respond(
  bot: LocalBot,
  api: DiscordApi,
  interaction: GatewayInteraction,
): Promise<void> {
  const { id, token } = interaction;
  await bot.heardFromDiscord(timeOf(id));
  const body = await bot.answer(interaction);
  if (body === 'sent' || body === 'invalid') return;

  const path = `/interactions/${id}/${encodeURIComponent(token)}/callback`;
  const signal = AbortSignal.timeout(CALLBACK_MS);
  const post = (): Promise<ApiAnswer> => callDiscord(api, { method: 'POST', path, body, signal });
  // An idle socket may have been closed at the far end, and Discord takes only one answer, so a repeat is safe.
  const posted = post().then((answer) => (answer.status >= 500 ? post() : answer), post);
  const failure = await posted.then(
    ({ status, json }) => status >= 300 && { status, ...refusalOf(json) },
    (error: Error) => ({ cause: failureCause(error) }),
  );
  if (failure) terminalMonitor.log('warn', 'Discord did not take an answer', { interaction: id, ...failure });
}

function refusalOf(json: unknown): object {
  const { code, errors } = Object(json);
  return { code, fields: errors && faultyFields(errors) };
}
