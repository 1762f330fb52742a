import { expect, test } from 'vitest';
import { PATIENCE, SIDEWAYS } from './browser.ts';
import { openScriptedTable, openTable, rows } from './table.ts';

test.each([4, 7])(
  'a board of %i seats keeps its size in a small window, and Snap! stays put',
  async (seats) => {
    const { openTab, answered, nextFrame, playUntil } = await openTable();
    const bob = await openTab({ touch: true });
    await answered(() => bob.type(`/snap start players:${seats}`));
    const lineHeight = async () => (await bob.board.locator('.title').boundingBox()).height;
    const upright = await lineHeight();
    await bob.screenshot(`lobby-${seats}-seats-375x667`);
    await bob.page.setViewportSize(SIDEWAYS);
    await bob.seesWhole(bob.button('Start'));
    expect(await lineHeight()).toBe(upright);
    await bob.screenshot(`lobby-${seats}-seats-844x390`);
    await answered(() => bob.button('Start').tap());
    await playUntil(bob, /Round/);
    for (const [width, height] of [
      [844, 390],
      [375, 667],
      [390, 400],
    ]) {
      await bob.page.setViewportSize({ width, height });
      // The page hears of a resize before its next painting.
      await bob.page.evaluate(() => new Promise(requestAnimationFrame));
      await bob.seesSnap();
      await bob.screenshot(`race-${seats}-seats-${width}x${height}`);
      const place = await bob.button('Snap!').boundingBox();
      await nextFrame(bob);
      await bob.seesWhole(bob.board.locator('.embed img').first());
      expect((await bob.button('Snap!').boundingBox()).y).toBeCloseTo(place.y, -0.5);
    }
  },
);

test('a board that goes live comes into view, and Space never shouts at an unseen one', async () => {
  const { discord, openTab, answered, playUntil } = await openTable();
  const bob = await openTab({ viewport: SIDEWAYS });
  await answered(() => bob.type('/snap start'));
  for (const _ of [1, 2]) await answered(() => bob.type('/snap help'));
  await expect.poll(() => bob.showsWhole(bob.button('Start')), PATIENCE).toBe(false);
  await playUntil(bob, /Get ready/);
  await bob.seesSnap();
  await playUntil(bob, /Round/);

  const sent = () => discord.snapshot().interactions.length;
  const before = sent();
  const { y } = await bob.button('Snap!').boundingBox();
  // First the whole board is out of sight, and then all but its button.
  for (const pixels of [-400, 2000, y - 50]) {
    await bob.scrollBy(pixels);
    await bob.key('Space');
    await bob.seesSnap();
    await bob.seesWhole(bob.board.locator('.embed img').first());
  }
  await answered(() => bob.key('Space'));
  expect(sent()).toBe(before + 1);
});

test('a challenge that is accepted comes into view from behind the help', async () => {
  const { openTab, answered } = await openTable();
  const [bob, sue] = [await openTab({ viewport: SIDEWAYS }), await openTab()];
  await answered(() => bob.type('/war @Sue'));
  for (const _ of [1, 2]) await answered(() => bob.type('/snap help'));
  await expect.poll(() => bob.showsWhole(bob.button('Accept')), PATIENCE).toBe(false);
  await answered(() => sue.button('Accept').click());
  await bob.seesWhole(bob.button('Skip to end'));
});

test.each([{ width: 375, height: 450 }, SIDEWAYS])(
  'at $width by $height nothing covers Snap!, and Space shouts after a mistyped command',
  async (viewport) => {
    const { openTab, answered, nextFrame, nextFlip } = await openTable();
    const bob = await openTab({ viewport });
    await answered(() => bob.type('/snap start players:7'));
    await nextFlip(bob, { match: true });
    await answered(() => bob.type('/snap help'));
    await bob.button('Go to the new message').waitFor();
    await bob.seesSnap();

    await bob.type('/snap start quickly');
    await bob.sees('fits no option', bob.page.getByRole('alert'));
    await bob.seesSnap();
    await bob.screenshot(`notice-${viewport.width}x${viewport.height}`);
    await answered(() => bob.key('Space'));
    expect(await nextFrame(bob)).toContain('Bob snaps!');

    for (const key of ['Backspace', 'Space', '3']) await bob.key(key);
    expect(await bob.box.inputValue()).toBe('/snap start quickl 3');
    await bob.seesSnap();
    await bob.seesWhole(bob.board.locator('.embed .emoji').first());
  },
);

test('a double click on Replay opens one viewer, wherever its second half lands', async () => {
  const { clock, discord, openTab, answered, playUntil } = await openTable();
  const bob = await openTab();
  await answered(() => bob.type('/snap start rounds:5 mode:classic'));
  await playUntil(bob, /Game over/);
  await clock.advance(2000);
  const before = discord.snapshot().interactions.length;
  async function secondClickOn(name) {
    await bob.button(name).hover();
    await bob.page.mouse.down({ clickCount: 2 });
    await bob.page.mouse.up({ clickCount: 2 });
  }

  await bob.button('Replay').dblclick();
  await bob.sees('Round 1/', bob.reply);
  for (const name of ['Replay', 'Dismiss', '▶']) await secondClickOn(name);
  await answered(() => bob.button('▶').click());
  await answered(() => secondClickOn('▶'));
  expect(discord.snapshot().interactions).toHaveLength(before + 3);
  expect(await bob.page.locator('article.private').count()).toBe(1);
});

