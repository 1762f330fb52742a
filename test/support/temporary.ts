import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serveRequests } from '../../standin/server.ts';

/** An empty folder, until the test ends. */
export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'snapwar-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The URL of a handler that is served until the test ends. */
export async function serve(handler) {
  const server = await serveRequests(handler, 0);
  onTestFinished(server.close);
  return server.url;
}
