import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PATIENCE } from './browser.ts';
import { openTable } from './table.ts';

test('two tabs play Snap to its end, look back over it, and then play War', async () => {
  const { clock, openTab, answered, nextFrame, playUntil, nextFlip } = await openTable();
  const [bob, sue] = [await openTab(), await openTab()];

  await bob.type('/snap start players:4 rounds:200');
  await sue.button('Join').click();
  await bob.sees('Sue');
  await bob.screenshot('snap-lobby');
  await answered(() => bob.button('Start').click());
  await bob.sees('Get ready');
  await bob.screenshot('snap-ready');

  await nextFlip(bob, { match: true });
  await bob.screenshot('snap-flip');
  await answered(() => bob.button('Snap!').click());
  expect(await nextFrame(bob)).toContain('Bob snaps!');
  await bob.screenshot('snap-won');

  await nextFlip(sue, { match: true });
  await answered(() => sue.type('/snap shout'));
  expect(await nextFrame(sue)).toContain('Sue snaps!');
  await sue.sees('Only you can see this', sue.reply);
  await sue.screenshot('snap-won-by-typing');
  expect(await bob.reply.count()).toBe(0);

  await playUntil(bob, /Game over/);
  await sue.sees('Game over');
  await bob.screenshot('snap-final');

  await bob.button('Replay').click();
  await bob.sees('Round 1/', bob.reply);
  await bob.screenshot('snap-replay');
  await bob.reply.getByRole('button', { name: 'Next snap' }).click();
  await bob.sees('Bob snaps!', bob.reply);
  await bob.screenshot('snap-replay-snap');
  await bob.button('Dismiss').click();
  await bob.reply.waitFor({ state: 'detached' });

  await bob.button('Transcript').click();
  const download = async (name) => {
    const [file] = await Promise.all([
      bob.page.waitForEvent('download'),
      bob.page.getByRole('link', { name }).click(),
    ]);
    expect(file.suggestedFilename()).toMatch(name);
    return readFileSync(await file.path(), 'utf8');
  };
  expect(await download(/\.txt$/)).toContain('Sue');
  expect(await bob.board.innerText()).toContain(JSON.parse(await download(/\.json$/)).seed);
  await bob.screenshot('transcript');

  await clock.advance(2000);
  await sue.button('Rematch').click();
  await bob.sees(/Sue.*host.*200 rounds/s);
  await sue.button('Cancel').click();
  await bob.sees('Game cancelled');
  await bob.screenshot('snap-cancelled');
  await clock.advance(60_000);

  await bob.type('/war @Sue');
  await sue.sees('@Sue', sue.page.locator('.pings-you'));
  await sue.screenshot('war-challenge');
  await answered(() => sue.button('Accept').click());
  for (const [name, title] of Object.entries({
    battles: /^Battle/,
    war: /War! Battle/,
    last: /Last battle/,
    final: /Game over/,
  })) {
    await playUntil(sue, title);
    await sue.screenshot(`war-${name}`);
  }
  await bob.sees(/(Bob|Sue) wins!/);
  await sue.button('Replay').click();
  await sue.sees('Battle 1', sue.reply);
  await sue.reply.getByRole('button', { name: 'Next war' }).click();
  await sue.sees('War!', sue.reply);
  await sue.screenshot('war-replay');
});

test('someone alone starts from an example and shouts with the space bar, and the button never moves', async () => {
  const { openTab, answered, nextFrame, playUntil, nextFlip } = await openTable();
  const bob = await openTab();
  await bob.screenshot('welcome');
  await answered(() => bob.page.getByRole('button', { name: 'Race three computers' }).click());
  await answered(() => bob.button('Start').click());

  await nextFlip(bob, { match: true });
  const place = await bob.button('Snap!').boundingBox();
  await answered(() => bob.key('Space'));
  expect(await nextFrame(bob)).toContain('Bob snaps!');

  await nextFlip(bob, { match: false });
  for (const _ of [1, 2, 3]) await answered(() => bob.type('/snap shout'));
  expect(await nextFrame(bob)).toContain('Bob: no match!');
  await bob.screenshot('snap-wrong-shout');
  await expect.poll(() => bob.page.locator('article.private').count(), PATIENCE).toBe(1);
  await nextFrame(bob);
  await bob.screenshot('snap-sitting-out');
  await playUntil(bob, /Match missed/);
  await bob.screenshot('snap-missed');

  await bob.type('/snap help');
  await bob.sees('How to play', bob.reply);
  expect(await bob.button('Snap!').boundingBox()).toEqual(place);
  await bob.button('Go to the new message').click();
  await bob.seesWhole(bob.reply.locator('.title'));
  await bob.screenshot('help');
});