test('the open round stays in view while its board moves, and the next lobby comes into view', async () => {
  const { clock, openTab, answered, playUntil } = await openTable();
  const [bob, sue] = [await openTab(), await openTab()];
  await answered(() => bob.type('/snap start players:2'));
  await answered(() => sue.button('Join').click());
  await playUntil(sue, /Round/);
  const first = sue.page.locator('article.public').first();
  const place = await first.boundingBox();

  await answered(() => bob.type('/snap board'));
  await sue.sees('/snap board');
  expect(await first.boundingBox()).toEqual(place);
  await sue.screenshot('board-about-to-move');
  await clock.advance(8000);
  await sue.sees('has moved', first);
  for (const tab of [bob, sue]) await tab.seesWhole();

  await answered(() => bob.type('/snap stop'));
  await answered(() => bob.type('/snap start'));
  await bob.sees('who’s in?');
  await bob.seesWhole();
  await clock.advance(8000);
  await sue.sees('Game over', sue.page.getByRole('log'));
  for (const tab of [bob, sue]) await tab.seesWhole();
  await sue.screenshot('lobby-after-stop');
  await sue.page.reload();
  await sue.sees('who’s in?');
  await sue.seesWhole();
});

test('the board is next to the command box for a keyboard, and Space presses a focused button', async () => {
  const { openTab, answered, nextFrame, nextFlip } = await openTable();
  const bob = await openTab();
  const { keyboard } = bob.page;
  const theme = bob.button('Switch between light and dark');
  await answered(() => bob.type('/snap start'));
  await bob.sees('Start');
  for (const _ of [1, 2]) await keyboard.press('Shift+Tab');
  expect(await bob.page.locator(':focus').innerText()).toBe('Start');
  await answered(() => keyboard.press('Space'));

  await nextFlip(bob, { match: false });
  await theme.press('Space');
  expect(await bob.page.locator('html').getAttribute('style')).toContain('dark');
  await theme.click();
  expect(await nextFrame(bob)).not.toContain('Bob');

  await nextFlip(bob, { match: true });
  await answered(() => bob.key('Space'));
  expect(await nextFrame(bob)).toContain('Bob snaps!');
});

test('a short window opens at the first example, and goes to the first message', async () => {
  const { openTab, answered } = await openTable();
  const [bob, sue] = [await openTab(), await openTab()];
  await sue.page.setViewportSize({ width: 375, height: 553 });
  await sue.page.reload();
  await sue.sees('Sue', sue.page.locator('header'));
  expect(await sue.showsWhole(sue.page.locator('#examples button').first())).toBe(true);
  await sue.screenshot('welcome-short');
  await answered(() => bob.type('/snap start'));
  await sue.seesWhole(sue.button('Join'));
});

test('a tall message is shown from its top to its asker and to a reader, and again after a reload', async () => {
  const tall = { embeds: [{ description: `Top${'\n.'.repeat(40)}` }], components: rows([['Go', 'go:1']]) };
  const { openTab } = await openScriptedTable(() => tall);
  const [bob, sue] = [await openTab({ viewport: SIDEWAYS }), await openTab({ viewport: SIDEWAYS })];
  await bob.type('/snap stats');
  for (const tab of [bob, sue]) await tab.seesWhole(tab.board.locator('.byline'));
  await sue.page.reload();
  await sue.seesWhole(sue.board.locator('.byline'));
  expect(await sue.showsWhole(sue.button('Go'))).toBe(false);
});

test('a phone is told to tap, and a keyboard to press Space', async () => {
  const { openTab } = await openTable();
  const welcome = async (options) => (await openTab(options)).page.locator('#welcome').innerText();
  expect(await welcome()).toMatch(/^(?!.*Tap).*Press Space/s);
  expect(await welcome({ touch: true })).toMatch(/^(?!.*Space).*Tap Snap!/s);
});

test('a refused name keeps the chosen language, which a rematch then speaks', async () => {
  const { clock, openTab, answered, playUntil } = await openTable();
  const bob = await openTab();
  await answered(() => bob.type('/snap start players=3 rounds=1'));
  await playUntil(bob, /Game over/);

  const name = bob.page.getByLabel('Name', { exact: true });
  await bob.page.getByRole('button', { name: /^You are/ }).click();
  await bob.page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await name.fill('sue');
  await bob.button('Save').click();
  await bob.sees('Someone else is called sue', bob.page.getByRole('dialog'));
  await bob.screenshot('name-refused');
  await name.fill('🟩 Bob');
  await bob.button('Save').click();
  await bob.sees('🟩 Bob', bob.page.locator('header'));

  await clock.advance(2000);
  await answered(() => bob.button('Rematch').click());
  await bob.sees(/🟩 Bob.*1 Runde.*in 45 Sekunden/s);
  await bob.screenshot('german-rematch');
});
