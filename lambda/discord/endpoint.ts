import type { LambdaFunctionURLEvent } from 'aws-lambda';
import { withDeadline } from '../referee/clock.ts';
import { type Services, UnreadableItem } from '../referee/ports.ts';
import { timeOf } from '../referee/snowflake.ts';
import { respondWithFiles } from './api.ts';
import { parseButtonId } from './button-ids.ts';
import { type BotSettings, type Desk, refuse } from './desk.ts';
import { type Command, type Press, parseInteraction } from './interaction.ts';
import { linesFor } from './languages/catalogue.ts';
import { onCommand } from './on-command.ts';
import { onPress } from './on-press.ts';
import { PONG, type Reply } from './responses.ts';
import { verifier } from './signature.ts';

export const MAX_BODY_BYTES = 256 * 1024;
/** Discord waits 3 s from when it made the id, and delivery and a cold start have used some of that. */
const ANSWER_MS = { sinceId: 2500, least: 800, most: 2000 } as const;

export type HttpEvent = Pick<LambdaFunctionURLEvent, 'headers' | 'body' | 'isBase64Encoded'>;
export interface HttpResult {
  statusCode: number;
  headers?: Record<string, string>;
  body: string;
}
export type InteractionsHandler = (event: HttpEvent) => Promise<HttpResult>;

/** Verifies, records and answers. It never waits for a game. */
export function interactionsHandler(services: Services, settings: BotSettings): InteractionsHandler {
  const { clock, monitor } = services;
  const isSigned = verifier(settings.publicKey);

  async function answer(interaction: Command | Press, signal: AbortSignal): Promise<HttpResult> {
    const desk: Desk = {
      ...interaction,
      ...settings,
      ports: services.connect(signal),
      lines: linesFor(interaction.locale),
    };
    try {
      const response = await (interaction.type === 'press'
        ? onPress(desk, interaction)
        : onCommand(desk, interaction));
      if (!response.files) return json(response);
      await respondWithFiles(settings.api, interaction.caller, response, signal);
      return { statusCode: 202, body: '' };
    } catch (error) {
      const { id, channel } = interaction.caller;
      const game = interaction.type === 'press' ? parseButtonId(interaction.customId)?.game : undefined;
      monitor.log('error', 'interaction failed', { game, interaction: id, channel, cause: String(error) });
      monitor.measure('Failures', 1);
      return json(refuse(desk, error instanceof UnreadableItem ? error.reason : 'tryAgain'));
    }
  }

  return async (event) => {
    const startedAt = clock.now();
    const body = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
    if (body.length > MAX_BODY_BYTES) return { statusCode: 413, body: 'the body is over 256 KB' };
    if (!isSigned(event.headers ?? {}, body, startedAt))
      return { statusCode: 401, body: 'invalid request signature' };
    const interaction = parseInteraction(body, startedAt);
    if (!interaction) return { statusCode: 400, body: 'not a ping, a command or a button press' };
    if (interaction.type === 'ping') return json(PONG);

    const leftMs = timeOf(interaction.caller.id) + ANSWER_MS.sinceId - startedAt;
    const budgetMs = Math.min(ANSWER_MS.most, Math.max(ANSWER_MS.least, leftMs));
    const result = await withDeadline(clock, budgetMs, (signal) => answer(interaction, signal));
    monitor.measure('AnswerTime', clock.now() - startedAt);
    return result;
  };
}

function json(response: Reply): HttpResult {
  return { statusCode: 200, headers: { 'content-type': 'application/json' }, body: JSON.stringify(response) };
}
