import type { VirtualClock } from './virtual-clock.ts';
import type { Fate } from './weather.ts';

const NEVER = new Promise<never>(() => {});

/** One run of a Lambda function. Once it has crashed or returned, its code never hears from outside again. */
export class Invocation {
  readonly startedAt: number;
  /** Calls made or still awaited when the handler returned, which Lambda would have frozen. */
  unfinishedCalls = 0;
  private state: 'running' | 'returned' | 'crashed' = 'running';
  private onCrash = (): void => {};

  constructor(
    private readonly clock: VirtualClock,
    readonly name: 'interactions' | 'dealer' | 'poster',
    /** The interaction that it answers. */
    readonly interaction?: string,
  ) {
    this.startedAt = clock.now();
  }

  /** The handler's result, or `null` if it crashed or ran out of time. */
  run<T>(timeoutMs: number, handler: () => Promise<T>): Promise<T | null> {
    return new Promise<T | null>((resolve, reject) => {
      const cancelTimeout = this.clock.after(timeoutMs, () => this.crash());
      this.onCrash = () => {
        cancelTimeout();
        resolve(null);
      };
      handler().then((result) => {
        if (this.state === 'running') this.state = 'returned';
        cancelTimeout();
        resolve(result);
      }, reject);
    });
  }

  /** An outside call. It takes effect even if the caller has given up on it. */
  call<T>(
    { thereMs, backMs, fault }: Fate,
    signal: AbortSignal | null | undefined,
    perform: () => Promise<T>,
  ): Promise<T> {
    if (this.state === 'running' && fault === 'crash before') this.crash();
    if (this.state === 'crashed') return NEVER;
    if (signal?.aborted) return Promise.reject(signal.reason);
    this.unfinishedCalls++;

    return new Promise((resolve, reject) => {
      let isOpen = true;
      const end = (settle: () => void): void => {
        if (!isOpen || this.state !== 'running') return;
        isOpen = false;
        signal?.removeEventListener('abort', abort);
        this.unfinishedCalls--;
        settle();
      };
      const abort = (): void => end(() => reject(signal?.reason));
      signal?.addEventListener('abort', abort);

      this.clock.after(thereMs, async () => {
        const outcome = fault === 'refused' ? Promise.reject(new Error('throttled')) : perform();
        await this.clock.hold(outcome).catch(() => {});
        if (fault === 'crash after') return this.crash();
        await this.clock.sleep(backMs);
        end(() => (fault === 'reply lost' ? reject(new Error('timed out')) : outcome.then(resolve, reject)));
      });
    });
  }

  private crash(): void {
    if (this.state !== 'running') return;
    this.state = 'crashed';
    this.onCrash();
  }
}
