import { expect, test } from 'vitest';
import { MATCH_RULES } from '../../core/games/match-rules.ts';
import { DAY_MS } from '../../lambda/calendar.ts';
import { rules } from '../../lambda/kit/match-rules/en.ts';
import { showsMatch, titleOf } from '../../simulation/screen.ts';
import { openTable } from './table.ts';

const CHANNEL = '1300000000000000002';

async function openDaily(options, tab) {
  const table = await openTable(options);
  const { clock, discord, answered } = table;
  await clock.advance(DAY_MS - (clock.now() % DAY_MS));
  const bob = await table.openTab(tab);
  const own = () => discord.messages(CHANNEL).findLast(({ privateTo }) => /10[12]$/.test(privateTo));
  /** Answers the open flip after a second, and waits until the page shows what follows. */
  async function answer(press, isWrong = false) {
    const title = titleOf(own());
    await clock.advance(1000);
    await press(showsMatch(own()) !== isWrong);
    await expect
      .poll(() => bob.reply.locator('.title').innerText(), { timeout: 30_000, interval: 20 })
      .not.toBe(title);
  }
  const button = (label) => bob.reply.getByRole('button', { name: label });
  return { ...table, bob, answer, button, tap: (label) => answered(() => button(label).tap()) };
}

test('someone plays the daily on a phone, with buttons that never move, and shares a list that the crowd has filled', async () => {
  const { clock, bob, answer, button, tap } = await openDaily({ crowd: 3 }, { touch: true });
  await bob.page.getByRole('button', { name: '/snap daily' }).tap();
  await bob.sees('Press Snap! when you see', bob.reply);
  await bob.seesWhole(button('Start'));
  await button('Start').tap();
  await bob.sees('Flip 1/20', bob.reply);
  const places = () => Promise.all(['Snap!', 'Pass'].map((label) => button(label).boundingBox()));
  const [snap, pass] = await places();
  expect(pass.y).toBe(snap.y);
  for (let flip = 1; flip <= 20; flip++) {
    expect(await places()).toEqual([snap, pass]);
    await answer((snaps) => button(snaps ? 'Snap!' : 'Pass').tap(), flip === 3);
  }
  await bob.sees(/30\.0s.*1 mistake.*Streak: 1 day/s, bob.reply);
  await bob.seesWhole(button('Share'));

  await clock.advance(90_000);
  await tap('Share');
  await bob.sees(/Bob.*30\.0s.*Fastest today.*\(sim\)/s);
  await bob.screenshot('daily-shared');
});

test('on a phone, each of the 28 rules shows its examples and Start at once, and can be played', async () => {
  const { bob, moveOn, answer, button } = await openDaily({ at: Date.UTC(2027, 0, 3, 12) }, { touch: true });
  // Until an hour after midnight, the command would go on with the day before's try.
  await moveOn(DAY_MS / 2);
  for (const rule of MATCH_RULES) {
    await bob.type('/snap daily');
    await bob.sees(rules[rule].match, bob.reply);
    await bob.screenshot(`rule-${rule}`);
    for (const part of [bob.reply.locator('.embed'), button('Start')]) await bob.seesWhole(part);
    await button('Start').tap();
    await bob.sees('Flip 1/20', bob.reply);
    await answer((snaps) => button(snaps ? 'Snap!' : 'Pass').tap());
    await bob.sees('Last one right', bob.reply);
    await moveOn(DAY_MS);
  }
});

test("two people play a month's last day in their own zone, and the next morning one is champion", async () => {
  const { bob, moveOn, answer, button } = await openDaily({ at: Date.UTC(2027, 0, 30, 12) }, { touch: true });
  await moveOn(DAY_MS / 2);
  await bob.box.fill('/snap settings timezone:los');
  await bob.page.getByRole('option', { name: 'America/Los_Angeles' }).waitFor();
  await bob.type('/snap settings timezone:america/los_angeles');
  await bob.sees('timezone:America/Los_Angeles', bob.reply);
  await bob.screenshot('zone');
  await moveOn(0.75 * DAY_MS);

  for (const name of ['Bob', 'Sue']) {
    if (name === 'Sue') await bob.become(name);
    await bob.type('/snap daily');
    await bob.sees('Jan 31, 2027', bob.reply);
    await button('Start').tap();
    await bob.sees('Flip 1/20', bob.reply);
    for (let flip = 1; flip <= 20; flip++)
      await answer((snaps) => button(snaps ? 'Snap!' : 'Pass').tap(), name === 'Bob' && flip === 3);
    await bob.sees(/January: \d+ points/, bob.reply);
    await bob.screenshot(`month-result-${name}`);
    await bob.seesWhole(bob.reply.locator('.embed'));
  }

  await moveOn(DAY_MS / 2);
  await bob.type('/snap leaderboard game:daily period:last-month');
  await bob.sees(/Sue · 75.*Bob · 67.*Champions\s+Sue · Jan 2027/s);
  await bob.screenshot('last-month');
  await bob.type('/snap stats');
  await bob.sees(/Champion\s+January 2027/, bob.reply);
  await bob.screenshot('champion');
  await bob.type('/snap reset');
  await bob.sees('Clear these for everyone', bob.reply);
  await bob.screenshot('reset');
});

test('Space snaps and the right arrow passes', async () => {
  const { bob, answer, button } = await openDaily();
  await bob.type('/snap daily');
  await button('Practice').click();
  await bob.sees('Flip 1/20', bob.reply);
  const keys = new Set();
  while (keys.size < 2) {
    await answer((snaps) => keys.add(snaps) && bob.key(snaps ? 'Space' : 'ArrowRight'));
    await bob.sees('Last one right', bob.reply);
  }
});
