import { expect, test } from 'vitest';
import { PATIENCE, SIDEWAYS } from './browser.ts';
import { openScriptedTable, rows } from './table.ts';

const SEVEN = '<:Seven_of_Hearts:1300000000000010001>';
const PADDED_SNAP = `${'\u2800'.repeat(8)}Snap!${'\u2800'.repeat(8)}`;
const PRIVATE = 64;

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test("text, emojis, times and fields are drawn at Discord's sizes", async () => {
  const { discord, openTab } = await openScriptedTable((asked, clock) => {
    if (asked === 'help') return { embeds: [{ title: 'Earlier' }] };
    const inSeconds = (seconds) => `<t:${Math.round(clock.now() / 1000) + seconds}:R>`;
    const [{ id, channel_id }] = discord.messages('1300000000000000002');
    const description = [
      `# ${SEVEN} 🟩 __${SEVEN}__ ~~9~~ **Bold**`,
      `## ${SEVEN} Two`,
      `### ${SEVEN} Three`,
      '<:card10S:1300000000000010002> from an earlier release',
      [3590, 5 * 3600, 86_000, -3 * 86_400].map(inSeconds).join(' '),
      '```\n▁▃█ 31\n  ▀ 21\n```',
    ].join('\n');
    const fields = ['Bob', 'Sue'].map((name) => ({ name, value: '**12** points', inline: true }));
    return {
      content: `-# No cards? https://discord.com/channels/1/${channel_id}/${id}`,
      embeds: [{ description, fields }],
    };
  });
  const bob = await openTab();
  await bob.type('/snap help');
  await bob.sees('Earlier');
  await bob.type('/snap stats');
  await bob.sees('▁▃█ 31\n  ▀ 21', bob.board.locator('pre'));
  await bob.sees(/^No cards\?/, bob.board.locator('.content small'));
  await bob.sees('in 1 hour in 5 hours in 1 day 3 days ago');
  const emojis = await boxesOf(bob.board.locator('.emoji'));
  expect(emojis.map(({ width }) => width)).toEqual([33, 33, 33, 27.5, 22, 18]);
  expect(await bob.board.locator('.level-1 :is(u img, s, strong)').count()).toBe(3);
  for (const name of ['Seven of Hearts', 'Ten of Spades']) {
    const picture = bob.board.getByRole('img', { name }).first();
    await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth), PATIENCE).toBe(128);
  }

  const fieldLines = async () => new Set((await boxesOf(bob.board.locator('.name'))).map(({ y }) => y)).size;
  expect(await fieldLines()).toBe(2);
  await bob.screenshot('markdown');
  await bob.page.setViewportSize(SIDEWAYS);
  expect(await fieldLines()).toBe(1);
  await bob.board.getByRole('link').click();
  await bob.seesWhole(bob.page.getByText('Earlier', { exact: true }));
});

test('buttons are 32 px high and as wide as their labels, and a long row wraps', async () => {
  const hand = (ranks) => ranks.map((rank) => [`${rank}`, `bid:1:${rank}`, { disabled: rank === 4 }]);
  const { openTab, pressed } = await openScriptedTable((asked) => {
    if (asked !== 'help') return { type: 6 };
    const components = rows(
      [['Snap!', 'snap:1']],
      [[PADDED_SNAP, 'shout:1', { style: 1 }]],
      hand([2, 3, 4, 5, 6]),
      [
        ['Seven', 'a:1', { emoji: { id: '1300000000000010001', name: 'Seven_of_Hearts' } }],
        [undefined, 'b:1', { emoji: { name: '🏳️' } }],
      ],
      ['Rematch', 'Replay', 'Transcript', 'My score'].map((label) => [label, `${label}:1`]),
    );
    return { embeds: [{ title: 'Five rows' }], components };
  });
  const bob = await openTab();
  await bob.type('/snap help');
  await bob.sees('Five rows');
  await bob.screenshot('five-rows');
  const buttons = await boxesOf(bob.board.getByRole('button'));
  expect(buttons.map(({ height }) => height)).toEqual(Array(13).fill(32));
  expect(Math.max(...buttons.map(({ right }) => right))).toBeLessThan(375);
  const [plain, padded] = await boxesOf(bob.board.getByRole('button', { name: 'Snap!', exact: true }));
  expect(Math.abs(plain.width - 74)).toBeLessThan(8);
  expect(padded.width).toBeGreaterThan(2 * plain.width);
  const heights = async () => (await boxesOf(bob.board.locator('.row'))).map(({ height }) => height);
  expect(await heights()).toEqual([32, 32, 32, 32, 72]);
  expect(await bob.button('4').isDisabled()).toBe(true);
  await bob.button('🏳️').click();
  await bob.button('Seven of Hearts Seven').click();
  await expect.poll(() => pressed, PATIENCE).toEqual(['b:1', 'a:1']);
  await bob.page.setViewportSize(SIDEWAYS);
  expect(await heights()).toEqual([32, 32, 32, 32, 32]);
});

