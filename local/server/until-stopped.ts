/** Closes on Ctrl-C or a request to stop. A second Ctrl-C ends the process at once. */
export function closeOnSignal(close: () => Promise<void>): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => close().finally(() => process.exit()));
  }
}
