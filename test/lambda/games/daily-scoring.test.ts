import { expect, test } from 'vitest';
import { buttonId, gameOf, textOf, titleOf } from '../../../simulation/screen.ts';
import { asMemberWithout } from '../../../standin/interaction-payload.ts';
import { openDaily, timeOn } from '../../support/daily.ts';
import { BOB, HERE, labelsOf, MINUTE, privateText, SUE } from '../../support/table.ts';

const postsIn = ({ discord }) => discord.messages(HERE.channel).filter(({ privateTo }) => !privateTo);

test('a result can be shared for an hour after its day, and no later', async () => {
  const daily = await openDaily();
  const [bobs, sues] = [await daily.play(BOB), await daily.play(SUE)];
  await daily.untilDay(2, 59 * MINUTE);
  await daily.click(BOB, 'Share', bobs);
  expect(postsIn(daily)).toHaveLength(1);
  await daily.untilDay(2, 60 * MINUTE);
  expect(privateText(await daily.click(SUE, 'Share', sues))).toMatch('no longer');
  expect(postsIn(daily)).toHaveLength(1);
});

test('a try resumes at noon, and its last answer counts for nothing once it has lapsed', async () => {
  const daily = await openDaily();
  await daily.untilDay(1, 12 * 60 * MINUTE);
  const last = await daily.answer(BOB, await daily.start(BOB), { flips: 19 });
  expect(titleOf(await daily.look(BOB))).toBe('Flip 20/20');
  await daily.untilDay(2, 60 * MINUTE);
  await daily.click(BOB, 'Pass', last);
  await daily.clock.run(MINUTE);
  expect((await daily.stats(BOB)).content).toMatch('has not finished');
});

test('Start on a spare message shows the open flip, and buys no time to think', async () => {
  const daily = await openDaily();
  const spares = [await daily.look(BOB), await daily.look(BOB), await daily.look(BOB)];
  let screen = await daily.start(BOB);
  for (const spare of spares) {
    const { message } = await daily.click(BOB, 'Start', spare, 5000);
    screen = await daily.answer(BOB, message, { flips: 1 });
  }
  // Twenty flips of a second each, and at least two of the three waits.
  expect(timeOn(await daily.answer(BOB, screen))).toBeGreaterThanOrEqual(30);
});

test('a double click that brings up the rule does not also spend the try', async () => {
  const daily = await openDaily();
  const practised = await daily.answer(BOB, await daily.start(BOB, 'Practice'));
  const intro = (await daily.click(BOB, 'Today’s try', practised)).message;
  expect((await daily.click(BOB, 'Start', intro, 200)).type).toBe(6);
  expect(labelsOf(await daily.look(BOB))).toContain('Start');
});

test('a double click on the last answer shares nothing, even where edits carry no time', async () => {
  const daily = await openDaily({ editedTimestamps: false });
  await daily.click(BOB, 'Share', await daily.play(BOB), 200);
  expect(postsIn(daily)).toEqual([]);
});

test('the result of a practice, or of someone forgotten, has no place, best or streak', async () => {
  const daily = await openDaily();
  await daily.play(BOB);
  const practised = await daily.answer(BOB, await daily.start(BOB, 'Practice'));
  await daily.forget(BOB);
  for (const result of [practised, await daily.look(BOB)]) {
    expect(timeOn(result)).toBe(20);
    expect(textOf(result)).not.toMatch(/Place|Best|Streak/);
  }
});

test('a Share that Discord would make private does not use up the one post', async () => {
  const daily = await openDaily();
  await daily.play(BOB);
  const result = await daily.look(BOB, { ...HERE, userInstall: true });
  await daily.click({ ...BOB, permissions: asMemberWithout('USE_EXTERNAL_APPS') }, 'Share', result);
  expect(postsIn(daily)).toEqual([]);
  await daily.click(BOB, 'Share', result);
  expect(postsIn(daily)).toHaveLength(1);
});

test('a Share whose last storage call fails posts nothing, and can be pressed again', async () => {
  const daily = await openDaily();
  const [bobs, sues] = [await daily.play(BOB), await daily.play(SUE)];
  await daily.clock.run(MINUTE);
  let calls = 0;
  daily.world.on('storage', () => calls++);
  await daily.click(SUE, 'Share', sues);
  // The bot tries a failed call once more.
  daily.spoilCall(calls, { fault: 'refused' }, 1);
  expect(privateText(await daily.click(BOB, 'Share', bobs))).not.toMatch('already');
  await daily.click(BOB, 'Share', bobs);
  expect(postsIn(daily)).toHaveLength(2);
});

test('a button that names another person’s try, another server’s or another game does nothing', async () => {
  const daily = await openDaily();
  const war = gameOf(await daily.playWar(BOB, SUE));
  const [bobs, sues] = [await daily.start(BOB), await daily.start(SUE)];
  async function expectRefused(person, message, id) {
    await daily.clock.run(2000);
    const answer = await daily.clock.finish(daily.discord.press(person, message.id, id));
    expect(privateText(answer)).toMatch('no longer');
  }
  await expectRefused(SUE, sues, buttonId(bobs, 'Pass'));
  expect(titleOf(await daily.look(BOB))).toBe('Flip 1/20');

  const result = await daily.answer(BOB, bobs);
  const share = buttonId(result, 'Share');
  await expectRefused(BOB, await daily.look(BOB, { channel: '7', guild: '8' }), share);
  await expectRefused(BOB, result, share.replace(gameOf(bobs), war));
});

test('the day’s list offers Play, empty or not, and stats leave the daily out until it is played', async () => {
  const daily = await openDaily();
  expect(labelsOf(await daily.list())).toContain('Play');
  await daily.playWar(BOB, SUE);
  await daily.play(SUE);
  expect(labelsOf(await daily.list())).toContain('Play');
  const namesDaily = async (person) => /daily/i.test(JSON.stringify((await daily.stats(person)).embeds[0]));
  expect([await namesDaily(BOB), await namesDaily(SUE)]).toEqual([false, true]);
});

test('the rule is told in the player’s language', async () => {
  const daily = await openDaily();
  expect(titleOf(await daily.look({ ...BOB, locale: 'de' }))).toMatch('Snap des Tages');
});
