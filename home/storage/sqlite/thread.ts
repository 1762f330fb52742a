// The thread that touches the disk, so that the one which answers never waits for it.
import { parentPort } from 'node:worker_threads';
import { openFile, type Purpose } from './open.ts';
import { type Call, type Failure, failureOf, type Queue, queueOn, type Report } from './queue.ts';

/** Each open database has a number, which both threads know it by. */
export type ToThread = { database: number } & (
  | { open: string; purpose: Purpose }
  | { call: Call }
  | { cancel: number }
  | { close: true }
);
export type FromThread = { database: number } & (
  | { report: Report }
  | { done: { wasMended?: boolean; failure?: Failure } }
);

const queues = new Map<number, Queue>();
const reply = (message: FromThread): void => parentPort?.postMessage(message);

parentPort?.on('message', (messages: ToThread[]) => {
  for (const message of messages) {
    const { database } = message;
    take(message).catch((error) => reply({ database, done: { failure: failureOf(error) } }));
  }
});

async function take(message: ToThread): Promise<void> {
  const { database } = message;
  const queue = queues.get(database);
  if ('call' in message) return queue?.add(message.call);
  if ('cancel' in message) return queue?.cancel(message.cancel);
  if ('close' in message) {
    queues.delete(database);
    await queue?.close();
    return reply({ database, done: {} });
  }
  const { connection, wasMended } = openFile(message.open, message.purpose);
  queues.set(
    database,
    queueOn(connection, (report) => reply({ database, report })),
  );
  reply({ database, done: { wasMended } });
}
