import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal.ts';

const LOG_EVERY_MS = 10_000;

/** Shows a bar while `work` runs. Without a terminal, only work with a `label` shows, as a line now and then. */
export async function withProgress<T>(
  stream: Terminal['stderr'],
  { total, label = '' }: { total: number; label?: string },
  work: (onProgress: (done: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    stream,
    format: `${label}[{bar}] {percentage}% | ETA: {eta_formatted}`,
    barsize: 30,
    clearOnComplete: stream.isTTY,
    // Line wrapping is left alone, because Ctrl-C would leave it switched off.
    linewrap: true,
    noTTYOutput: label !== '',
    notTTYSchedule: LOG_EVERY_MS,
  });
  bar.start(total, 0);
  return work((done) => bar.update(done)).finally(() => bar.stop());
}
