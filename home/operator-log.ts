import { plainText } from '../core/text/plain-text.ts';
import type { Clock } from '../lambda/referee/clock.ts';
import type { Monitor } from '../lambda/referee/ports.ts';
import { FolderFault } from './folder/folder-server.ts';

/** A lasting fault is named again after this long, so that it shows in each day's log. */
const REMINDER_MS = 24 * 60 * 60_000;

export function warn(line: string): void {
  console.error(`warning: ${plainText(line)}`);
}

/** A laptop has no dashboard, and a quiet terminal means that all is well. */
export const terminalMonitor: Monitor = {
  log(level, message, fields) {
    // A fault of the data folder fails every game at once, and has had its one line.
    const isKnown = String(fields.cause).startsWith(FolderFault.name);
    if (level !== 'info' && !isKnown) console.error(JSON.stringify({ level, message, ...fields }));
  },
  measure() {},
};

/** Gives each kind of fault one line, however often it is met. */
export function faultReporter(clock: Clock): (kind: string, line: string) => void {
  const namedAt = new Map<string, number>();
  return (kind, line) => {
    if (Math.abs(clock.now() - (namedAt.get(kind) ?? -Infinity)) < REMINDER_MS) return;
    namedAt.set(kind, clock.now());
    console.error(`error: ${plainText(line)}`);
  };
}
