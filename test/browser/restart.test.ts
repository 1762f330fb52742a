import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/play.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { newFolder } from '../support/temporary.ts';
import { openBrowser, PATIENCE, SIDEWAYS } from './browser.ts';

const WHILE_STOPPED = { expectedError: /^WebSocket connection to .* failed/ };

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
  const openTab = await openBrowser(playground.url, WHILE_STOPPED);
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
    await sue.seesSnap();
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

test.each([
  ['/snap party', 'Snap!', /Round/],
  ['/war @Snapwar', 'Skip to end', /Game over/],
  ['/snap start', 'Start', /Round|cancelled|closed/],
])('after a long stop, the board of %s says how to resume, and is right', async (command, label, resumed) => {
  const [data, clock] = [newFolder(), new ManualClock()];
  let playground = await startPlayground({ port: 0, data, clock });
  onTestFinished(() => playground.close());
  const bob = await (await openBrowser(playground.url, WHILE_STOPPED))({ viewport: SIDEWAYS });
  await bob.type(command);
  await bob.button(label).waitFor();
  const hint = bob.board.locator('.hint');
  expect(await hint.innerText()).toBe('');

  await playground.close();
  clock.jump(60 * 60_000);
  playground = await startPlayground({ port: Number(new URL(playground.url).port), data, clock });
  await clock.advance(10_000);
  await bob.sees('Press any of its buttons to resume', hint);
  await bob.seesWhole(hint);
  await bob.screenshot(`frozen-${label.slice(0, 4)}`);

  await bob.button(label).click();
  await expect.poll(() => clock.advance(500).then(() => bob.title()), PATIENCE).toMatch(resumed);
  expect(await hint.innerText()).toBe('');
});
