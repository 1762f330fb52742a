import { randomUUID } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import type { Caller } from '../referee/game.ts';
import type { Reply } from './request.ts';

export const DEFAULT_API_URL = 'https://discord.com/api/v10';

export interface DiscordApi {
  url: string;
  /** As much of the built-in `fetch` as the bot uses. */
  fetch(url: string, sent: Sent): Promise<Received>;
}

export interface Sent {
  method: Call['method'];
  headers: Record<string, string>;
  body?: string | Uint8Array<ArrayBuffer>;
  signal: AbortSignal;
}

export interface Received {
  status: number;
  headers: Pick<Headers, 'get'>;
  json(): Promise<unknown>;
}

export interface Call {
  method: 'GET' | 'PATCH' | 'POST';
  /** Holds a token, so it must never be logged. */
  path: string;
  body?: object;
  signal: AbortSignal;
}

export interface ApiAnswer {
  status: number;
  headers: Received['headers'];
  /** `undefined` if it was not JSON, as from Cloudflare. */
  json: unknown;
}

export function callDiscord(api: DiscordApi, { method, path, body, signal }: Call): Promise<ApiAnswer> {
  const headers: Sent['headers'] = body ? { 'Content-Type': 'application/json' } : {};
  return send(api, path, { method, headers, body: body && JSON.stringify(body), signal });
}

async function send(api: DiscordApi, path: string, sent: Sent): Promise<ApiAnswer> {
  const response = await api.fetch(`${api.url.replace(/\/+$/, '')}${path}`, {
    ...sent,
    headers: { 'User-Agent': `DiscordBot (${manifest.name}, ${manifest.version})`, ...sent.headers },
  });
  return {
    status: response.status,
    headers: response.headers,
    json: await response.json().catch(() => undefined),
  };
}

/** Gives the first response by a call of its own, in place of the reply to Discord's request. */
export function respondByCallback(
  api: DiscordApi,
  { id, token }: Caller,
  { type, data, files }: Reply,
  signal: AbortSignal,
): Promise<ApiAnswer> {
  const path = `/interactions/${id}/${encodeURIComponent(token.value)}/callback`;
  if (!files) return callDiscord(api, { method: 'POST', path, body: { type, data }, signal });
  const attachments = files.map(({ name }, index) => ({ id: String(index), filename: name }));
  const form = formOf([
    ['name="payload_json"', JSON.stringify({ type, data: { ...data, attachments } })],
    ...files.map(
      ({ name, text }, index): Part => [
        `name="files[${index}]"; filename="${name}"\r\nContent-Type: application/octet-stream`,
        text,
      ],
    ),
  ]);
  return send(api, path, { method: 'POST', ...form, signal });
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

/** Where in the payload a 50035 found fault, as in `embeds.0.title`. The values could be names, so they stay out. */
export function faultyFields(errors: unknown): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  return Object.entries(errors).flatMap(([key, inner]) =>
    key === '_errors' ? [''] : faultyFields(inner).map((path) => (path ? `${key}.${path}` : key)),
  );
}

/** Why a call got no answer. The error's message could quote the address, and with it the token. */
export function failureCause(error: Error): string {
  return (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.name;
}
