import { expect, test } from 'vitest';
import { openTable } from './table.ts';

test('a crowd plays a party, and a latecomer scores from their first press', async () => {
  const { clock, discord, openTab, answered, nextFrame, playUntil, nextFlip } = await openTable({
    crowd: 30,
  });
  const bob = await openTab({ touch: true });
  await bob.sees('A simulated crowd of 30', bob.page.locator('#welcome'));
  await answered(() => bob.page.getByRole('button', { name: '/snap party' }).tap());
  await bob.sees('Get ready');
  await bob.seesWhole();
  await bob.screenshot('party-ready');
  await playUntil(bob, /Round 1\//);
  await bob.screenshot('party-first-flip');
  const place = await bob.button('Snap!').boundingBox();

  await nextFlip(bob, { match: true });
  await answered(() => bob.button('Snap!').tap());
  expect(await nextFrame(bob)).toContain('Bob');
  const [, right] = /(\d+) right/.exec(await bob.board.innerText());
  expect(Number(right)).toBeGreaterThan(10);
  await bob.sees(/Bob · 100.*\(sim\)/s);
  expect(await bob.button('Snap!').boundingBox()).toEqual(place);
  await bob.screenshot('party-right');

  const sue = await openTab();
  await sue.seesWhole();
  await answered(() => sue.button('My score').click());
  await sue.sees('no score yet', sue.reply);
  await sue.screenshot('party-latecomer');
  await nextFlip(sue, { match: false });
  await answered(() => sue.key('Space'));
  await nextFrame(sue);
  const [, wrong] = /(\d+) wrong/.exec(await sue.board.innerText());
  expect(Number(wrong)).toBeLessThan(6);
  await answered(() => sue.button('My score').click());
  await sue.sees('Your points: −100', sue.reply);
  await sue.screenshot('party-wrong');

  await nextFlip(sue, { match: true });
  for (const [width, height] of [
    [844, 390],
    [390, 400],
    [375, 667],
  ]) {
    await bob.page.setViewportSize({ width, height });
    await bob.seesSnap();
    await bob.seesWhole(bob.board.locator('.heading'));
    await bob.screenshot(`party-flip-${width}x${height}`);
  }
  await answered(() => sue.key('Space'));
  await playUntil(sue, /Game over/);
  await sue.sees('32 people played');
  await bob.seesWhole(bob.button('Rematch'));
  await bob.screenshot('party-final');
  await answered(() => sue.button('My score').click());
  await sue.sees(/Your points: 0\. Your place: \d+ of 32/, sue.reply);

  await clock.advance(60_000);
  await answered(() => bob.button('Replay').tap());
  await bob.sees('Round 1/40', bob.reply);
  await bob.screenshot('party-replay');
  await bob.type('/snap leaderboard');
  await bob.sees(/Leaderboard.*\(sim\)/s);
  await bob.screenshot('party-leaderboard');
  const readers = discord.messages('1300000000000000002').flatMap(({ privateTo }) => privateTo ?? []);
  expect(new Set(readers).size).toBe(2);
});

test('the crowd leaves a table of Snap alone', async () => {
  const { discord, openTab, answered, playUntil } = await openTable({ crowd: 30 });
  const bob = await openTab();
  await answered(() => bob.type('/snap start'));
  await playUntil(bob, /snaps!/);
  expect(discord.snapshot().interactions).toHaveLength(1);
});
