import { randomUUID } from 'node:crypto';
import { type Clock, pause } from '../referee/clock.ts';
import { ANSWER_LIMIT_MS } from '../referee/schedule.ts';
import { type DiscordApi, failureCause, faultyFields, retryAfterMs, type Sent, send } from './api.ts';
import { ERROR } from './constants.ts';
import type { Reply } from './request.ts';

const RETRY = { most: 5, gapMs: 200 } as const;

/** Why Discord did not take a response. It holds no token and no name, so it may be logged. */
export type CallbackFailure = { status?: number; code?: number; fields?: string[]; cause?: string };

/**
 * Gives the first response by a call of its own, and tries for as long as Discord may take it. Discord takes only
 * one, so a repeat is safe.
 */
export async function respondByCallback(
  { api, clock, signal }: { api: DiscordApi; clock: Clock; signal: AbortSignal },
  { id, token }: { id: string; token: string },
  reply: Reply,
): Promise<CallbackFailure | undefined> {
  const path = `/interactions/${id}/${encodeURIComponent(token)}/callback`;
  const sent: Sent = { method: 'POST', ...bodyOf(reply), signal };
  let mayHaveLanded = false;
  for (let retries = 0; ; retries++) {
    const answer = await send(api, path, sent).catch((error: Error) => error);
    const { code, errors } = Object('json' in answer && answer.json);
    const failure =
      answer instanceof Error
        ? { cause: failureCause(answer) }
        : { status: answer.status, code, fields: errors && faultyFields(errors) };
    const isLost = answer instanceof Error || answer.status >= 500;
    if ((!isLost && answer.status < 300) || (mayHaveLanded && code === ERROR.answeredAlready)) return;
    if (!isLost && answer.status !== 429) return failure;
    mayHaveLanded ||= isLost;
    // The first repeat is at once, since an idle socket may just have been closed at the far end.
    const waitMs = isLost ? retries * RETRY.gapMs : (retryAfterMs(answer) ?? RETRY.gapMs);
    if (retries === RETRY.most || waitMs >= ANSWER_LIMIT_MS || signal.aborted) return failure;
    await pause(clock, waitMs, signal);
  }
}

function bodyOf({ type, data, files }: Reply): Pick<Sent, 'headers' | 'body'> {
  if (!files)
    return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ type, data }) };
  const attachments = files.map(({ name }, index) => ({ id: String(index), filename: name }));
  return formOf([
    ['name="payload_json"', JSON.stringify({ type, data: { ...data, attachments } })],
    ...files.map(
      ({ name, text }, index): Part => [
        `name="files[${index}]"; filename="${name}"\r\nContent-Type: application/octet-stream`,
        text,
      ],
    ),
  ]);
}

type Part = [disposition: string, text: string];

/** By hand, because `FormData` would load all of `fetch`. Nobody can guess the boundary, so no text holds it. */
function formOf(parts: Part[]): Pick<Sent, 'headers' | 'body'> {
  const boundary = randomUUID();
  const encoded = parts.map(
    ([disposition, text]) =>
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${text}\r\n`,
  );
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.from(`${encoded.join('')}--${boundary}--\r\n`),
  };
}
