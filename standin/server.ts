import { createServer, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import type { Clock } from '../lambda/referee/clock.ts';
import { closeServer, listen, readBody } from '../machine/http.ts';
import type { Deliver } from './discord.ts';

const MAX_BODY_BYTES = 25 * 1024 * 1024;

type Handler = (request: Request) => Promise<Response>;

/** Serves a web-standard handler on loopback. */
export async function serveRequests(
  handler: Handler,
  port: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer(async (incoming, outgoing) => {
    const response = await respond(handler, incoming).catch(
      (error: Error) => new Response(error.message, { status: 500 }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    const body = response.body ? Readable.fromWeb(response.body as ReadableStream) : [];
    // This fails only when the caller has hung up.
    await pipeline(body, outgoing).catch(() => {});
  });
  return { url: await listen(server, port), close: () => closeServer(server) };
}

async function respond(handler: Handler, incoming: IncomingMessage): Promise<Response> {
  const body = await readBody(incoming, MAX_BODY_BYTES);
  if (!body) return new Response('the body is over 25 MB', { status: 413 });
  const { method, url, socket } = incoming;
  return handler(
    new Request(`http://127.0.0.1:${socket.localPort}${url}`, {
      method,
      headers: incoming.headers as Record<string, string>,
      body: method === 'GET' || method === 'HEAD' ? null : new Uint8Array(body),
    }),
  );
}

/** Dates every answer by Discord's clock, and answers the one route that needs no token, where a bot reads it. */
export function withDiscordTime(clock: Clock, handler: Handler): Handler {
  return async (request) => {
    const isOpenRoute = new URL(request.url).pathname === '/api/v10/gateway';
    const response = isOpenRoute ? Response.json({ url: 'ws://127.0.0.1:1' }) : await handler(request);
    response.headers.set('date', new Date(clock.now()).toUTCString());
    return response;
  };
}

export function deliverTo(url: string): Deliver {
  return async ({ headers, body }) => {
    const response = await fetch(url, { method: 'POST', headers, body });
    return { status: response.status, body: await response.text() };
  };
}
