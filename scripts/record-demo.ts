import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { startPlayground } from '../local/playground/play.ts';
import { launchChromium } from './chromium.ts';

const FILE = 'docs/images/demo.png';
const SEED = '5eed'.repeat(8);
const PHONE = { width: 390, height: 620 };
/** The part that is filmed: the header and the board. */
const SHOT = { x: 0, y: 0, width: PHONE.width, height: 440 };
const DULL_ROUNDS = 2;
const COLOURS = 128;
const REACTION_MS = 550;
/** How long a frame stays in the picture: less than in a real game. */
const FRAME_MS = { dull: 1100, match: 1400, result: 2400 };

// Its types describe its ES module, which Node cannot import.
const UPNG: typeof import('@pdf-lib/upng') = createRequire(import.meta.url)('@pdf-lib/upng').default;
const frames: { png: Buffer; ms: number }[] = [];

const data = mkdtempSync(join(tmpdir(), 'snapwar-demo-'));
const playground = await startPlayground({ port: 0, data, crowd: 30, newSeed: () => SEED });
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: PHONE,
    deviceScaleFactor: 2,
    colorScheme: 'dark',
    hasTouch: true,
  });
  await page.goto(playground.url);
  await page.getByRole('button', { name: /^You are/ }).waitFor();
  await type(page, '/snap start');
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  await playToFirstSnap(page);
} finally {
  await browser.close();
  await playground.close();
  rmSync(data, { recursive: true });
}

const picture = animate();
writeFileSync(FILE, picture);
console.log(`${FILE}: ${frames.length} frames, ${Math.round(picture.length / 1000)} KB`);

async function type(page: Page, command: string): Promise<void> {
  const box = page.getByRole('combobox', { name: 'Command' });
  await box.fill(command);
  await box.press('Enter');
  await box.blur();
}

/** Films the newest board's first match, the rounds just before it, and the result of a shout. */
async function playToFirstSnap(page: Page): Promise<void> {
  const board = page.locator('article.public').last();
  const title = board.locator('.title');
  const film = async (ms: number) =>
    frames.push({ png: await page.screenshot({ clip: SHOT, animations: 'disabled' }), ms });
  const start = frames.length;
  for (let shown = 'Get ready'; ; shown = await title.innerText()) {
    await title.filter({ hasText: /^Round/, hasNotText: shown }).waitFor();
    const reaction = sleep(REACTION_MS);
    const ranks = await board
      .locator('.embed img')
      .evaluateAll((cards: HTMLImageElement[]) => cards.map(({ alt }) => alt.slice(0, -1)));
    const isMatch = new Set(ranks).size < ranks.length;
    await film(isMatch ? FRAME_MS.match : FRAME_MS.dull);
    if (!isMatch) continue;
    await reaction;
    await board.getByRole('button', { name: 'Snap!' }).dispatchEvent('click');
    await title.filter({ hasNotText: /^Round/ }).waitFor();
    await film(FRAME_MS.result);
    frames.splice(start, Math.max(0, frames.length - start - DULL_ROUNDS - 2));
    return;
  }
}

function animate(): Buffer {
  const pixels = frames.flatMap(({ png }) => UPNG.toRGBA8(UPNG.decode(new Uint8Array(png).buffer)));
  const delays = frames.map(({ ms }) => ms);
  return Buffer.from(UPNG.encode(pixels, SHOT.width * 2, SHOT.height * 2, COLOURS, delays));
}
