import { expect, test } from 'vitest';
import { openTable } from './table.ts';

const HOUR = 3_600_000;

test('a phone shows a week of posts as the clock moves, each whole, across a month’s end and a party', async () => {
  const { openTab, answered, moveOn, clock, playUntil } = await openTable({
    at: Date.UTC(2027, 0, 28, 10),
    crowd: 4,
  });
  const tab = await openTab({ touch: true });
  const posts = tab.page.locator('article.public:not(:has(.cause bdi))');
  await answered(() => tab.type('/snap posts hour:9 party:saturday party-hour:20'));
  await tab.sees(/Posts are on.*#\w+.*Saturday, 20:00.*Next post: January 29/s, tab.reply);
  await tab.sees('Thursday, January 28', posts.last());
  await tab.screenshot('posts-on');

  for (const day of ['January 29', 'January 30', 'January 31', 'February 1', 'February 2', 'February 3']) {
    // The crowd plays the daily when it sees a post.
    await clock.advance(120_000);
    await moveOn(10 * HOUR);
    if (day === 'January 31') {
      await tab.sees('Party time!', posts.last());
      await tab.screenshot('posts-invitation');
      await answered(() => tab.button('Join').tap());
      await tab.sees(/Get ready.*Starts in 3 minutes/s);
      await tab.screenshot('posts-party');
      await playUntil(tab, /Round 1\//);
      await answered(() => tab.type('/snap stop'));
    }
    if (day === 'February 1') {
      // These make the post that crowns the champion a tall one.
      for (const name of ['Sue', 'Ann', 'Bob']) {
        await tab.become(name);
        await answered(() => tab.type('/war'));
      }
    }
    await moveOn(14 * HOUR);
    await tab.sees(day, posts.last());
    await tab.seesWhole(posts.last());
    await tab.screenshot(`posts-${day.replace(' ', '-')}`);
  }
  await answered(() => tab.button('Play').tap());
  await tab.reply.getByRole('button', { name: 'Start' }).waitFor();
  await tab.sees(/Champion.*Daily Snap.*Yesterday.*Open challenges.*2 more.*Weekly party/s, posts.nth(5));
  expect(await posts.count()).toBe(8);
  expect(await tab.page.locator('.pings-you').count()).toBe(0);
});
