/** Allows each key `limit` calls in a window that opens at its first call. */
export class RateLimit {
  private readonly windows = new Map<string, { endsAt: number; calls: number }>();

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
    private readonly scope: 'user' | 'shared' | 'global',
  ) {}

  /** Counts a call, and returns the headers for its answer, or the whole 429. */
  take(key: string, now: number): Record<string, string> | Response {
    for (const [oldest, { endsAt }] of this.windows) {
      if (endsAt > now) break;
      this.windows.delete(oldest);
    }
    const window = this.windows.get(key) ?? { endsAt: now + this.windowMs, calls: 0 };
    this.windows.set(key, window);
    window.calls++;

    const seconds = Math.ceil(window.endsAt - now) / 1000;
    const headers = {
      'x-ratelimit-bucket': `${this.limit}-per-${this.windowMs}`,
      'x-ratelimit-limit': String(this.limit),
      'x-ratelimit-remaining': String(Math.max(0, this.limit - window.calls)),
      'x-ratelimit-reset': (window.endsAt / 1000).toFixed(3),
      'x-ratelimit-reset-after': seconds.toFixed(3),
    };
    if (window.calls <= this.limit) return headers;
    return Response.json(
      {
        code: 0,
        message: 'You are being rate limited.',
        retry_after: seconds,
        global: this.scope === 'global',
      },
      {
        status: 429,
        headers: { ...headers, 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': this.scope },
      },
    );
  }
}
