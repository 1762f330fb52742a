import { randomUUID } from 'node:crypto';
import { type Clock, pause } from '../referee/clock.ts';
import { ANSWER_LIMIT_MS } from '../referee/schedule.ts';
import { type DiscordApi, failureCause, faultyFields, retryAfterMs, type Sent, send } from './api.ts';
import { ERROR } from './constants.ts';
import type { Reply, Request } from './request.ts';

const RETRY = { most: 5, gapMs: 200 } as const;

/** Why Discord did not take a response. It holds no token and no name, so it may be logged. */
export type CallbackFailure = { status?: number; code?: number; fields?: string[]; cause?: string };

type Line = { api: DiscordApi; clock: Clock; signal: AbortSignal };

/**
 * Gives the first response by a call of its own, and tries for as long as Discord may take it. Discord takes only
 * one, so a repeat is safe.
 */
export function respondByCallback(
  line: Line,
  { id, token }: { id: string; token: string },
  { type, data, files }: Reply,
): Promise<CallbackFailure | undefined> {
  const path = `/interactions/${id}/${encodeURIComponent(token)}/callback`;
  return keepSending(line, path, { method: 'POST', ...bodyOf({ type, data: listing(files, data) }, files) });
}

/** Puts a reply in the place of a deferred response, which has already settled who sees it. */
export async function editResponse(
  { api, ports: { clock }, caller: { venue, token } }: Request,
  { data, files }: Reply,
  signal: AbortSignal,
): Promise<void> {
  const path = `/webhooks/${venue.application}/${encodeURIComponent(token.value)}/messages/@original`;
  const body = bodyOf({ ...listing(files, data), flags: undefined }, files);
  const failure = await keepSending({ api, clock, signal }, path, { method: 'PATCH', ...body });
  if (failure) throw new Error(`Discord did not take a deferred response: ${JSON.stringify(failure)}`);
}

async function keepSending(
  { api, clock, signal }: Line,
  path: string,
  sent: Omit<Sent, 'signal'>,
): Promise<CallbackFailure | undefined> {
  let mayHaveLanded = false;
  for (let retries = 0; ; retries++) {
    const answer = await send(api, path, { ...sent, signal }).catch((error: Error) => error);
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

/** A message names the files that are sent with it. */
function listing(files: Reply['files'], data: Reply['data']): object | undefined {
  const attachments = files?.map(({ name }, index) => ({ id: String(index), filename: name }));
  return attachments ? { ...data, attachments } : data;
}

function bodyOf(payload: object, files: Reply['files']): Pick<Sent, 'headers' | 'body'> {
  if (!files) return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(payload) };
  return formOf([
    ['name="payload_json"', JSON.stringify(payload)],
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
