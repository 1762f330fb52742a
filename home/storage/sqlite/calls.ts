import { Stall } from '../folder-fault.ts';
import type { Connection } from './driver.ts';
import type { Operations } from './operations.ts';
import type { Queue, Report } from './queue.ts';
import { errorOf } from './thread-client.ts';

/** How long a call with no deadline waits for another program to let go of the file. */
const MOST_LOCKED_MS = 5000;

type Arguments<Name extends keyof Operations> = Operations[Name] extends (
  connection: Connection,
  ...args: infer Args
) => unknown
  ? Args
  : never;

export type Caller = <Name extends keyof Operations>(
  name: Name,
  ...args: Arguments<Name>
) => Promise<ReturnType<Operations[Name]>>;

interface Waiting {
  resolve(result: never): void;
  reject(error: Error): void;
  madeAt: number;
}

/** Turns calls to a queue into promises. Give the queue `report`. Each error is passed through `explain`. */
export class Calls {
  private readonly waiting = new Map<number, Waiting>();
  private made = 0;
  private isLockedOut = false;
  private closed?: Promise<void>;

  constructor(private readonly explain: (error: Error) => Error = (error) => error) {}

  report = ({ outcomes, isLockedOut }: Report): void => {
    this.isLockedOut = isLockedOut;
    for (const outcome of outcomes) {
      const call = this.waiting.get(outcome.id);
      if ('failure' in outcome) call?.reject(this.explain(errorOf(outcome.failure)));
      else call?.resolve(outcome.result as never);
    }
    if (!isLockedOut) return;
    for (const { madeAt, reject } of this.waiting.values())
      if (performance.now() - madeAt > MOST_LOCKED_MS) reject(this.stall());
  };

  /** A call gives up at the deadline. If it has not run by then, it never will. */
  to(queue: Queue, deadline?: AbortSignal): Caller {
    return (name, ...args) =>
      new Promise((resolve, reject) => {
        deadline?.throwIfAborted();
        if (this.closed) throw new Error('the database is closed');
        const id = ++this.made;
        const giveUp = (): void =>
          call.reject(deadline?.reason?.name === 'TimeoutError' ? this.stall() : deadline?.reason);
        const settle = (): void => {
          this.waiting.delete(id);
          deadline?.removeEventListener('abort', giveUp);
        };
        const call: Waiting = {
          madeAt: performance.now(),
          resolve(result) {
            settle();
            resolve(result);
          },
          reject(error) {
            settle();
            queue.cancel(id);
            reject(error);
          },
        };
        this.waiting.set(id, call);
        deadline?.addEventListener('abort', giveUp);
        queue.add({ id, name, args });
      });
  }

  close(queue: Queue): Promise<void> {
    this.closed ??= queue.close().finally(() => {
      for (const { reject } of this.waiting.values()) reject(this.stall());
    });
    return this.closed;
  }

  private stall(): Error {
    return this.explain(new Stall(this.isLockedOut));
  }
}
