import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecord } from '../../../core/games/record-reader.ts';
import { transcript } from '../../../core/text/transcript.ts';
import { allItems } from '../../../home/storage/dynamo-store.ts';
import { exportStore } from '../../../home/transfer/export.ts';
import { makeImport } from '../../../home/transfer/import.ts';
import { loadExport } from '../../../home/transfer/load.ts';
import { buttonId, gameOf, textOf, titleOf } from '../../../simulation/screen.ts';
import { calm } from '../../../simulation/weather.ts';
import { AS_MANAGER } from '../../../standin/interaction-payload.ts';
import { listOn, openDaily, timeOn } from '../../support/daily.ts';
import { BOB, HERE, labelsOf, liveGames, MINUTE, privateText, SUE, ZED } from '../../support/table.ts';
import { newFolder } from '../../support/temporary.ts';

const MANAGER = { ...ZED, permissions: AS_MANAGER };

test('the rule comes in private, then twenty flips, then a result that the command shows again', async () => {
  const daily = await openDaily();
  const intro = await daily.look(BOB);
  expect([intro.privateTo, labelsOf(intro)]).toEqual([BOB.id, ['Start', 'Practice']]);
  expect(textOf(intro)).toMatch(
    /no card of the same suit.*\n.*4♣.*\n## .*\nA match → \*\*Snap!\*\*\n## .*\nNo match → \*\*Pass.*\n\n.*their own cards/,
  );
  const first = (await daily.click(BOB, 'Start', intro)).message;
  expect([first.id, titleOf(first), labelsOf(first)]).toEqual([intro.id, 'Flip 1/20', ['Snap!', 'Pass']]);
  const third = await daily.answer(BOB, first, { flips: 2, wrong: [2] });
  expect([titleOf(third), textOf(third)]).toEqual([
    'Flip 3/20',
    expect.stringMatching('❌ Last one wrong: \\+10s'),
  ]);

  const result = await daily.answer(BOB, third, { ms: 1500, wrong: [11] });
  expect(textOf(result).split('\n')).toEqual([
    '# 49.0s',
    '✅❌✅✅✅✅✅✅✅✅',
    '❌✅✅✅✅✅✅✅✅✅',
    '2 mistakes (+20s)',
    '-# That suit gone? Snap!',
    '',
    'Place today: **No. 1** · 55 points',
    'Best for this rule: **49.0s**',
    'January: **55 points** · No. 1',
    '-# Your best 15 days count. You have 1, so another adds in full.',
    '🔥 Streak: **1 day**',
    `-# Unless you play again, it lapses <t:${Date.UTC(2027, 0, 4) / 1000}:R>.`,
    `Next daily: <t:${Date.UTC(2027, 0, 2) / 1000}:R>`,
  ]);
  await daily.clock.run(MINUTE);
  expect(daily.discord.messages(HERE.channel).filter(({ privateTo }) => !privateTo)).toEqual([]);
  expect(await daily.game(first)).toBeNull();

  await daily.play(SUE);
  expect(textOf(await daily.look(BOB))).toBe(textOf(result).replaceAll('No. 1', 'No. 2'));
  expect(listOn(await daily.list())).toEqual([['Sue 20.0s', 'Bob 49.0s']]);
});

test('an ordinary press takes two storage calls and no tick', async () => {
  const daily = await openDaily();
  const first = await daily.start(BOB);
  const used = [];
  daily.world.on('storage', ({ method }) => used.push(method)).on('queued', () => used.push('tick'));
  await daily.answer(BOB, first, { flips: 19 });
  expect(used).toEqual(Array(19).fill(['get', 'update']).flat());
});

