/** A clock that stands still until a test moves it, so that real I/O takes no game time. */
export class ManualClock {
  private timers = [];

  constructor(private time = Date.now()) {}

  now() {
    return this.time;
  }

  after(ms, action) {
    const timer = { at: this.time + Math.max(0, ms), action };
    const place = this.timers.findIndex((other) => other.at > timer.at);
    this.timers.splice(place < 0 ? this.timers.length : place, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  /** Runs the timers that fall due, in order, waiting for each one's work. */
  async advance(ms) {
    const end = this.time + ms;
    while (this.timers[0]?.at <= end) await this.step();
    this.time = Math.max(this.time, end);
  }

  /** Passes time with no timer running, as in a machine's sleep. */
  jump(ms) {
    this.time += ms;
  }

  /** Jumps to the next timer and runs it. Returns false when there is none. */
  async step() {
    const timer = this.timers.shift();
    if (!timer) return false;
    this.time = Math.max(this.time, timer.at);
    await timer.action();
    return true;
  }
}
