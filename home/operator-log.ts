import { plainText } from '../core/text/plain-text.ts';
import type { Clock } from '../lambda/referee/clock.ts';
import type { Monitor } from '../lambda/referee/ports.ts';

/** A lasting fault is named again after this long, so that it shows in each day's log. */
const REMINDER_MS = 24 * 60 * 60_000;
const FOLDER_FAULT = /^FolderFault: (.*)/s;

export function warn(line: string): void {
  console.error(`warning: ${plainText(line)}`);
}

/** A home machine has no dashboard, so its log has each finished game, given to `print`, and whatever went wrong. */
export function terminalMonitor(clock: Clock, print?: (line: string) => void): Monitor {
  const report = faultReporter(clock);
  return {
    log(level, message, fields) {
      const fault = FOLDER_FAULT.exec(String(fields.cause))?.[1];
      // A fault of the data folder fails every game at once.
      if (fault) report(fault, fault);
      else if (level !== 'info') console.error(JSON.stringify({ level, message, ...fields }));
      else if (message === 'game finished') {
        const { game, kind, why } = fields;
        print?.(
          [new Date(clock.now()).toISOString(), 'game finished:', kind, game, `(${why})`]
            .filter(Boolean)
            .join(' '),
        );
      }
    },
    measure() {},
  };
}

/** Gives each kind of fault one line, however often it is met. */
export function faultReporter(clock: Clock): (kind: string, line: string) => void {
  const namedAt = new Map<string, number>();
  return (kind, line) => {
    if (Math.abs(clock.now() - (namedAt.get(kind) ?? -Infinity)) < REMINDER_MS) return;
    namedAt.set(kind, clock.now());
    console.error(`error: ${plainText(line)}`);
  };
}
