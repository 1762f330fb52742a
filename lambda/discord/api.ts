import manifest from '../../package.json' with { type: 'json' };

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
  method: 'GET' | 'PATCH' | 'POST' | 'DELETE';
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

export async function send(api: DiscordApi, path: string, sent: Sent): Promise<ApiAnswer> {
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

/** How long a 429 says to wait. The header is in whole seconds, and Cloudflare's may name no time at all. */
export function retryAfterMs({ json, headers }: ApiAnswer): number | undefined {
  const seconds = Number(Object(json).retry_after ?? headers.get('retry-after'));
  return seconds > 0 ? Math.ceil(seconds * 1000) : undefined;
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
