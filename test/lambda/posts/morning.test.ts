import { expect, test } from 'vitest';
import { jan, openClub, wordsOf } from '../../support/posts.ts';
import { BOB, SUE, ZED } from '../../support/table.ts';

test('the morning post links to open challenges, and drops those that were taken or have lapsed', async () => {
  const club = await openClub();
  await club.set({ hour: 9 });
  const morningOf = async (day) => {
    await club.sweepAt(jan(day, 9));
    return wordsOf(club.posts().at(-1));
  };
  await club.goTo(jan(1, 20));
  const { message: taken } = await club.type(SUE, 'war');
  await club.type({ ...BOB, name: '@everyone **x' }, 'war');
  await club.clock.run(2000);
  await club.press(ZED, 'Accept', taken);
  const [, challenges] = (await morningOf(2)).split('Open challenges**\n');
  expect(challenges).toMatch(
    /^\[.+\]\(https:\/\/discord.com\/channels\/[\d/]+\) · \*\*\\@everyone \\\*\\\*x\*\*$/,
  );
  expect(club.posts().at(-1).pinged).toEqual([]);
  expect(await morningOf(3)).not.toContain('Open challenges');

  await club.goTo(jan(3, 20));
  for (const person of [BOB, SUE, ZED]) await club.type(person, 'war');
  expect(await morningOf(4)).toMatch(/Open challenges\*\*\n.*Zed\*\*\n-# 2 more: `\/snap games`$/);
});
