// What a running bot knows of itself. It keeps this in a file in its data folder, where `status` reads it.
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/** Times are in ISO 8601. */
export interface RunningState {
  version: string;
  /** Only `connect` has a gateway. */
  gatewayDownSince?: string;
  commandsCheckedAt?: string;
  /** How the commands that Discord holds differ from the bot's, and what to do. */
  commandsFault?: string;
}

export interface RunningStateFile {
  note(changes: Partial<RunningState>): Promise<void>;
  remove(): Promise<void>;
}

/** Without `data`, nothing is written. A failure to write is passed over, since the bot plays as well without it. */
export function runningStateFile(data?: string): RunningStateFile {
  const state: RunningState = { version: manifest.version };
  let written = Promise.resolve();
  let isRemoved = false;

  function inTurn(change: (file: string) => Promise<void>): Promise<void> {
    if (data !== undefined && !isRemoved) written = written.then(() => change(fileIn(data))).catch(() => {});
    return written;
  }

  return {
    note: (changes) =>
      inTurn(async (file) => {
        await writeFile(`${file}.partial`, JSON.stringify(Object.assign(state, changes)));
        await rename(`${file}.partial`, file);
      }),
    remove() {
      const removed = inTurn((file) => rm(file, { force: true }));
      isRemoved = true;
      return removed;
    },
  };
}

/** It means something only while the folder is locked, since a kill leaves the file behind. */
export function readRunningState(data: string): Promise<RunningState | null> {
  return readFile(fileIn(data), 'utf8')
    .then(JSON.parse)
    .catch(() => null);
}

function fileIn(data: string): string {
  return join(data, 'running.json');
}
