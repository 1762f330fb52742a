import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../lambda/referee/clock.ts';

/** Time that jumps from one timer to the next, and stands still during real I/O. The order is repeatable. */
export class VirtualClock implements Clock {
  private readonly timers: { at: number; action: () => unknown }[] = [];
  private readonly busy = new Set<Promise<unknown>>();

  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  after(ms: number, action: () => unknown): () => void {
    const timer = { at: this.time + Math.max(0, Math.round(ms)), action };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      const index = this.timers.lastIndexOf(timer);
      if (index >= 0) this.timers.splice(index, 1);
    };
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Holds time still until real work is done. */
  hold<T>(work: Promise<T>): Promise<T> {
    const done: Promise<unknown> = work.catch(() => {}).then(() => this.busy.delete(done));
    this.busy.add(done);
    return work;
  }

  get isIdle(): boolean {
    return this.timers.length === 0;
  }

  /** Runs timers until `isDone`, and says whether that was within `limitMs`. */
  async runUntil(isDone: () => boolean, limitMs: number): Promise<boolean> {
    const end = this.time + limitMs;
    for (;;) {
      do {
        await Promise.all(this.busy);
        await nextTurn();
      } while (this.busy.size > 0);
      if (isDone()) return true;
      const [timer] = this.timers;
      if (!timer || timer.at > end) break;
      this.timers.shift();
      this.time = timer.at;
      timer.action();
    }
    this.time = end;
    return false;
  }

  async run(ms: number): Promise<void> {
    await this.runUntil(() => false, ms);
  }

  /** Runs timers until something that waits on this clock has its result. */
  async finish<T>(work: Promise<T>, limitMs = 3_600_000): Promise<T> {
    let isDone = false;
    const watched = work.finally(() => {
      isDone = true;
    });
    watched.catch(() => {});
    if (!(await this.runUntil(() => isDone, limitMs)))
      throw new Error(`not done after ${limitMs} virtual ms`);
    return watched;
  }
}
