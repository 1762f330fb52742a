import { expect, test } from 'vitest';
import { DAY_MS } from '../../lambda/calendar.ts';
import { showsMatch, titleOf } from '../../simulation/screen.ts';
import { openTable } from './table.ts';

const CHANNEL = '1300000000000000002';

async function openDaily(options, tab) {
  const table = await openTable(options);
  const { clock, discord, answered } = table;
  await clock.advance(DAY_MS - (clock.now() % DAY_MS));
  const bob = await table.openTab(tab);
  const own = () => discord.messages(CHANNEL).findLast(({ privateTo }) => privateTo?.endsWith('101'));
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
