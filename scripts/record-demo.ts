// Films a day in a club for the README: the morning post, a daily, and a game of tactics that calls a player back.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import { DAILY_FLIPS } from '../core/games/daily.ts';
import { isMatchOn } from '../playground/board-reading.ts';
import { PLACE } from '../playground/channel.ts';
import { playDaily } from '../playground/daily-player.ts';
import { newProfiles } from '../playground/people.ts';
import { startPlayground } from '../playground/play.ts';
import type { Person } from '../standin/discord.ts';
import { launchChromium } from './chromium.ts';

const FILE = 'docs/images/demo.png';
const SEED = '5eed'.repeat(8);
const PHONE = { width: 390, height: 740 };
const COLOURS = 128;
const HOUR_MS = 3_600_000;
/** The club opens on the 1st, and is filmed on the Monday after, when the rule is the plainest. */
const OPENS_AT = Date.UTC(2027, 0, 1, 9, 30);
const EARLIER_DAYS = 3;
const FILMED_FLIPS = 3;
/** Longer than a double click. */
const THINKING_MS = 1200;
/** How long a frame stays in the picture. */
const FRAME_MS = { flip: 1200, move: 2500, reading: 4500 };
/** For the page to draw a message, and scroll to it. */
const DRAWING_MS = 700;

// Its types describe its ES module, which Node cannot import.
const UPNG: typeof import('@pdf-lib/upng') = createRequire(import.meta.url)('@pdf-lib/upng').default;

const frames: { png: Buffer; ms: number }[] = [];
const people = newProfiles();
const sue = people[1] as Person;

const data = mkdtempSync(join(tmpdir(), 'snapwar-demo-'));
// Time passes only when the script moves it, so the scores do not depend on this machine's speed.
const playground = await startPlayground({
  port: 0,
  data,
  newSeed: () => SEED,
  clock: { now: () => OPENS_AT, after: () => () => {} },
});
const { discord, clock } = playground;
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: PHONE,
  deviceScaleFactor: 2,
  colorScheme: 'dark',
  hasTouch: true,
  timezoneId: 'UTC',
});
try {
  await page.goto(playground.url);
  await page.getByRole('button', { name: /^You are/ }).waitFor();
  await playEarlierDays();
  await film(FRAME_MS.reading);
  await filmDaily();
  await filmTactics();
} finally {
  await browser.close();
  await playground.close();
  rmSync(data, { recursive: true });
}

const picture = animate();
writeFileSync(FILE, picture);
console.log(`${FILE}: ${frames.length} frames, ${Math.round(picture.length / 1000)} KB`);

/** Turns posts on, and has five people play each day, so that the last post has standings to show. */
async function playEarlierDays(): Promise<void> {
  await type('/snap posts hour:9 party:friday party-hour:20');
  await page.getByText('Posts are on').waitFor();
  await dismiss();
  for (let day = 0; day < EARLIER_DAYS; day++) {
    const tries = people.slice(0, 5).map((person, place) => {
      const ms = 1300 + 170 * ((place + 2 * day + 2) % 5);
      return playDaily({ discord, clock }, person, PLACE, (isMatch) => ({ ms, snaps: isMatch }));
    });
    await clock.moveOn(HOUR_MS);
    for (const result of await Promise.all(tries)) if (result) discord.deleteMessage(result.id);
    await clock.moveOn(23 * HOUR_MS);
  }
  await page.getByText('January 4').last().waitFor();
}

async function filmDaily(): Promise<void> {
  await button('Play').tap();
  await button('Start').waitFor();
  await film(FRAME_MS.reading);
  await button('Start').tap();
  for (let flip = 1; flip <= DAILY_FLIPS; flip++) {
    await page.getByText(`Flip ${flip}/${DAILY_FLIPS}`).waitFor();
    if (flip <= FILMED_FLIPS) await film(FRAME_MS.flip);
    await clock.moveOn(THINKING_MS + 70 * (flip % 4));
    const shown = discord.messages(PLACE.channel).at(-1)?.embeds[0]?.description ?? '';
    await button(isMatchOn(shown) ? 'Snap!' : 'Pass').tap();
  }
  await button('Share').waitFor();
  await film(FRAME_MS.reading);
  await dismiss();
}

/** Bob challenges anyone. Sue accepts hours later and plays a card, which calls him back. */
async function filmTactics(): Promise<void> {
  await type('/war');
  await button('Accept').waitFor();
  await film(FRAME_MS.move);
  await clock.moveOn(2 * HOUR_MS);
  await pressAsSue('Accept');
  await pressAsSue('6');
  await clock.moveOn(HOUR_MS / 6);
  await page.getByText('Your move in').waitFor();
  await film(FRAME_MS.reading);
  await page.getByRole('button', { name: '8', exact: true }).first().tap();
  await page.getByText('Round 2/9').waitFor();
  await clock.moveOn(5 * THINKING_MS);
  await film(FRAME_MS.reading);
}

/** Her hand is the lower one, so her card is the last button with its label. */
async function pressAsSue(label: string): Promise<void> {
  await clock.moveOn(2 * THINKING_MS);
  const board = discord.messages(PLACE.channel).findLast(({ components }) => components.length > 0);
  const buttons = board?.components.flatMap((row) => row.components);
  const id = buttons?.findLast((each) => each.label === label)?.custom_id;
  if (!board || !id) throw new Error(`the board has no button "${label}"`);
  await discord.press(sue, board.id, id);
}

function button(name: string): Locator {
  return page.getByRole('button', { name, exact: true }).last();
}

function dismiss(): Promise<void> {
  return page.getByRole('button', { name: 'Dismiss' }).last().tap();
}

async function type(command: string): Promise<void> {
  const box = page.getByRole('combobox', { name: 'Command' });
  await box.fill(command);
  await box.press('Enter');
  await box.blur();
}

async function film(ms: number): Promise<void> {
  await sleep(DRAWING_MS);
  frames.push({ png: await page.locator('#scroller').screenshot({ animations: 'disabled' }), ms });
}

function animate(): Buffer {
  const images = frames.map(({ png }) => UPNG.decode(new Uint8Array(png).buffer));
  const { width = 0, height = 0 } = images[0] ?? {};
  const pixels = images.flatMap((image) => UPNG.toRGBA8(image));
  const delays = frames.map(({ ms }) => ms);
  return Buffer.from(UPNG.encode(pixels, width, height, COLOURS, delays));
}