test("a pending press locks its message's buttons for that person, through new frames", async () => {
  const components = rows([[PADDED_SNAP, 'shout:1']], [['My score', 'score:1']]);
  let answerShout = null;
  const { clock, openTab, pressed } = await openScriptedTable((asked) => {
    if (asked === 'party') return { embeds: [{ title: 'Round 1' }], components };
    if (asked === 'score:1') return { type: 7, embeds: [{ title: 'Round 2' }], components };
    return new Promise((resolve) => {
      answerShout = () => resolve({ type: 6 });
    });
  });
  const [bob, sue] = [await openTab(), await openTab()];
  await bob.type('/snap party');
  await bob.sees('Round 1');
  await bob.key('Space');
  await expect.poll(() => pressed, PATIENCE).toEqual(['shout:1']);
  await sue.button('My score').click();
  await bob.sees('Round 2');
  expect(await bob.button('My score').isDisabled()).toBe(true);
  await bob.screenshot('locked');
  await bob.button('My score').click({ force: true });
  await bob.page.keyboard.press('Space');

  answerShout();
  await bob.key('Space');
  await expect.poll(() => pressed, PATIENCE).toEqual(['shout:1', 'score:1', 'shout:1']);
  await clock.advance(3000);
  await bob.sees('This interaction failed', bob.page.getByRole('alert'));
  await expect.poll(() => bob.button('Snap!').isEnabled(), PATIENCE).toBe(true);
});

test("a private game is played with Space and →, and someone else's party does not take it away", async () => {
  const flip = (number) => ({
    embeds: [{ title: `Flip ${number}/20`, description: `# ${SEVEN.repeat(4)}` }],
    components: rows([
      [PADDED_SNAP.slice(5, -5), `yes:2:${number}`, { style: 1 }],
      ['Pass', `no:2:${number}`],
    ]),
  });
  const { openTab, pressed } = await openScriptedTable((asked) => {
    if (asked === 'stats')
      return { flags: PRIVATE, content: 'Today', components: rows([['Start', 'go:2:0']]) };
    if (asked === 'help') return { flags: PRIVATE, content: `Rules${'\n.'.repeat(30)}` };
    if (asked === 'party')
      return { embeds: [{ title: 'Round 1' }], components: rows([['Snap!', 'shout:1']]) };
    return { type: 7, content: '', ...flip(Number(asked.split(':')[2]) + 1) };
  });
  const [bob, sue] = [await openTab(), await openTab()];
  const game = bob.page.locator('article.private').first();
  await bob.type('/snap stats');
  await bob.button('Start').dblclick({ delay: 100 });
  await bob.sees('Flip 1/', game);
  const place = await bob.button('Pass').boundingBox();
  await bob.key('Space');
  await sue.type('/snap party');
  await bob.sees('Round 1');
  for (const key of ['ArrowRight', 'Space']) await bob.key(key);
  await bob.sees('Flip 4/', game);
  expect(pressed).toEqual(['go:2:0', 'yes:2:1', 'no:2:2', 'yes:2:3']);
  expect(await bob.button('Pass').boundingBox()).toEqual(place);
  await bob.screenshot('private-game');

  await bob.type('/snap help');
  await bob.sees('Rules', bob.reply);
  await bob.seesWhole(bob.reply.locator('.byline'));
});
