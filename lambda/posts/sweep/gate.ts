// What holds for all of a sweep's calls to Discord: their token, their pace, and anything that halts them.
import { createHash } from 'node:crypto';
import { type Clock, pause } from '../../referee/clock.ts';
import type { Monitor } from '../../referee/ports.ts';
import type { Halt } from '../store.ts';
import type { Failure } from './failure.ts';

/** Under 24 calls a second, so that even two copies together stay under Discord's 50. */
const GAP_MS = 42;

export class Gate {
  private nextCallAt = 0;
  private isTryingAgain = false;
  private readonly digest: string;

  constructor(
    private readonly clock: Clock,
    private readonly monitor: Monitor,
    readonly token: string,
    /** It is replaced, and never changed in place, so that its owner can tell when to save it. */
    public halt: Halt,
  ) {
    this.digest = createHash('sha256').update(token).digest('hex').slice(0, 16);
    if (halt.refusedToken && halt.refusedToken !== this.digest) this.halt = { until: halt.until };
  }

  /** Why no call may be made now, if none may. */
  get closed(): Failure | undefined {
    const waitMs = Math.ceil((this.halt.until ?? 0) - this.clock.now());
    if (waitMs > 0) return { problem: 'blocked', waitMs };
    return this.halt.refusedToken && !this.isTryingAgain ? { problem: 'bad token' } : undefined;
  }

  /** Lets one call through with a token that was refused, in case the refusal was Discord's mistake. */
  tryTokenAgain(): void {
    this.isTryingAgain = true;
  }

  /** Waits until the next call may be made, and says why it may not after all, if so. */
  async awaitTurn(deadline: AbortSignal): Promise<Failure | undefined> {
    const now = this.clock.now();
    const callAt = Math.max(now, this.nextCallAt);
    this.nextCallAt = callAt + GAP_MS;
    await pause(this.clock, callAt - now, deadline);
    return this.closed;
  }

  /** Takes the outcome of a call. A failure that holds for every server closes the gate, and is logged once. */
  hear(failure: Failure | undefined): void {
    if (!failure && this.isTryingAgain && this.halt.refusedToken) this.halt = {};
    this.isTryingAgain = false;
    if (!failure || failure.problem === this.closed?.problem) return;
    const { status, code } = failure;
    if (failure.problem === 'bad token') {
      this.halt = { ...this.halt, refusedToken: this.digest };
      const line = 'Discord refused DISCORD_BOT_TOKEN, so nothing is posted until it is replaced';
      this.monitor.log('error', line, { status });
    } else if (failure.problem === 'blocked') {
      const { waitMs } = failure;
      this.halt = { ...this.halt, until: Math.ceil(this.clock.now() + waitMs) };
      this.monitor.log('warn', 'all posts must wait', { status, code, waitMs });
    }
  }
}
