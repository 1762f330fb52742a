import type { DealerHandler } from '../lambda/dealer-handler.ts';
import type { Clock } from '../lambda/referee/clock.ts';
import { TICK_QUEUE } from '../lambda/store/schema.ts';
import type { SendMessage } from '../lambda/store/tick-queue.ts';

export interface TimerQueue {
  send: SendMessage;
  /** How many ticks are waiting or under way, which is about one for each game being dealt. */
  size(): number;
  /** Drops the waiting ticks, and lets those under way finish. */
  close(): Promise<void>;
}

/** Stands in for SQS, with the stack's visibility timeout and limit on receives. */
export function timerQueue(clock: Clock, dealer: DealerHandler): TimerQueue {
  const waiting = new Set<() => void>();
  const running = new Set<Promise<unknown>>();
  let isOpen = true;

  function deliver(body: string, delaySeconds: number, receives: number): void {
    if (!isOpen || receives > TICK_QUEUE.maxReceives) return;
    const cancel = clock.after(delaySeconds * 1000, async () => {
      waiting.delete(cancel);
      const run = dealer({ Records: [{ messageId: 'tick', body }] });
      running.add(run);
      const { batchItemFailures } = await run;
      running.delete(run);
      if (batchItemFailures.length > 0) deliver(body, TICK_QUEUE.visibilitySeconds, receives + 1);
    });
    waiting.add(cancel);
  }

  return {
    send: async (body, delaySeconds) => deliver(body, delaySeconds, 1),
    size: () => waiting.size + running.size,
    async close() {
      isOpen = false;
      for (const cancel of waiting) cancel();
      await Promise.all(running);
    },
  };
}