describe.each([
  { editedTimestamps: true, skewMs: 0 },
  { editedTimestamps: false, skewMs: 0 },
  { editedTimestamps: false, skewMs: 4000 },
  { editedTimestamps: false, skewMs: -900 },
])('time, with %o', (options) => {
  test('leaves out cold starts, and a flip counts for at most 30 s', async () => {
    const daily = await openDaily(options);
    const intro = await daily.look(BOB);
    let presses = 0;
    daily.world.weather = { ...calm(), deliveries: () => [presses++ % 5 === 0 ? 1500 : 0] };
    const first = (await daily.click(BOB, 'Start', intro)).message;
    const last = await daily.answer(BOB, first, { flips: 18 });
    // The first of these two is forgiven.
    const result = await daily.answer(BOB, last, { ms: 20 * MINUTE });
    // With no time for the edit, the few milliseconds of each storage call cannot be told from the player's.
    expect(timeOn(result)).toBeGreaterThanOrEqual(49);
    expect(timeOn(result)).toBeLessThanOrEqual(options.editedTimestamps ? 49 : 49.5);
  });

  test('starts again for a flip whose answer was lost, but not for one seen on a second message', async () => {
    const daily = await openDaily(options);
    const first = await daily.start(BOB);
    daily.spoilCall(2, { fault: 'crash after' });
    expect((await daily.click(BOB, 'Pass', first)).ok).toBe(false);
    const second = (await daily.click(BOB, 'Snap!', first, 9000)).message;
    expect(titleOf(second)).toBe('Flip 2/20');

    const copy = await daily.look(BOB);
    await daily.click(BOB, 'Pass', second, 1000);
    const caughtUp = (await daily.click(BOB, 'Pass', copy, 5000)).message;
    expect(titleOf(caughtUp)).toBe('Flip 3/20');
    await daily.click(BOB, 'Pass', caughtUp, 1000);
    const { answers } = (await daily.game(first)).state;
    expect(answers.map(({ ms }) => Math.round(ms / 1000))).toEqual([2, 1, 6]);
  });
});

test('a double click answers one flip, whichever flip its second half names', async () => {
  const daily = await openDaily();
  const first = await daily.start(BOB);
  expect((await daily.click(BOB, 'Snap!', first, 200)).type).toBe(6);
  const second = (await daily.click(BOB, 'Snap!', first)).message;
  expect((await daily.click(BOB, 'Snap!', first, 100)).type).toBe(6);
  expect((await daily.click(BOB, 'Snap!', second, 200)).type).toBe(6);
  expect((await daily.game(first)).state.answers).toHaveLength(1);
  const result = await daily.answer(BOB, second);
  expect((await daily.click(BOB, 'Share', result, 200)).type).toBe(6);
  expect(textOf((await daily.click(BOB, 'Pass', first)).message)).toBe(textOf(result));
});

test('two Starts at once make one try, which the command resumes after its message is dismissed', async () => {
  const daily = await openDaily();
  const intros = [await daily.look(BOB), await daily.look(BOB, { ...HERE, channel: '77' })];
  const starts = intros.map((intro) => daily.discord.press(BOB, intro.id, buttonId(intro, 'Start')));
  const [one, other] = (await daily.clock.finish(Promise.all(starts))).map(({ message }) => message);
  expect(gameOf(other)).toBe(gameOf(one));
  const live = (await allItems(daily.world.database)).filter(({ sk, state }) => sk === 'game' && state);
  expect(live).toHaveLength(1);

  const fourth = await daily.answer(BOB, other, { flips: 3 });
  daily.discord.deleteMessage(fourth.id);
  expect((await daily.look(BOB)).embeds).toEqual(fourth.embeds);
  expect(labelsOf(await daily.look(BOB, { channel: '78' }))).toEqual(['Start', 'Practice']);
  expect((await daily.type(SUE, 'snap start')).message.privateTo).toBeUndefined();
});

test('nobody else can answer a try, see it or share it, and each has a seed of its own', async () => {
  const daily = await openDaily();
  const [bobs, sues] = [await daily.start(BOB), await daily.start(SUE)];
  expect(textOf(sues)).not.toBe(textOf(bobs));
  const forge = (id) => daily.clock.finish(daily.discord.press(SUE, sues.id, id));
  await daily.clock.run(1000);
  expect(privateText(await forge(buttonId(bobs, 'Pass')))).toMatch('no longer works');
  const result = await daily.answer(BOB, bobs);
  await daily.clock.run(MINUTE);
  expect(privateText(await forge(buttonId(result, 'Share')))).toMatch('no longer works');
  expect(gameOf((await forge(buttonId(bobs, 'Pass'))).message)).toBe(gameOf(sues));
});

