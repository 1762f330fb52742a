import { expect, test } from 'vitest';
import { tokenFor } from '../../standin/ids.ts';
import { PATIENCE } from './browser.ts';
import { openTable } from './table.ts';

test.each([4, 7])(
  'a board of %i seats fits each small window, as it turns and as it plays',
  async (seats) => {
    const { openTab, answered, nextFrame, playUntil } = await openTable();
    const bob = await openTab({ touch: true });
    await bob.page.setViewportSize({ width: 390, height: 400 });
    await answered(() => bob.type(`/snap start players:${seats}`));
    await bob.seesWhole();
    await answered(() => bob.button('Start').tap());
    await bob.sees('Get ready');
    await bob.seesWhole();
    await playUntil(bob, /Round/);
    for (const [width, height] of [
      [844, 390],
      [375, 553],
      [390, 400],
    ]) {
      await bob.page.setViewportSize({ width, height });
      await bob.seesWhole();
      await bob.screenshot(`fit-${seats}-seats-${width}x${height}`);
      const place = await bob.button('Snap!').boundingBox();
      await nextFrame(bob);
      await bob.seesWhole();
      expect((await bob.button('Snap!').boundingBox()).y).toBeCloseTo(place.y, -0.5);
    }
    await answered(() => bob.type('/snap stop'));
    await playUntil(bob, /Game over/);
    await bob.seesWhole();
  },
);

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
  await answered(() => keyboard.press('Space'));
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
  await sue.seesWhole();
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

test('headings, small text, code, links and rows of buttons are drawn as Discord draws them', async () => {
  const { discord, openTab, answered } = await openTable();
  const bob = await openTab();
  await answered(() => bob.type('/snap help'));
  const [{ id, channel_id, interaction_metadata }] = discord.messages('1300000000000000002');
  const card = '<:card7H:1300000000000010001>';
  const button = (label, disabled) => ({ type: 2, style: 2, label, custom_id: label, disabled });
  const path = `/api/v10/webhooks/${discord.applicationId}/${tokenFor(interaction_metadata.id)}`;
  const body = JSON.stringify({
    content: `-# No cards? https://discord.com/channels/1/${channel_id}/${id}`,
    embeds: [{ description: `# ${card} 🟩\n## ${card} Two\n${card} Plain\n\`\`\`\n▁▃█ 31\n  ▀ 21\n\`\`\`` }],
    components: [[button('Skipping', true)], [button('My score')]].map((components) => ({
      type: 1,
      components,
    })),
    allowed_mentions: { parse: [] },
  });
  const headers = { 'content-type': 'application/json', 'user-agent': 'DiscordBot (test, 1)' };
  await discord.rest(new Request(`http://127.0.0.1${path}`, { method: 'POST', headers, body }));

  await bob.sees('▁▃█ 31\n  ▀ 21', bob.board.locator('pre'));
  await bob.sees(/^No cards\?/, bob.board.locator('.content small'));
  const sizes = await bob.board
    .locator('.embed .emoji')
    .evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect(sizes).toEqual([56, 56, 42, 28]);
  expect(await bob.button('Skipping').isDisabled()).toBe(true);
  const [upper, lower] = [
    await bob.button('Skipping').boundingBox(),
    await bob.button('My score').boundingBox(),
  ];
  expect(lower.y).toBeGreaterThan(upper.y + upper.height);
  await bob.screenshot('markdown');
  await bob.board.getByRole('link').click();
  await expect.poll(() => bob.showsWhole(bob.reply.locator('.title')), PATIENCE).toBe(true);
});
