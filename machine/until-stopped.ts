/**
 * Runs until Ctrl-C or a request to stop, and then closes. A second Ctrl-C ends the process at once.
 * A log that has lost its reader, or filled its disk, is no reason to end anyone's game.
 */
export function closeOnSignal(close: () => Promise<void>): void {
  for (const output of [process.stdout, process.stderr])
    output.removeAllListeners('error').on('error', () => {});
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => close().finally(() => process.exit()));
  }
}
