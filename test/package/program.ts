import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';

/** Node cannot open a terminal for a child, and the Python that moto brings can. */
export const IN_A_TERMINAL =
  'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

/** npm hands the project's .npmrc down to whatever it runs, and a fresh install must not lean on that. */
export const withoutProjectSettings = () => ({ ...process.env, npm_config_include: undefined });

export const soon = (check) => vi.waitFor(check, { timeout: 60_000 });

/** Runs a program in a process group of its own, until the test ends. `exited` also waits for its children. */
export function start(command, args, options) {
  const child = spawn(command, args, { ...options, detached: true });
  let isOver = false;
  const exited = once(child, 'close').then(([code]) => {
    isOver = true;
    return code;
  });
  const program = {
    child,
    stdout: '',
    stderr: '',
    exited,
    signalAll: (signal) => process.kill(-child.pid, signal),
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      program[stream] += chunk;
    });
  }
  onTestFinished(async () => {
    if (!isOver) program.signalAll('SIGTERM');
    await exited;
  });
  return program;
}
