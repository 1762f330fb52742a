// What the playground keeps beside the bot's database.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Snapshot } from '../standin/discord.ts';
import type { Profile } from './people.ts';

const CHANNEL_FILE = 'channel.json';
/** A file of its own, so that emptying the channel does not put the clock behind the stored games. */
const CLOCK_FILE = 'clock.json';
const VERSION = 1;

interface SavedChannel {
  profiles: Profile[];
  discord: Snapshot;
  /** The messages that pinged each person and that they have not seen, by their id. Earlier releases saved none. */
  unseenPings?: Record<string, string[]>;
}

const id = v.pipe(v.string(), v.digits());
const channelOutline = v.object({
  version: v.literal(VERSION),
  profiles: v.array(v.object({ id, name: v.string(), locale: v.string() })),
  discord: v.object({
    idsMade: v.number(),
    messages: v.array(v.object({ message: v.object({ id }) })),
    interactions: v.array(v.object({ cause: v.object({ id }) })),
  }),
  unseenPings: v.optional(v.record(id, v.array(id))),
});
const clockOutline = v.object({
  version: v.literal(VERSION),
  leadMs: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

export function loadChannel(data: string): SavedChannel | undefined {
  return load(join(data, CHANNEL_FILE), channelOutline, 'delete it to start with an empty channel');
}

export function saveChannel(data: string, channel: SavedChannel): void {
  save(join(data, CHANNEL_FILE), channel);
}

/** How far the playground's clock has been moved ahead of the machine's. */
export function loadClockLead(data: string): number {
  const remedy = 'delete its folder to start afresh';
  return load<{ leadMs: number }>(join(data, CLOCK_FILE), clockOutline, remedy)?.leadMs ?? 0;
}

export function saveClockLead(data: string, leadMs: number): void {
  save(join(data, CLOCK_FILE), { leadMs });
}

function load<Saved>(path: string, outline: v.GenericSchema, remedy: string): Saved | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  try {
    const saved: Saved = JSON.parse(text);
    v.assert(outline, saved);
    return saved;
  } catch {
    throw new Error(`${path} is damaged or from another version: ${remedy}`);
  }
}

/**
 * The write is synchronous, so that the bot never hears of a change that a crash could undo. It goes to a
 * new file first, so that a crash cannot leave half a file.
 */
function save(path: string, fields: object): void {
  writeFileSync(`${path}.new`, JSON.stringify({ version: VERSION, ...fields }));
  renameSync(`${path}.new`, path);
}
