import { createPublicKey, verify } from 'node:crypto';
import type { LambdaFunctionURLEvent } from 'aws-lambda';
import * as v from 'valibot';
import type { Clock } from '../referee/clock.ts';
import type { Answer } from './request.ts';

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

const MAX_AGE_MS = 5 * 60_000;

type Verify = (headers: Record<string, string | undefined>, body: Buffer, now: number) => boolean;

/** Checks that Discord signed these exact bytes, and lately. */
export function verifier(publicKeyHex: string): Verify {
  const x = Buffer.from(publicKeyHex, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });

  return (headers, body, now) => {
    const header = (name: string): string =>
      Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? '';
    const signature = header('x-signature-ed25519');
    const timestamp = header('x-signature-timestamp');
    return (
      /^[0-9a-f]{128}$/i.test(signature) &&
      Math.abs(Number(timestamp) * 1000 - now) <= MAX_AGE_MS &&
      verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))
    );
  };
}
