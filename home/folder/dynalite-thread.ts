import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** Text, so that the same code runs from source and from the bundle. */
const PROGRAM = `
const { parentPort, workerData: { dynalite, path } } = require('node:worker_threads');
const { Level } = require('node:module').createRequire(dynalite)('level');

// dynalite ends each query with a method that LevelDB's iterators lack, so none would ever be freed.
const { values } = Level.prototype;
Level.prototype.values = function (options) {
  const iterator = values.call(this, options);
  return Object.assign(iterator, { return: () => iterator.close() });
};

const server = require(dynalite)({ path, createTableMs: 0 });
server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
`;

export interface DynaliteThread {
  port: number;
  /** Resolves once the files are closed, with the error that ended the thread, if one did. */
  ended: Promise<Error | undefined>;
  stop(): Promise<unknown>;
}

/**
 * dynalite throws a failed read or write where nothing can catch it. In a thread, that ends dynalite alone.
 * It has to end: after a torn write, LevelDB acknowledges later ones that it cannot read back.
 */
export async function startDynalite(path: string): Promise<DynaliteThread> {
  const workerData = { dynalite: createRequire(import.meta.url).resolve('dynalite'), path };
  const worker = new Worker(PROGRAM, { eval: true, workerData, execArgv: [] });
  const ended = new Promise<Error | undefined>((resolve) => {
    let fault: Error | undefined;
    worker.on('error', (error: Error) => {
      fault = error;
    });
    worker.on('exit', () => resolve(fault));
  });
  const [port] = await once(worker, 'message');
  return { port, ended, stop: () => worker.terminate() };
}
