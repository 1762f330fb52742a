import manifest from '../../package.json' with { type: 'json' };
import type { Caller } from '../referee/caller.ts';
import type { Reply } from './responses.ts';

export const DEFAULT_API_URL = 'https://discord.com/api/v10';

export interface DiscordApi {
  url: string;
  fetch(url: string, init: RequestInit): Promise<Response>;
}

export interface Call {
  method: 'GET' | 'PATCH' | 'POST';
  /** Holds a token, so it must never be logged. */
  path: string;
  body?: object | FormData;
  signal: AbortSignal;
}

export interface ApiAnswer {
  status: number;
  headers: Headers;
  /** `undefined` if it was not JSON, as from Cloudflare. */
  json: unknown;
}

export async function callDiscord(api: DiscordApi, { method, path, body, signal }: Call): Promise<ApiAnswer> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await api.fetch(`${api.url.replace(/\/+$/, '')}${path}`, {
    method,
    signal,
    headers: {
      'User-Agent': `DiscordBot (${manifest.name}, ${manifest.version})`,
      ...(isJson && { 'Content-Type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : body,
  });
  return {
    status: response.status,
    headers: response.headers,
    json: await response.json().catch(() => undefined),
  };
}

/** Files cannot go in the reply to Discord's request, so such a response takes the callback route. */
export async function respondWithFiles(
  api: DiscordApi,
  { id, token }: Caller,
  { type, data, files = [] }: Reply,
  signal: AbortSignal,
): Promise<void> {
  const body = new FormData();
  const attachments = files.map(({ name }, index) => ({ id: String(index), filename: name }));
  body.set('payload_json', JSON.stringify({ type, data: { ...data, attachments } }));
  for (const [index, { name, text }] of files.entries()) body.set(`files[${index}]`, new Blob([text]), name);
  const path = `/interactions/${id}/${encodeURIComponent(token.value)}/callback`;
  const { status } = await callDiscord(api, { method: 'POST', path, body, signal });
  if (status >= 300) throw new Error(`Discord answered ${status} to a response with files`);
}

/** Where in the payload a 50035 found fault, as in `embeds.0.title`. The values could be names, so they stay out. */
export function faultyFields(errors: unknown): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  return Object.entries(errors).flatMap(([key, inner]) =>
    key === '_errors' ? [''] : faultyFields(inner).map((path) => (path ? `${key}.${path}` : key)),
  );
}
