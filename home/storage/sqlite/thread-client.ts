import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../../../machine/built-file.ts';
import type { Purpose } from './open.ts';
import type { Failure, Queue, Report } from './queue.ts';
import type { FromThread, ToThread } from './thread.ts';

/** One serves the whole process. It keeps the process alive only while a database is open. */
let thread: Worker | undefined;
const listeners = new Map<number, (message: FromThread) => void>();
let opened = 0;
let unsent: ToThread[] = [];

/** Opens a file on the database's own thread, and gives the queue for calls to it. */
export async function queueOnThread(
  file: string,
  purpose: Purpose,
  report: (report: Report) => void,
): Promise<Queue & { wasMended: boolean }> {
  const database = ++opened;

  function ask(message: ToThread): Promise<boolean> {
    return new Promise((resolve, reject) => {
      listeners.set(database, (answer) => {
        if ('report' in answer) report(answer.report);
        else if (answer.done.failure) reject(errorOf(answer.done.failure));
        else resolve(answer.done.wasMended ?? false);
      });
      thread ??= startThread();
      thread.ref();
      send(message);
    });
  }

  function forget(): void {
    listeners.delete(database);
    if (listeners.size === 0) thread?.unref();
  }

  const wasMended = await ask({ database, open: file, purpose }).catch((error) => {
    forget();
    throw error;
  });
  return {
    wasMended,
    add: (call) => send({ database, call }),
    cancel: (id) => send({ database, cancel: id }),
    close: async () => void (await ask({ database, close: true }).finally(forget)),
  };
}

export function errorOf({ message, code }: Failure): Error {
  return Object.assign(new Error(message), { code });
}

/** The calls of one turn of the event loop travel together, and so share a commit. */
function send(message: ToThread): void {
  if (unsent.push(message) > 1) return;
  setImmediate(() => {
    thread?.postMessage(unsent);
    unsent = [];
  });
}

/** An error on the thread is left unhandled, since nothing can be saved without it. */
function startThread(): Worker {
  const worker = import.meta.url.endsWith('.ts') ? fromSource() : new Worker(builtFile('sqlite-thread.cjs'));
  return worker.on('message', (message: FromThread) => listeners.get(message.database)?.(message));
}

/** Tests and benchmarks run the source, which a new thread cannot read without tsx. */
function fromSource(): Worker {
  const paths = [
    createRequire(import.meta.url).resolve('tsx/cjs'),
    fileURLToPath(new URL('thread.ts', import.meta.url)),
  ];
  return new Worker(paths.map((path) => `require(${JSON.stringify(path)});`).join(''), {
    eval: true,
    execArgv: [],
  });
}
