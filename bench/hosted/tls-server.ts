import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { closeServer, listen, readBody } from '../../machine/http.ts';
import { installed } from '../../simulation/moto.ts';

export interface Received {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: Buffer;
}

export interface Answered {
  status: number;
  body: string;
}

/** Serves JSON over TLS on loopback, with a new `certificate` in `folder` that a client must be told to trust. */
export async function serveTls(
  folder: string,
  answer: (request: Received) => Promise<Answered>,
): Promise<{ url: string; certificate: string; close(): Promise<void> }> {
  const [key, certificate] = [`${folder}/key.pem`, `${folder}/certificate.pem`];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=bench -addext subjectAltName=IP:127.0.0.1';
  execFileSync(installed('openssl'), [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'pipe',
  });
  const options = { key: readFileSync(key), cert: readFileSync(certificate), keepAliveTimeout: 0 };
  const server = createServer(options, async (incoming, outgoing) => {
    const { status, body } = await answer({
      method: incoming.method ?? 'GET',
      path: incoming.url ?? '/',
      headers: incoming.headers as Record<string, string>,
      body: (await readBody(incoming, Infinity)) as Buffer,
    });
    outgoing.writeHead(status, { 'content-type': 'application/json' }).end(body);
  });
  const url = (await listen(server, 0)).replace('http', 'https');
  return { url, certificate, close: () => closeServer(server) };
}
