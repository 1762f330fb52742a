import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { withDeadline } from './referee/clock.ts';
import { deal } from './referee/dealer.ts';
import type { Services } from './referee/ports.ts';
import { TICK_QUEUE } from './store/schema.ts';
import { readTick } from './store/tick-queue.ts';

/** Leaves time to report a failure before Lambda stops the function. */
const DEALING_MS = TICK_QUEUE.dealerTimeoutSeconds * 1000 - 500;

export type DealerHandler = (event: {
  Records: Pick<SQSEvent['Records'][0], 'messageId' | 'body'>[];
}) => Promise<SQSBatchResponse>;

/** A failed tick is reported, not thrown, because a thrown error slows the pollers for every game. */
export function dealerHandler({ clock, monitor, connect }: Services): DealerHandler {
  return async ({ Records }) => {
    const batchItemFailures: SQSBatchResponse['batchItemFailures'] = [];
    for (const { messageId, body } of Records) {
      let game: string | undefined;
      try {
        const { tick, dueAt } = readTick(body);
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
