import { expect, test } from 'vitest';
import { openDaily } from '../../support/daily.ts';
import { BOB, HERE, MINUTE, privateText, SUE } from '../../support/table.ts';

const postsIn = ({ discord }) => discord.messages(HERE.channel).filter(({ privateTo }) => !privateTo);

test('a result can be shared for an hour after its day, and no later', async () => {
  const daily = await openDaily();
  const [bobs, sues] = [await daily.play(BOB), await daily.play(SUE)];
  await daily.untilDay(2, 59 * MINUTE);
  await daily.click(BOB, 'Share', bobs);
  expect(postsIn(daily)).toHaveLength(1);
  await daily.untilDay(2, 60 * MINUTE);
  expect(privateText(await daily.click(SUE, 'Share', sues))).toMatch('no longer works');
  expect(postsIn(daily)).toHaveLength(1);
});
