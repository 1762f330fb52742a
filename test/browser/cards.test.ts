import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../core/cards/card.ts';
import { cardHeading } from '../../lambda/kit/drawing/cards.ts';
import { openScriptedTable, openTable } from './table.ts';

const PICTURES = new Map(ALL_CARDS.map(({ code }) => [code, '1300000000000010001']));
/** Tens are the widest in text, and marks that stand apart need the most brackets. */
const CARDS = ['10H', '9S', '10D', 'QC', 'KH', 'AS', 'KD', '2C'];
const MARKED = ['10H', '10D', 'KH', 'KD'];

test('a marked heading of up to eight pictures, or seven text cards, keeps to one row of a phone', async () => {
  const heading = (emojis) => (count) => cardHeading({ emojis }, CARDS.slice(0, count), { marked: MARKED });
  const headings = [...[4, 5, 6, 7, 8].map(heading(PICTURES)), ...[4, 5, 6, 7].map(heading(new Map()))];
  const { openTab } = await openScriptedTable(() => ({
    embeds: [{ title: 'Headings', description: headings.join('\n') }],
  }));
  const bob = await openTab();
  await bob.type('/snap help');
  await bob.sees('Headings');
  await bob.screenshot('headings');
  const rows = await bob.board
    .locator('.heading')
    .evaluateAll((all) =>
      all.map((one) => Math.round(one.clientHeight / Number.parseFloat(getComputedStyle(one).lineHeight))),
    );
  expect(rows).toEqual(Array(9).fill(1));
});

test.each(['pictures', 'text'])(
  'with %s, each row of a race of seven has its card, on one line',
  async (cards) => {
    const { openTab, answered, playUntil } = await openTable();
    const bob = await openTab();
    await answered(() => bob.type(`/snap settings cards:${cards}`));
    await answered(() => bob.type('/snap start players:7 bots:hard'));
    await answered(() => bob.button('Start').click());
    const heights = [];
    for (const [frame, title] of [
      ['ready', null],
      ['flip', /Round/],
      ['result', /snaps!/],
    ]) {
      if (title) await playUntil(bob, title);
      else await bob.sees('Get ready');
      await bob.screenshot(`seven-${cards}-${frame}`);
      await bob.seesSnap();
      heights.push((await bob.board.locator('.embed').boundingBox()).height);
    }
    expect(
      await bob.board.locator(cards === 'text' ? '.embed code' : '.embed img').count(),
    ).toBeGreaterThanOrEqual(10);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(2);
  },
);
