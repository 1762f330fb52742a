import { callDiscord, type DiscordApi } from '../lambda/discord/api.ts';
import { type Clock, withDeadline } from '../lambda/referee/clock.ts';
import { clockFault, duration, networkFault } from './faults.ts';

/** Discord's times come in whole seconds, and take a while to arrive. */
const PRECISION_MS = 1500;
/** Anything older was held up or replayed, or else our clock is fast. */
const FRESH_MS = 5000;
const ASKING = { timeoutMs: 1500, gapMs: 10_000 } as const;

interface Options {
  host: Clock;
  /** Without it, Discord is never asked. */
  api?: DiscordApi;
  warn?(line: string): void;
}

/**
 * The host's clock, set to Discord's. A request can be replayed, so its time proves only that it is at least
 * that late. It takes an answer from Discord's API to set the clock back.
 */
export class DiscordTime implements Clock {
  /** A time that Discord's clock is known to have reached. Nothing is deleted by any other. */
  reached: number | undefined;
  /** How far Discord's clock is ahead of the host's. Zero while the two cannot be told apart. */
  offset = 0;
  /** The most that it can be ahead, by Discord's last answer. */
  private mostOffset?: number;
  private asked?: { at: number; done: Promise<void> };
  private readonly warnings = new Set<string>();

  constructor(private readonly options: Options) {}

  now = (): number => this.options.host.now() + this.offset;

  after: Clock['after'] = (ms, action) => this.options.host.after(ms, action);

  /** Takes the time of something that Discord is known to have sent. */
  async heard(at: number): Promise<void> {
    this.reached = Math.max(this.reached ?? at, at);
    if (at > this.now() + PRECISION_MS) this.set(at);
    if (at < this.now() - FRESH_MS) await this.ask();
    if (clockFault(this.now() - at)) {
      this.warnOnce(
        'old request',
        `a request from Discord is ${duration(this.now() - at)} old by this machine's clock: ` +
          'if no command works, set the clock; otherwise it was only an old request sent again',
      );
    }
  }

  /** The latest that it can be at Discord. */
  async latest(): Promise<number> {
    await this.ask();
    return this.options.host.now() + (this.mostOffset ?? this.offset);
  }

  /** Sets the clock by the date on an answer from Discord. `sentAt` is the host's time of the request. */
  read(headers: Pick<Headers, 'get'>, sentAt: number): void {
    const date = Date.parse(headers.get('date') ?? '');
    if (Number.isNaN(date)) return;
    this.reached = date;
    this.mostOffset = date + 1000 - sentAt;
    const midSecond = date + 500;
    if (Math.abs(midSecond - this.now()) > PRECISION_MS) this.set(midSecond);
  }

  /** Asks Discord the time, unless it was asked within `gapMs`. */
  ask(gapMs: number = ASKING.gapMs): Promise<void> {
    const at = this.options.host.now();
    if (!this.asked || Math.abs(at - this.asked.at) >= gapMs) this.asked = { at, done: this.readDate(at) };
    return this.asked.done;
  }

  private async readDate(sentAt: number): Promise<void> {
    const { api, host } = this.options;
    if (!api) return;
    const answer = await withDeadline(host, ASKING.timeoutMs, (signal) =>
      callDiscord(api, { method: 'GET', path: '/gateway', signal }),
    ).catch((error) => this.warnOnce('no answer', `Discord did not tell the time (${networkFault(error)})`));
    if (answer) this.read(answer.headers, sentAt);
  }

  private set(now: number): void {
    this.offset = now - this.options.host.now();
    const fault = clockFault(-this.offset);
    if (fault) this.warnOnce('offset', `${fault}. Until then, Snapwar goes by Discord's time`);
  }

  private warnOnce(kind: 'offset' | 'no answer' | 'old request', line: string): undefined {
    if (!this.warnings.has(kind)) this.options.warn?.(line);
    this.warnings.add(kind);
  }
}
