import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

/** Returns the server's URL. Port 0 takes any free port. */
export async function listen(server: Server, port: number, host = '127.0.0.1'): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
      throw new Error(`${host} is not an address of this machine: choose another with --host`);
    }
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    throw new Error(`port ${port} ${cause}: choose another with --port`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Requests that are under way get `graceMs` to finish. */
export async function closeServer(server: Server, graceMs = 0): Promise<void> {
  const cutOff = setTimeout(() => server.closeAllConnections(), graceMs);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(cutOff);
}

/** The request's body, or `null` as soon as it passes `maxBytes`. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) break;
    chunks.push(chunk);
  }
  // Draining lets the sender finish writing, and so read the refusal.
  request.resume();
  return size > maxBytes ? null : Buffer.concat(chunks);
}
