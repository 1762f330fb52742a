import type { LambdaFunctionURLEvent } from 'aws-lambda';
import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import type { Answer } from './request.ts';
import { verifier } from './signature.ts';

export const MAX_BODY_BYTES = 256 * 1024;

export type HttpEvent = Pick<LambdaFunctionURLEvent, 'headers' | 'body' | 'isBase64Encoded'>;
export interface HttpResult {
  statusCode: number;
  headers?: Record<string, string>;
  body: string;
}
export type InteractionsHandler = (event: HttpEvent) => Promise<HttpResult>;

const json = v.fallback(v.pipe(v.string(), v.parseJson()), null);

/** Answers the interactions that come as signed HTTP requests. */
export function interactionsHandler(answer: Answer, publicKey: string, clock: Clock): InteractionsHandler {
  const isSigned = verifier(publicKey);

  return async (event) => {
    const body = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
    if (body.length > MAX_BODY_BYTES) return { statusCode: 413, body: 'the body is over 256 KB' };
    if (!isSigned(event.headers ?? {}, body, clock.now()))
      return { statusCode: 401, body: 'invalid request signature' };
    const reply = await answer(v.parse(json, body.toString()));
    if (reply === 'invalid') return { statusCode: 400, body: 'not a ping, a command or a button press' };
    if (reply === 'sent') return { statusCode: 202, body: '' };
    return { statusCode: 200, headers: { 'content-type': 'application/json' }, body: JSON.stringify(reply) };
  };
}
