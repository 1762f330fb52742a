import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { startPlayground } from '../playground/play.ts';
import { launchChromium } from './chromium.ts';

const FILE = 'docs/images/demo.png';
const SEED = '5eed'.repeat(8);
const PHONE = { width: 390, height: 667 };
const DULL_ROUNDS = 2;
const COLOURS = 128;
const REACTION_MS = 550;
/** Longer than a double click. */
const THINKING_MS = 2000;
/** How long a frame stays in the picture: less than in a real game. */
const FRAME_MS = { dull: 1100, match: 1400, result: 2400, reading: 4000 };

// Its types describe its ES module, which Node cannot import.
const UPNG: typeof import('@pdf-lib/upng') = createRequire(import.meta.url)('@pdf-lib/upng').default;

interface Frame {
  png: Buffer;
  ms: number;
}

const frames: Frame[] = [];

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
  frames.push(...(await playDaily(page)), ...(await playTactics(page)));
  await type(page, '/snap start');
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  frames.push(...(await playToSnap(page)));
  await type(page, '/snap stop');
  await page.getByText('Game over').waitFor();
  await type(page, '/snap party');
  // The second match, when there are scores to show.
  await playToSnap(page);
  frames.push(...(await playToSnap(page)));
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

async function film(page: Page, ms: number): Promise<Frame> {
  return { png: await page.locator('#scroller').screenshot({ animations: 'disabled' }), ms };
}

/** Films the daily's first screen. */
async function playDaily(page: Page): Promise<Frame[]> {
  await type(page, '/snap daily');
  await page.getByRole('button', { name: 'Practice' }).waitFor();
  const frame = await film(page, FRAME_MS.reading);
  await page.getByRole('button', { name: 'Dismiss' }).tap();
  return [frame];
}

/** Films the first three rounds against the computer. */
async function playTactics(page: Page): Promise<Frame[]> {
  await type(page, '/war @Snapwar mode:tactics');
  const filmed: Frame[] = [];
  for (const card of ['7', '10', '3']) {
    await sleep(THINKING_MS);
    filmed.push(await film(page, FRAME_MS.result));
    await page.getByRole('button', { name: card, exact: true }).first().tap();
  }
  return filmed;
}

/** Films the newest board's next match, the rounds just before it, and the result of a shout. */
async function playToSnap(page: Page): Promise<Frame[]> {
  const board = page.locator('article.public').last();
  const title = board.locator('.title');
  const dull: Frame[] = [];
  for (let shown = 'Get ready'; ; ) {
    await title.filter({ hasText: /^Round/, hasNotText: shown }).waitFor();
    const reaction = sleep(REACTION_MS);
    shown = await title.innerText();
    const ranks = await board
      .locator('.embed img')
      .evaluateAll((cards: HTMLImageElement[]) => cards.map(({ alt }) => alt.split(' ')[0]));
    if (new Set(ranks).size === ranks.length) {
      dull.push(await film(page, FRAME_MS.dull));
      continue;
    }
    const match = await film(page, FRAME_MS.match);
    await reaction;
    await board.getByRole('button', { name: 'Snap!' }).dispatchEvent('click');
    await title.filter({ hasNotText: /^Round/ }).waitFor();
    return [...dull.slice(-DULL_ROUNDS), match, await film(page, FRAME_MS.result)];
  }
}

function animate(): Buffer {
  const images = frames.map(({ png }) => UPNG.decode(new Uint8Array(png).buffer));
  const { width = 0, height = 0 } = images[0] ?? {};
  const pixels = images.flatMap((image) => UPNG.toRGBA8(image));
  const delays = frames.map(({ ms }) => ms);
  return Buffer.from(UPNG.encode(pixels, width, height, COLOURS, delays));
}
