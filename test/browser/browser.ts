import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';

const PHONE = { width: 375, height: 667 };
export const SIDEWAYS = { width: 844, height: 390 };
export const PATIENCE = { timeout: 30_000, interval: 20 };

/** One browser for one test, which fails on a console error or a request to anywhere but `url`. */
export async function openBrowser(url, { expectedError = /^$/ } = {}) {
  const browser = await launchChromium();
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return async function openTab({ touch = false, viewport = PHONE, timezoneId = 'UTC' } = {}) {
    const page = await browser.newPage({
      viewport,
      timezoneId,
      hasTouch: touch,
      deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
    });
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on(
      'console',
      (line) => line.type() === 'error' && !expectedError.test(line.text()) && faults.push(line.text()),
    );
    page.on('request', (request) => request.url().startsWith(`${url}/`) || faults.push(request.url()));
    await page.goto(url);
    await page.getByRole('button', { name: /^You are/ }).waitFor();
    return new Tab(page);
  };
}

/** The page, as a person uses it. */
class Tab {
  constructor(readonly page) {
    this.box = page.getByRole('combobox', { name: 'Command' });
    this.board = page.locator('article.public').last();
    this.reply = page.locator('article.private').last();
  }

  async type(command) {
    await this.box.fill(command);
    await this.box.press('Enter');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  /** Goes on as another of the playground's people. */
  async become(name) {
    await this.page.getByRole('button', { name: /^People/ }).click();
    await this.page.getByRole('dialog').getByRole('button', { name }).click();
    await this.page.getByRole('button', { name: `You are ${name}.` }).waitFor();
  }

  /** Uses the page's own control. Each step is one of its labels, such as `12 hours` or `1 day`. */
  async moveClock(...steps) {
    await this.button('Clock').click();
    const time = this.page.locator('#time');
    for (const step of steps) {
      const before = await time.innerText();
      await this.button(`+ ${step}`).click();
      await expect
        .poll(() => time.innerText(), PATIENCE)
        .toSatisfy((text) => text !== before && /\d/.test(text));
    }
    await this.button('Close').click();
  }

  title() {
    return this.board.locator('.title').innerText();
  }

  /** Waits until `part` of the page holds `text`. */
  sees(text, part = this.board) {
    return expect.poll(() => part.innerText(), PATIENCE).toMatch(text);
  }

  async showsWhole(part) {
    const [box, view] = [await part.boundingBox(), await this.page.locator('#scroller').boundingBox()];
    return box.y > view.y - 1 && box.y + box.height < view.y + view.height + 1;
  }

  /** Waits until all of `part` is on the screen. */
  seesWhole(part = this.board) {
    return expect.poll(() => this.showsWhole(part), { ...PATIENCE, timeout: 5000 }).toBe(true);
  }

  /** Waits until Snap! is all on the screen, with nothing over any corner of it. */
  async seesSnap() {
    await this.seesWhole(this.button('Snap!'));
    const covered = await this.button('Snap!').evaluate((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return [left + 4, right - 4]
        .flatMap((x) => [top + 4, bottom - 4].map((y) => document.elementFromPoint(x, y)))
        .filter((found) => !button.contains(found))
        .map((found) => found?.outerHTML);
    });
    expect(covered).toEqual([]);
  }

  /** Presses a key once no press is pending, since a locked message would ignore it. */
  async key(name) {
    await expect.poll(() => this.page.locator('[aria-disabled]').count(), PATIENCE).toBe(0);
    await this.page.keyboard.press(name);
  }

  scrollBy(pixels) {
    return this.page.locator('#scroller').evaluate((scroller, by) => scroller.scrollBy(0, by), pixels);
  }

  /** Whether two of the pictures on the board share a rank. */
  async seesMatch() {
    const ranks = await this.board
      .locator('.embed .heading img')
      .evaluateAll((cards) => cards.map(({ alt }) => alt.split(' ')[0]));
    return new Set(ranks).size < ranks.length;
  }

  async screenshot(name) {
    if (!process.env.SCREENSHOTS) return;
    for (const colorScheme of ['dark', 'light']) {
      await this.page.emulateMedia({ colorScheme });
      const path = join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`);
      await this.page.screenshot({ path, animations: 'disabled' });
    }
  }
}
