import { setTimeout as delay } from 'node:timers/promises';
import { latestBackup } from './backups.ts';
import { type DynaliteThread, startDynalite } from './dynalite-thread.ts';
import { recordLengths } from './lengths.ts';
import { checkEntries, checkOpens, Damage, databasePath, rewrite } from './level-files.ts';

/** How long a write waits to be flushed, and so the most that a power cut takes. */
const FLUSH_MS = 5000;
/** How long a dying thread gets to say why it dropped a connection. */
const LAST_WORDS_MS = 500;

/** A fault of the data folder, in one line for the operator. */
export class FolderFault extends Error {
  override name = FolderFault.name;
  readonly kind: 'damaged' | 'unusable';

  constructor(data: string, cause: Error) {
    const isDamage = cause instanceof Damage || cause.message.startsWith('Corruption');
    super(
      isDamage
        ? `the data folder ${data} is damaged (${cause.message}): ${howToRestore(data)}`
        : `the data folder ${data} cannot be used (${cause.message}): check its disk's free space and permissions`,
    );
    this.kind = isDamage ? 'damaged' : 'unusable';
  }
}

function howToRestore(data: string): string {
  const backup = latestBackup(data);
  const move = `move ${databasePath(data)} away`;
  return backup
    ? `${move}, then run "npx snapwar import ${backup} --data ${data}"`
    : `${move} to start afresh, then "npx snapwar import" any export that you have`;
}

/** DynamoDB's protocol over a data folder. After a fault, the next call opens the folder again. */
export class FolderServer {
  /** Hears of each call that fails for a fault of the folder. */
  onFault?: (fault: FolderFault) => void;
  private thread?: Promise<DynaliteThread>;
  private readonly calls = new Set<Promise<unknown>>();
  private flushTimer?: NodeJS.Timeout;
  private isClosed = false;

  private constructor(private readonly data: string) {}

  static async open(data: string): Promise<FolderServer> {
    const server = new FolderServer(data);
    await server.start(async () => {
      await checkOpens(data);
      await checkEntries(data);
    });
    return server;
  }

  async call<T>(send: (port: number) => Promise<T>): Promise<T> {
    if (this.isClosed) throw new Error('the database is closed');
    const starting = this.thread ?? this.start(() => checkOpens(this.data));
    try {
      return await this.track(
        starting.then((thread) => send(thread.port).catch((error) => this.explain(error, thread))),
      );
    } catch (error) {
      if (error instanceof FolderFault) this.onFault?.(error);
      throw error;
    } finally {
      this.flushSoon();
    }
  }

  /** Clears overwritten and deleted values out of the files. Calls wait meanwhile. */
  async scrub(): Promise<void> {
    const stopped = this.stop();
    await this.start(async () => {
      await stopped;
      await checkOpens(this.data);
      await rewrite(this.data);
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private start(prepare: () => Promise<void>): Promise<DynaliteThread> {
    const starting = prepare()
      .then(() => startDynalite(databasePath(this.data)))
      .catch((error: Error) => Promise.reject(new FolderFault(this.data, error)));
    const forget = (): void => {
      if (this.thread === starting) this.thread = undefined;
    };
    starting.then(({ ended }) => ended.then(forget), forget);
    this.thread = starting;
    return starting;
  }

  private async stop(): Promise<void> {
    const [thread] = await Promise.all([this.thread?.catch(() => undefined), Promise.allSettled(this.calls)]);
    await thread?.stop();
    if (thread) await this.flush();
  }

  /** Stopping waits for what is tracked. */
  private track<T>(call: Promise<T>): Promise<T> {
    this.calls.add(call);
    return call.finally(() => this.calls.delete(call));
  }

  private async explain(error: NodeJS.ErrnoException, { ended }: DynaliteThread): Promise<never> {
    const isDropped = ['ECONNRESET', 'ECONNREFUSED', 'EPIPE'].includes(error.code ?? '');
    const fault = isDropped && (await Promise.race([ended, delay(LAST_WORDS_MS, undefined, { ref: false })]));
    throw fault ? new FolderFault(this.data, fault) : error;
  }

  private flushSoon(): void {
    this.flushTimer ??= setTimeout(() => {
      this.flushTimer = undefined;
      if (this.thread && !this.isClosed) this.track(this.thread.then(() => this.flush())).catch(() => {});
    }, FLUSH_MS).unref();
  }

  /** If it fails, the last record still holds: the files are at least that long. */
  private flush(): Promise<void> {
    return recordLengths(databasePath(this.data)).catch(() => {});
  }
}
