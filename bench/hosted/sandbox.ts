import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { installed } from '../../simulation/moto.ts';

export interface Run<Result = unknown> {
  result: Result;
  isCold: boolean;
  /** Of all threads. A cold run's counts from the start of the process. */
  cpuMs: number;
  /** How long the handler took. */
  elapsedMs: number;
}

/** One of Lambda's environments: a bundle in a process of its own, by default on Lambda's version of Node. */
export class Sandbox {
  private runtime?: ChildProcess;

  constructor(
    private readonly bundle: string,
    private readonly env: Record<string, string>,
    private readonly node: string = process.env.LAMBDA_NODE ?? installed('node'),
  ) {}

  async invoke<Result>(event: object, now: number): Promise<Run<Result>> {
    this.runtime ??= this.start();
    this.runtime.send({ event, now });
    const [run] = await once(this.runtime, 'message', { signal: AbortSignal.timeout(30_000) });
    return run;
  }

  /** The CPU of a process that starts, does this and stops. */
  async coldCpuMs(work: (sandbox: Sandbox) => Promise<Run>): Promise<number> {
    const { cpuMs } = await work(this);
    await this.stop();
    return cpuMs;
  }

  private start(): ChildProcess {
    const runtime = fork(new URL('runtime.mjs', import.meta.url), [this.bundle], {
      execPath: this.node,
      execArgv: ['--no-warnings'],
      env: this.env,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    runtime.stdout?.on('data', (lines) => lines.includes('"ERROR"') && process.stderr.write(lines));
    return runtime;
  }

  /** The next invocation is a cold start. */
  async stop(): Promise<void> {
    const { runtime } = this;
    this.runtime = undefined;
    runtime?.disconnect();
    if (runtime) await once(runtime, 'exit');
  }
}
