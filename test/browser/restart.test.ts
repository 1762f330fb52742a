import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { newFolder } from '../support/temporary.ts';
import { openBrowser, PATIENCE } from './browser.ts';

/** Runs what `npm start` runs. */
async function start(data, port) {
  const child = spawn(process.execPath, ['dist/snapwar.cjs', 'play', '--port', port, '--data', data]);
  const exited = once(child, 'close');
  const lines = [];
  for (const stream of [child.stdout, child.stderr])
    createInterface(stream).on('line', (line) => lines.push(line));
  async function stop(signal) {
    child.kill(signal);
    return { code: (await exited)[0], lines };
  }
  onTestFinished(() => stop('SIGKILL'));
  await expect.poll(() => lines[0], PATIENCE).toMatch(/ready at http:/);
  return { url: lines[0].split(' ').at(-1), stop };
}

test('a game goes on through Ctrl-C and through a crash, and each tab keeps its person', async () => {
  const data = newFolder();
  let playground = await start(data, '0');
  const { port } = new URL(playground.url);
  const openTab = await openBrowser(playground.url, { expectedError: /^WebSocket connection to .* failed/ });
  const [bob, sue] = [await openTab(), await openTab()];
  await sue.type('/snap help');
  await sue.sees('How to play', sue.reply);
  await bob.type('/snap start players:2 rounds:200 pace:fast');
  await sue.button('Join').click();

  let round = 0;
  async function seeLaterRound() {
    const shown = async () => Number(/Round (\d+)/.exec(await sue.title())?.[1] ?? 0);
    round = Math.max(round, await shown());
    await expect.poll(shown, PATIENCE).toBeGreaterThan(round);
    round++;
  }
  await seeLaterRound();

  for (const [signal, code] of [
    ['SIGINT', 0],
    ['SIGKILL', null],
  ]) {
    expect(await playground.stop(signal)).toEqual({ code, lines: [expect.stringContaining(playground.url)] });
    await sue.sees('Reconnecting', sue.page.getByRole('status'));
    await sue.screenshot('stopped');
    playground = await start(data, port);
    await seeLaterRound();
  }

  expect([await bob.page.title(), await sue.page.title()]).toEqual([
    'Bob · Snapwar playground',
    'Sue · Snapwar playground',
  ]);
  await sue.page.reload();
  await sue.sees('How to play', sue.reply);
  await bob.type('/snap stop');
  await sue.sees('Game over');
});
