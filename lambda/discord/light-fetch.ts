import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Received, Sent } from './api.ts';

/**
 * `fetch` over the HTTP stack that the AWS SDK has already loaded. The built-in one brings a second stack,
 * which adds half as much again to a dealer's cold start.
 */
export async function lightFetch(url: string, { body, ...options }: Sent): Promise<Received> {
  // Only a stand-in speaks plain HTTP.
  const { request } = url.startsWith('http:') ? await import('node:http') : https;
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, options, resolve).on('error', reject).end(body);
    });
    const text = await textOf(response);
    return {
      status: response.statusCode ?? 0,
      headers: { get: (name) => response.headers[name.toLowerCase()]?.toString() ?? null },
      json: async () => JSON.parse(text),
    };
  } catch (cause) {
    throw options.signal.aborted ? options.signal.reason : new TypeError('fetch failed', { cause });
  }
}

function textOf(response: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    let text = '';
    response
      .setEncoding('utf8')
      .on('data', (chunk) => {
        text += chunk;
      })
      .on('end', () => resolve(text))
      .on('error', reject);
  });
}
