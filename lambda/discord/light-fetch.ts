import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Received, Sent } from './api.ts';

interface LightResponse extends Received {
  json(reviver?: Parameters<JSON['parse']>[1]): Promise<unknown>;
}

/** `fetch` over Node's own HTTP stack. The built-in one brings a second stack, which is slow to load. */
export async function lightFetch(
  url: string,
  { body, ...options }: Sent & { agent?: https.Agent },
): Promise<LightResponse> {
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
      json: async (reviver) => JSON.parse(text, reviver),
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