test('practice is unlimited and counts for nothing', async () => {
  const daily = await openDaily();
  const practised = await daily.answer(BOB, await daily.start(BOB, 'Practice'));
  expect([timeOn(practised), labelsOf(practised)]).toEqual([20, ['Replay', 'Practice', 'Today’s try']]);
  const again = await daily.answer(BOB, (await daily.click(BOB, 'Practice', practised)).message);
  expect(labelsOf((await daily.click(BOB, 'Today’s try', again)).message)).toEqual(['Start', 'Practice']);
  await daily.clock.run(MINUTE);
  expect((await daily.stats(BOB)).content).toMatch('has not finished');
  expect((await daily.list()).content).toMatch('Nobody has finished');
  expect(await daily.game(practised)).toBeNull();
});

test('a new practice replaces the last, whose buttons then say so', async () => {
  const daily = await openDaily();
  const practices = [];
  for (let left = 3; left > 0; left--) practices.push(await daily.start(BOB, 'Practice'));
  await daily.clock.run(MINUTE);
  expect(liveGames(daily).map(({ state }) => state.id)).toEqual([gameOf(practices[2])]);
  const { message } = await daily.click(BOB, 'Pass', practices[0]);
  expect([message.content, labelsOf(message)]).toEqual([
    expect.stringMatching('replaced'),
    ['Start', 'Practice'],
  ]);
});

test('every button of a result, a second after it appears, works or says why not', async () => {
  const daily = await openDaily();
  const result = await daily.play(BOB);
  expect(privateText(await daily.click(BOB, 'Share', result, 1000))).toMatch('only just appeared');
  expect((await daily.click(BOB, 'Share', result, 1000)).message.privateTo).toBeUndefined();
  const others = { Replay: /Flip 1/, Transcript: /game as text/, Practice: /Flip 1/ };
  for (const [label, expected] of Object.entries(others)) {
    const { message } = await daily.click(BOB, label, await daily.look(BOB), 1000);
    expect(titleOf(message) + message.content).toMatch(expected);
  }
});

test('a try belongs to the day on which it began, and can be finished for an hour after it', async () => {
  const daily = await openDaily();
  await daily.untilDay(2, -MINUTE);
  const [, sues, zeds] = [await daily.start(BOB), await daily.start(SUE), await daily.look(ZED)];
  await daily.untilDay(2, MINUTE);
  expect(textOf((await daily.click(ZED, 'Start', zeds)).message)).toMatch('a middle card whose rank');

  const result = await daily.answer(BOB, await daily.look(BOB));
  expect([titleOf(result), textOf(result)]).toEqual([
    'Daily Snap · Jan 1, 2027',
    expect.stringMatching(/Place yesterday: \*\*No. 1.*The next daily is open/s),
  ]);
  expect(textOf(await daily.play(BOB, { ms: 2000 }))).toMatch('Streak: **2 days**');
  expect(listOn(await daily.list())).toEqual([['Bob 40.0s'], ['Bob 20.0s']]);

  await daily.untilDay(2, 60 * MINUTE);
  const late = (await daily.click(SUE, 'Pass', sues)).message;
  expect([late.content, labelsOf(late)]).toEqual([
    expect.stringMatching('earlier day'),
    ['Start', 'Practice'],
  ]);
});

