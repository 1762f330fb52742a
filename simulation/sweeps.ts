import { type Poster, poster } from '../lambda/posts/sweep/poster.ts';
import { SWEEP } from '../lambda/store/schema.ts';
import { Invocation } from './invocation.ts';
import type { World } from './world.ts';

/** How long Lambda takes to start an invocation that nobody waits for. */
const START_MS = 50;

/** Gives a world's bot its token: the poster, as a function that is run on a schedule and at an admin's request. */
export class Sweeps {
  /** The token that the operator has given the bot. */
  token: string;
  /** The sum of the metric that the alarm watches. */
  failedPosts = 0;

  constructor(private readonly world: World) {
    this.token = world.discord.channels.botToken;
    world.onFirstPost = (first) => world.clock.after(START_MS, () => this.run((it) => it.postAtOnce(first)));
  }

  sweep(): Promise<unknown> {
    return this.run((it) => it.sweep());
  }

  /** Sweeps at the start of each minute, until the function that it returns is called. */
  start(): () => void {
    const { clock } = this.world;
    const everyMs = SWEEP.everySeconds * 1000;
    const next = (): (() => void) =>
      clock.after(everyMs - (clock.now() % everyMs), () => {
        cancel = next();
        this.sweep();
      });
    let cancel = next();
    return () => cancel();
  }

  private run(work: (poster: Poster) => Promise<void>): Promise<unknown> {
    const { world } = this;
    const invocation = new Invocation(world.clock, 'poster');
    const outside = world.outside(invocation);
    outside.monitor.measure = (metric, value) => {
      if (metric === 'FailedPosts') this.failedPosts += value;
    };
    const { kinds, allowedServers } = world.options;
    const running = poster(outside, { botToken: async () => this.token, allowedServers }, kinds);
    return world.invoke(invocation, SWEEP.timeoutSeconds * 1000, () => work(running).then(() => true));
  }
}
