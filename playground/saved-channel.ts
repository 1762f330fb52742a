import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Snapshot } from '../standin/discord.ts';
import type { Locale } from './protocol.ts';

const FILE = 'channel.json';
const VERSION = 1;

/** One of the people that a tab can be. */
export interface Profile {
  id: string;
  name: string;
  locale: Locale;
}

interface SavedChannel {
  profiles: Profile[];
  discord: Snapshot;
}

const id = v.pipe(v.string(), v.digits());
const outline = v.object({
  version: v.literal(VERSION),
  profiles: v.array(v.object({ id, name: v.string(), locale: v.string() })),
  discord: v.object({
    idsMade: v.number(),
    messages: v.array(v.object({ message: v.object({ id }) })),
    interactions: v.array(v.object({ cause: v.object({ id }) })),
  }),
});

export function loadChannel(data: string): SavedChannel | undefined {
  const path = join(data, FILE);
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  try {
    const saved: SavedChannel = JSON.parse(text);
    v.assert(outline, saved);
    return saved;
  } catch {
    throw new Error(`${path} is damaged or from another version: delete it to start with an empty channel`);
  }
}

/**
 * The write is synchronous, so that the bot never hears of a change that a crash could undo. It goes to a
 * new file first, so that a crash cannot leave half a channel.
 */
export function saveChannel(data: string, channel: SavedChannel): void {
  const path = join(data, FILE);
  writeFileSync(`${path}.new`, JSON.stringify({ version: VERSION, ...channel }));
  renameSync(`${path}.new`, path);
}
