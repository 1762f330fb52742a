import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import * as v from 'valibot';
import { type Clock, withDeadline } from '../referee/clock.ts';
import { deal } from '../referee/dealer.ts';
import type { Services, Ticks } from '../referee/ports.ts';
import { count, FORMAT } from './items.ts';
import { TICK_QUEUE } from './schema.ts';

/** SQS's limit. */
const MAX_DELAY_SECONDS = 900;
/** Leaves time to report a failure before Lambda stops the function. */
const DEALING_MS = TICK_QUEUE.dealerTimeoutSeconds * 1000 - 500;

const message = v.object({
  format: v.literal(FORMAT),
  dueAt: v.number(),
  game: v.string(),
  turn: count,
  shownAt: v.optional(v.number()),
  isGuess: v.optional(v.boolean()),
  awaits: v.optional(v.object({ rev: count, retries: count })),
});

/** SQS's SendMessage, or whatever stands in for it. */
export type SendMessage = (body: string, delaySeconds: number, signal: AbortSignal) => Promise<void>;
export type DealerHandler = (event: {
  Records: Pick<SQSEvent['Records'][0], 'messageId' | 'body'>[];
}) => Promise<SQSBatchResponse>;

export function tickQueue(send: SendMessage, clock: Clock, signal: AbortSignal): Ticks {
  return {
    queue(tick, delayMs) {
      const seconds = Math.min(MAX_DELAY_SECONDS, Math.max(0, Math.ceil(delayMs / 1000)));
      return send(
        JSON.stringify({ format: FORMAT, dueAt: clock.now() + seconds * 1000, ...tick }),
        seconds,
        signal,
      );
    },
  };
}

/** A failed tick is reported, not thrown, because a thrown error slows the pollers for every game. */
export function dealerHandler({ clock, monitor, connect }: Services): DealerHandler {
  return async ({ Records }) => {
    const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
    for (const { messageId, body } of Records) {
      let game: string | undefined;
      try {
        const { format, dueAt, ...tick } = v.parse(message, JSON.parse(body));
        game = tick.game;
        monitor.measure('TickLateness', clock.now() - dueAt);
        await withDeadline(clock, DEALING_MS, (signal) => deal(connect(signal), tick));
      } catch (error) {
        monitor.log('error', 'tick failed', { game, cause: String(error) });
        monitor.measure('Failures', 1);
        batchItemFailures.push({ itemIdentifier: messageId });
      }
    }
    return { batchItemFailures };
  };
}
