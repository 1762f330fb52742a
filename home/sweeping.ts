import type { FirstPost } from '../lambda/posts/port.ts';
import { type PosterSettings, poster } from '../lambda/posts/sweep/poster.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import type { Outside } from '../lambda/services.ts';
import { SWEEP } from '../lambda/store/schema.ts';

const EVERY_MS = SWEEP.everySeconds * 1000;

export interface Sweeping {
  /** Starts an admin's first post, and does not wait for it. */
  askPoster(first: FirstPost): Promise<void>;
  /** Starts no more posts, and lets those under way finish. */
  close(): Promise<void>;
}

/** Stands in for EventBridge and the poster function: it sweeps now, and at the start of each minute. */
export function startSweeping(outside: Outside, settings: PosterSettings): Sweeping {
  const { clock } = outside;
  // The poster waits only for the network, which is no quicker when the playground's clock is moved on.
  const posts = poster({ ...outside, clock: { now: () => clock.now(), after: systemClock.after } }, settings);
  const stopping = new AbortController();
  const running = new Set<Promise<void>>();
  let cancel = clock.after(0, sweep);

  async function track(work: Promise<void>): Promise<void> {
    running.add(work);
    await work;
    running.delete(work);
  }

  function sweep(): Promise<void> {
    cancel = clock.after(EVERY_MS - (clock.now() % EVERY_MS), sweep);
    return track(posts.sweep(stopping.signal));
  }

  return {
    askPoster: async (first) => void track(posts.postAtOnce(first)),
    async close() {
      stopping.abort();
      cancel();
      await Promise.all(running);
    },
  };
}
