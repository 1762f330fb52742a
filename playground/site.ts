import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import { extname } from 'node:path';
import { WebSocketServer } from 'ws';
import { builtFile } from '../machine/built-file.ts';
import { closeServer, listen } from '../machine/http.ts';
import type { StandIn } from '../standin/discord.ts';
import type { Channel } from './channel.ts';

const MAX_REQUEST_BYTES = 4096;
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;
const BUILT_FILE = /^\/(playground\/\w+\.(html|js|css)|cards\/\w+\.png)$/;
const ATTACHMENT = /^\/attachments\/(\d+)$/;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.png': 'image/png',
};

const SAFETY_HEADERS = {
  'content-security-policy':
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

type Answer = [status: number, headers: Record<string, string>, body: Buffer | string];

/** Serves the page. Tabs talk over WebSockets, since a browser allows a host only six HTTP connections. */
export async function serveSite(
  channel: Channel,
  discord: StandIn,
  port: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_REQUEST_BYTES,
    verifyClient: ({ req }, decide) => decide(isOurs(req), 403),
  });
  const server = createServer(async (request, response) => {
    const [status, headers, body] = await answer(request, discord);
    response.writeHead(status, { ...SAFETY_HEADERS, ...headers }).end(body);
  });
  server.on('upgrade', (request, socket, head) => {
    const wantedId = new URLSearchParams(request.url?.split('?')[1]).get('person');
    sockets.handleUpgrade(request, socket, head, (tab) => channel.admit(tab, wantedId));
  });
  return {
    url: await listen(server, port),
    close() {
      for (const tab of sockets.clients) tab.terminate();
      return closeServer(server);
    },
  };
}

/**
 * Another site's page can reach loopback too. If it points a domain of its own here, the Host header gives it
 * away. If it calls this address directly, the Origin header does.
 */
function isOurs({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function answer(request: IncomingMessage, discord: StandIn): Promise<Answer> {
  if (!isOurs(request)) return refusal(403, 'Open the playground at 127.0.0.1 or localhost.');
  if (request.method !== 'GET' && request.method !== 'HEAD') return refusal(405, 'Only GET is served here.');
  const [path = ''] = (request.url ?? '').split('?');

  const attachment = discord.attachment(ATTACHMENT.exec(path)?.[1] ?? '');
  if (attachment) {
    return [
      200,
      { 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' },
      attachment,
    ];
  }
  const name = path === '/' ? 'playground/index.html' : BUILT_FILE.exec(path)?.[1];
  const file = name && (await readFile(builtFile(name)).catch(() => undefined));
  if (!name || !file) {
    return refusal(
      404,
      path === '/' ? 'The page is not built: run "npm run build".' : 'There is nothing here.',
    );
  }
  const caching = name.startsWith('cards/') ? 'max-age=3600' : 'no-cache';
  return [200, { 'content-type': CONTENT_TYPES[extname(name)] as string, 'cache-control': caching }, file];
}

function refusal(status: number, text: string): Answer {
  return [status, { 'content-type': 'text/plain; charset=utf-8' }, `${text}\n`];
}
