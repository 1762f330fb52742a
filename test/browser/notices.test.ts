import { expect, test } from 'vitest';
import { PATIENCE } from './browser.ts';
import { openScriptedTable, rows } from './table.ts';

const [SUE, ANN] = ['1300000000000000102', '1300000000000000103'];
const NARROW = { width: 320, height: 568 };
const LONG = `Long${'\n.'.repeat(40)}`;

const linkTo = ({ channel_id, id }) => `https://discord.com/channels/1/${channel_id}/${id}`;

test('a ping is highlighted for its person, and pointed to until they have seen it', async () => {
  const { discord, openTab, followUp } = await openScriptedTable(() => ({ content: LONG }));
  const [bob, sue] = [await openTab({ viewport: NARROW }), await openTab({ viewport: NARROW, touch: true })];
  await bob.type('/snap stats');
  await sue.sees('Long');
  await followUp({ content: `<@${SUE}>, your move.` });
  const anns = await followUp({ content: `<@${ANN}>, yours too.` });

  await bob.button('People. Pinged: Sue, Ann').waitFor();
  await sue.sees('@ 1', sue.button('Go to your ping'));
  expect(await sue.page.title()).toBe('(1) Sue · Snapwar playground');
  await sue.screenshot('ping-off-screen');
  await sue.button('Go to your ping').tap();
  await sue.seesWhole(sue.page.locator('.pings-you'));
  await sue.sees('@Sue, your move.', sue.page.locator('.pings-you'));
  await sue.button('Go to your ping').waitFor({ state: 'hidden' });
  await sue.screenshot('ping-seen');
  expect(await bob.page.locator('.pings-you').count()).toBe(0);
  await bob.button('People. Pinged: Ann').click();
  await bob.screenshot('people');
  await bob.button('Close').click();

  discord.deleteMessage(anns.id);
  await bob.button('People').waitFor();
  await bob.sees('your move.');
});

test('bare links, masked links and link buttons go to their message, or say that it is gone', async () => {
  const { discord, openTab, followUp, pressed } = await openScriptedTable(() => ({ content: LONG }));
  const bob = await openTab();
  await bob.type('/snap stats');
  await bob.sees('Long');
  const [board] = discord.messages('1300000000000000002');
  const url = linkTo(board);
  await followUp({
    content: `${url}. Or [the board](${url}), or [this](<${url}>).`,
    components: rows([['Board', undefined, { style: 5, url }]]),
  });
  await bob.sees('the board');
  const links = [...(await bob.board.getByRole('link').all()), bob.button('Board ↗')];
  expect(links).toHaveLength(4);
  for (const link of links) {
    await bob.scrollBy(5000);
    await link.click();
    await bob.seesWhole(bob.page.locator('.byline').first());
  }
  discord.deleteMessage(board.id);
  await expect.poll(() => bob.page.locator('article').count(), PATIENCE).toBe(1);
  await links[1].click();
  await bob.sees('That message is gone', bob.page.getByRole('alert'));
  await bob.screenshot('links');
  expect(pressed).toEqual([]);
});

test('every style of timestamp is drawn in the reader’s zone, and a relative one follows the clock', async () => {
  const at = Date.UTC(2027, 0, 4, 3, 5, 9);
  const styles = ['', ':t', ':T', ':d', ':D', ':f', ':F', ':s', ':S', ':R'];
  const content = styles.map((style) => `<t:${at / 1000}${style}>`).join('\n');
  const { openTab } = await openScriptedTable(() => ({ content }), { at: at - 36 * 3_600_000 });
  const bob = await openTab({ timezoneId: 'America/Los_Angeles' });
  await bob.type('/snap stats');
  await bob.sees('in 2 days');
  await bob.moveClock('1 day', '6 hours');
  await bob.sees('in 6 hours');
  const times = await bob.board.locator('time').allInnerTexts();
  expect(times.map((text) => text.replace(/\s/g, ' '))).toEqual([
    'January 3, 2027 at 7:05 PM',
    '7:05 PM',
    '7:05:09 PM',
    '01/03/2027',
    'January 3, 2027',
    'January 3, 2027 at 7:05 PM',
    'Sunday, January 3, 2027 at 7:05 PM',
    '01/03/2027, 7:05 PM',
    '01/03/2027, 7:05:09 PM',
    'in 6 hours',
  ]);
  await bob.button('Clock').click();
  await bob.screenshot('clock');
});

test('the command box offers what the bot suggests', async () => {
  const zone = { type: 3, name: 'timezone', description: 'Zone', autocomplete: true };
  const commands = [{ name: 'set', description: 'Set', options: [zone] }];
  const { openTab } = await openScriptedTable(
    (_name, _clock, { options: [{ value, focused }] }) => {
      if (!focused) return { content: `Now ${value}` };
      const zones = ['Europe/Paris', 'Europe/Prague', 'Asia/Tokyo'].filter((one) => one.includes(value));
      return { type: 8, choices: zones.map((one) => ({ name: `${one} time`, value: one })) };
    },
    { commands },
  );
  const bob = await openTab();
  const offered = () => expect.poll(() => bob.page.getByRole('option').allInnerTexts(), PATIENCE);
  await bob.box.fill('/set time');
  await bob.box.press('Tab');
  await offered().toHaveLength(3);
  await bob.box.pressSequentially('/P');
  await offered().toEqual(['Europe/Paris time', 'Europe/Prague time']);
  await bob.screenshot('autocomplete');
  await bob.page.getByRole('option').last().click();
  await bob.box.press('Enter');
  await bob.sees('Now Europe/Prague');
});
