import { closeSync } from 'node:fs';
import { plainText } from '../core/text/plain-text.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGUSR2', 'SIGBREAK'] as const;
/** Docker waits ten seconds before it kills. */
const CLOSING_MS = 9000;
const LAUNCHER_CHECK_MS = 250;
/** The command of `npx snapwar` or of an npm script that runs Snapwar, and not in the background. */
const NPM_WAITS_FOR_US = /\bsnapwar(\.cjs)?($|["' ][^&]*$)/;

/** Starts a service, and closes it when this process is told to stop. While it is starting, a stop is at once. */
export async function runUntilStopped<Service extends { close(): Promise<void> }>(
  start: () => Promise<Service>,
): Promise<Service> {
  let service: Service | undefined;
  let isStopping = false;

  async function stop(): Promise<void> {
    // One Ctrl-C can arrive twice: from the terminal, and passed on by npm.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => exitUnclean(`it took over ${CLOSING_MS / 1000} s`), CLOSING_MS);
    await service?.close().catch((error: Error) => exitUnclean(error.message));
    process.exit();
  }

  function hangUp(): void {
    // As it exits, Node aborts if it cannot reset a terminal that it still has open.
    if (!isStopping) process.once('exit', () => [0, 1, 2].map(closeSync));
    stop();
  }

  // A log that has lost its reader, or filled its disk, is no reason to end anyone's game.
  for (const output of [process.stdout, process.stderr])
    output.removeAllListeners('error').on('error', () => {});
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const stopWatching = onLauncherGone(stop);
  // Node undoes nohup's ignoring of SIGHUP, so nohup is known by its taking the output off the terminal.
  // The hang-up still ends an npm that launched this process, which is then no request to stop.
  process.on('SIGHUP', process.stdout.isTTY || process.stderr.isTTY ? hangUp : stopWatching);

  service = await start();
  return service;
}

/** npm passes a signal only to the shell between it and this process, and some shells just die of it. */
function onLauncherGone(stop: () => void): () => void {
  if (!NPM_WAITS_FOR_US.test(process.env.npm_lifecycle_script ?? '')) return () => {};
  const launcher = process.ppid;
  let wasGone = false;
  // Acting on the second look lets a hang-up that ended the launcher be heard first.
  const watch = setInterval(() => {
    if (wasGone) stop();
    wasGone = process.ppid !== launcher;
  }, LAUNCHER_CHECK_MS).unref();
  return () => clearInterval(watch);
}

function exitUnclean(cause: string): never {
  console.error(`error: Snapwar did not close cleanly: ${plainText(cause)}`);
  process.exit(1);
}