test('seven tabs fill a table, tie on a match, pause when idle and resume', async () => {
  const { openTab, answered, nextFrame, playUntil, nextFlip } = await openTable();
  const tabs = [];
  while (tabs.length < 7) tabs.push(await openTab());
  const [bob, ...guests] = tabs;
  const zoe = guests.at(-1);
  await bob.page.setViewportSize({ width: 375, height: 620 });
  await answered(() => bob.type('/snap start players:7 rounds:1000 pace:relaxed'));
  for (const guest of guests) await answered(() => guest.button('Join').click());

  await nextFlip(zoe, { match: true });
  await bob.screenshot('seven-flip-short-screen');
  await bob.seesWhole();
  expect(await bob.board.locator('.heading img').count()).toBe(5);
  for (const tab of [bob, zoe]) await answered(() => tab.button('Snap!').click());
  expect(await nextFrame(zoe)).toContain('Dead heat');
  await zoe.screenshot('seven-dead-heat');

  await playUntil(zoe, /Paused/);
  await zoe.screenshot('snap-paused');
  await answered(() => zoe.button('Resume').click());
  await playUntil(bob, /Round \d+/);
});

test('a second game is pointed to the first, which can move down the channel', async () => {
  const { openTab, answered, playUntil } = await openTable();
  const [bob, sue] = [await openTab(), await openTab()];
  await answered(() => bob.type('/snap start'));
  await playUntil(bob, /Round 1\//);
  await answered(() => sue.type('/snap start'));
  const link = await sue.reply.getByRole('link').getAttribute('href');
  expect(await sue.page.locator(link).innerText()).toContain('Round 1/');
  await sue.screenshot('snap-busy');

  await answered(() => bob.type('/snap board'));
  await playUntil(bob, /Round 3\//);
  await sue.sees('has moved', sue.page.locator(link));
  await sue.screenshot('snap-moved');
  await answered(() => sue.key('Space'));
  await sue.sees('You have no seat', sue.reply);
});

test('the command box completes from the keyboard, and hands a wrong command back', async () => {
  const { clock, openTab, answered, playUntil } = await openTable();
  const bob = await openTab();
  await bob.type('/snap start players:9');
  await bob.sees('from 2 to 7', bob.page.getByRole('alert'));
  expect(await bob.box.inputValue()).toBe('/snap start players:9');
  await bob.screenshot('wrong-command');

  await bob.box.fill('/');
  await bob.screenshot('completion');
  for (const key of ['w', 'Enter', 'ArrowDown', 'Tab']) await bob.page.keyboard.press(key);
  expect(await bob.box.inputValue()).toBe('/war @Snapwar ');
  await answered(() => bob.page.keyboard.press('Enter'));
  await playUntil(bob, /Battle/);
  await clock.advance(1600);
  await answered(() => bob.button('Skip to end').press('Enter'));
  await bob.sees('Skipping…');
  await bob.screenshot('war-skipping');
  await playUntil(bob, /Game over/);

  await answered(() => bob.type('/war @Sue'));
  await bob.sees('in 2 minutes');
  await clock.advance(90_000);
  await bob.type('/snap forget');
  await bob.sees(/in 2\d seconds/);
  await bob.screenshot('forget');
});

test('a name stays text, and a tab keeps its person and language through a reload', async () => {
  const { openTab, playUntil, answered } = await openTable();
  const [bob, sue] = [await openTab(), await openTab()];
  const name = '<b>*Zoë*</b> `von` _Oberhausen_';
  await sue.page.getByRole('button', { name: /^You are Sue/ }).click();
  await sue.page.getByLabel('Name', { exact: true }).fill(name);
  await sue.page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await sue.screenshot('profile');
  await sue.button('Save').click();
  await sue.sees(name, sue.page.locator('header'));
  await bob.page.close();
  await sue.page.reload();
  await sue.sees(name, sue.page.locator('header'));

  await answered(() => sue.type('/snap start'));
  await sue.sees('<b>*Zoë*', sue.board.locator('.embed'));
  await sue.screenshot('german-lobby');
  await playUntil(sue, /Runde 1\//);
  await sue.screenshot('german-flip');
});

test('a duel is dealt briskly and counts for the leaderboard, until a manager resets it', async () => {
  const { clock, openTab, answered, nextFrame } = await openTable();
  const [bob, sue] = [await openTab(), await openTab()];
  await answered(() => bob.type('/snap start players:2'));
  await bob.screenshot('duel-lobby');
  await answered(() => sue.button('Join').click());
  let flips = 0;
  let snaps = 0;
  for (let title = ''; !/Game over/.test(title); title = await nextFrame(bob)) {
    if (!/Round/.test(title)) continue;
    flips++;
    if (!(await bob.seesMatch())) continue;
    await clock.advance(420);
    await answered(() => (snaps++ % 3 === 1 ? sue : bob).button('Snap!').click());
  }
  expect(flips / snaps).toBeLessThan(5);
  await bob.sees('it counts on the leaderboard');
  await bob.screenshot('duel-final');

  await sue.type('/snap leaderboard');
  await sue.sees(/Leaderboard.*Bob · 1 win/s);
  await sue.screenshot('leaderboard');
  await sue.type('/snap stats @Bob');
  await sue.sees('Stats for Bob', sue.reply);
  await sue.screenshot('stats');
  await sue.type('/snap reset');
  await sue.button('Reset').click();
  await sue.sees('A new season has begun', sue.reply);
  await sue.type('/snap leaderboard');
  await sue.sees('Nobody is on', sue.reply);
});
