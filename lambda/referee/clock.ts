export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs `action` once, and returns the way to call it off. A virtual clock may wait for what it returns. */
  after(ms: number, action: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** Gives `work` a signal that aborts after `ms`. The work itself must stop on it, so that none is left running. */
export async function withDeadline<T>(
  clock: Clock,
  ms: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const cancel = clock.after(ms, () =>
    controller.abort(new DOMException(`no answer within ${ms} ms`, 'TimeoutError')),
  );
  try {
    return await work(controller.signal);
  } finally {
    cancel();
  }
}

/** Waits, but no longer than until `stop`. */
export function pause(clock: Clock, ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (ms <= 0 || stop.aborted) return resolve();
    const cancel = clock.after(ms, finish);
    function finish(): void {
      cancel();
      stop.removeEventListener('abort', finish);
      resolve();
    }
    stop.addEventListener('abort', finish);
  });
}