test('a streak forgives one missed day in seven, and stats keep the longest and the best for each rule', async () => {
  const daily = await openDaily();
  const streaks = [];
  let result = null;
  for (const day of [1, 2, 4, 6, 8, 29]) {
    await daily.untilDay(day, MINUTE);
    result = await daily.play(BOB, { ms: 1000 * day });
    streaks.push(/Streak: \*\*(\d+)/.exec(textOf(result))[1]);
  }
  expect(streaks.join()).toBe('1,2,3,1,2,1');
  expect(textOf(result)).toMatch(/# 580.0s.*Best for this rule: \*\*20.0s/s);
  await daily.untilDay(40);
  expect((await daily.stats(BOB)).embeds[0].fields.find(({ name }) => name === '/snap daily').value).toMatch(
    'Days played: **6**\nStreak: **0 days**\nLongest streak: **3 days**',
  );
});

test("Share posts once, with the top five, yesterday's winner and Play for anyone", async () => {
  const daily = await openDaily();
  await daily.play(SUE);
  await daily.untilDay(2);
  for (const n of [1, 2, 3, 4, 5]) await daily.play({ id: `10${n}`, name: `<@${n}>` }, { ms: 500 + 100 * n });
  const result = await daily.play(BOB, { ms: 1100 });
  await daily.clock.run(MINUTE);
  daily.spoilCall(4, { fault: 'crash before' });
  expect((await daily.click(BOB, 'Share', result)).ok).toBe(false);
  const both = [1, 2].map(() => daily.discord.press(BOB, result.id, buttonId(result, 'Share')));
  const [shared, refused] = (await daily.clock.finish(Promise.all(both))).map(({ message }) => message);
  expect([shared.privateTo, shared.mentions, refused.content]).toEqual([
    undefined,
    [],
    expect.stringMatching('already'),
  ]);
  expect(textOf(shared)).toMatch(/^\*\*Bob\*\*\n# 22.0s.*No. 6/s);
  expect(listOn(shared).map((rows) => [rows.length, rows[0]])).toEqual([
    [5, '\\<\\@1\\> 12.0s'],
    [1, 'Sue 20.0s'],
  ]);
  const { type, message } = await daily.click(ZED, 'Play', shared);
  expect([type, message.privateTo, labelsOf(message)]).toEqual([4, ZED.id, ['Start', 'Practice']]);
});

test('Replay marks what made each match, and the record passes the check', async () => {
  const daily = await openDaily();
  await daily.untilDay(8);
  const result = await daily.play(BOB, { wrong: [7] });
  let page = (await daily.click(BOB, 'Replay', result)).message;
  for (let flip = 1; flip <= 20; flip++) {
    const [cards, , said] = textOf(page).split('\n');
    const suits = (text) => new Set(text.match(/[♠♣♦♥]/g)).size;
    expect(suits(cards.match(/\[.*?\]/g)?.join() ?? '')).toBe(suits(cards) === 4 ? 4 : 0);
    expect(said).toMatch(flip === 7 ? /❌ .* · 1.0s · \+10s/ : '✅');
    page = (await daily.press(BOB, '▶', page)).message;
  }
  expect(timeOn(page)).toBe(30);
  const { attachments } = (await daily.click(BOB, 'Transcript', result)).message;
  const [text, json] = attachments.map(({ id }) => daily.discord.attachment(id).toString());
  expect([transcript(readRecord(json)), text]).toEqual([text, expect.stringMatching('Bob scores 30.000 s')]);
});

test.each([
  ['reset of one person', MANAGER, 'snap reset', { user: BOB }, [['Sue 40.0s']], true],
  ['reset of everyone', MANAGER, 'snap reset', {}, undefined, true],
  ['forget', BOB, 'snap forget', {}, [['Sue 40.0s']], false],
])('a %s clears the list, and gives no second try', async (_, person, line, given, listed, keepsStreak) => {
  const daily = await openDaily();
  await daily.play(BOB);
  await daily.play(SUE, { ms: 2000 });
  const { message } = await daily.type(person, line, given);
  await daily.click(person, labelsOf(message)[0], message);
  const list = await daily.list();
  expect(list.embeds[0] && listOn(list)).toEqual(listed);
  const shown = textOf(await daily.look(BOB));
  expect([shown.includes('20.0s'), shown.includes('Place'), shown.includes('Streak')]).toEqual([
    true,
    false,
    keepsStreak,
  ]);
});

test("the game is in the player's language, and what is posted is in the server's", async () => {
  const daily = await openDaily();
  await daily.type(MANAGER, 'snap settings', { language: 'de' });
  const result = await daily.play(BOB);
  expect(titleOf((await daily.click(BOB, 'Share', result)).message)).toMatch('Snap des Tages');
});

test('an export carries the result, the list and the streak, and the try stays spent', async () => {
  const [from, to] = [await openDaily({ sqlite: true }), await openDaily({ sqlite: true })];
  const result = await from.play(BOB);
  const path = join(newFolder(), 'export.jsonl');
  await exportStore(from.world.database, path);
  const { store: file } = await loadExport(path);
  await makeImport({ here: to.world.database, file }).finally(file.close);
  await to.clock.run(MINUTE);
  expect(textOf(await to.look(BOB))).toBe(textOf(result));
  expect(listOn(await to.list())).toEqual([['Bob 20.0s']]);
});
