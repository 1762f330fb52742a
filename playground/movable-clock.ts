import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../lambda/referee/clock.ts';
import { loadClockLead, saveClockLead } from './saved-files.ts';

const HOUR_MS = 3_600_000;
const CHORE_MS = 5 * 60_000;

interface Timer {
  at: number;
  /** How long it was set for. */
  ms: number;
  action: () => unknown;
  disarm: () => void;
}

/** The host's clock, plus a lead that only grows. The bot, the stand-in and the crowd all go by it. */
export class MovableClock implements Clock {
  private leadMs: number;
  /** The lead once every move that was asked for is done. */
  private finalLeadMs: number;
  private readonly timers = new Set<Timer>();
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly listeners: (() => void)[] = [];
  private lastMove = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly host: Clock,
    private readonly data: string,
  ) {
    this.leadMs = this.finalLeadMs = loadClockLead(data);
  }

  now = (): number => this.host.now() + this.leadMs;

  after: Clock['after'] = (ms, action) => {
    const timer: Timer = { at: this.now() + ms, ms, action, disarm: () => {} };
    this.timers.add(timer);
    this.arm(timer);
    return () => this.cancel(timer);
  };

  get isMoving(): boolean {
    return this.leadMs < this.finalLeadMs;
  }

  /** Hears when a move begins and when it ends. */
  onMove(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Keeps the clock from jumping until `work` is done, since a jump would make it miss its deadlines. */
  async waitFor<Result>(work: Promise<Result>): Promise<Result> {
    this.underWay.add(work);
    try {
      return await work;
    } finally {
      this.underWay.delete(work);
    }
  }

  /** Passes `ms` quickly, and runs the timers that fall due on the way. */
  async moveOn(ms: number): Promise<void> {
    const leadMs = this.finalLeadMs + ms;
    // Saved first, so that after a crash in mid-move the clock is not behind anything that the bot has stored.
    saveClockLead(this.data, leadMs);
    this.finalLeadMs = leadMs;
    this.announce();
    this.lastMove = this.lastMove.then(() => this.travelTo(leadMs));
    await this.lastMove;
    this.announce();
  }

  /** Abandons any move. The next start begins where that move would have ended. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.lastMove;
  }

  /**
   * For the first hour, in which boards can still be redrawn, it stops at every timer. After that it stops on
   * each hour, so that a chore which repeats every minute sees the days go by and does not hold them up.
   * A longer timer still runs on time, since the bot takes a late one for an outage.
   */
  private async travelTo(leadMs: number): Promise<void> {
    const exactUntil = this.now() + HOUR_MS;
    while (!this.isClosed) {
      const [next] = [...this.timers].sort((one, other) => one.at - other.at);
      const nextAt = next?.at ?? Infinity;
      if (this.underWay.size > 0) await Promise.allSettled(this.underWay);
      else if (next && nextAt <= this.now()) await this.run(next);
      else if (this.leadMs === leadMs) return;
      else {
        const long = [...this.timers].flatMap(({ at, ms }) => (ms > CHORE_MS ? at : []));
        const stop = nextAt <= exactUntil ? nextAt : Math.min(Math.ceil(nextAt / HOUR_MS) * HOUR_MS, ...long);
        this.leadMs = Math.max(this.leadMs, Math.min(leadMs, stop - this.host.now()));
        for (const timer of this.timers) this.arm(timer);
        // SQLite answers at once, so without this a long move would never let the server hear a tab or Ctrl-C.
        await setImmediate();
      }
    }
  }

  private arm(timer: Timer): void {
    timer.disarm();
    timer.disarm = this.host.after(Math.max(0, timer.at - this.now()), () => this.run(timer));
  }

  private run(timer: Timer): Promise<unknown> {
    this.cancel(timer);
    return this.waitFor(Promise.resolve(timer.action()));
  }

  private cancel(timer: Timer): void {
    timer.disarm();
    this.timers.delete(timer);
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
