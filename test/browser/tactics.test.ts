import { expect, test } from 'vitest';
import { openTable } from './table.ts';

const THINK_MS = 2000;

/** The host's hand is the first of two buttons with each rank. */
function card(tab, seat, rank) {
  return tab.board.getByRole('button', { name: String(rank), exact: true }).nth(seat);
}

test('two tabs play tactics on a phone, and a rematch keeps the score', async () => {
  const { clock, openTab, answered } = await openTable();
  const [bob, sue] = [await openTab({ touch: true }), await openTab({ touch: true })];
  async function tap(button) {
    await clock.advance(THINK_MS);
    await answered(() => button.tap());
  }
  await answered(() => bob.type('/war @Sue mode:tactics'));
  await sue.sees('Tactics: a challenge');
  await sue.screenshot('tactics-challenge');
  await tap(sue.button('Accept'));
  await bob.sees('Round 1/9');
  await bob.seesWhole();
  await bob.screenshot('tactics-first');
  const tops = await bob.board
    .locator('.rows button')
    .evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
  expect(new Set(tops).size, 'no row of buttons wraps').toBe(5);
  const place = await card(bob, 0, 10).boundingBox();

  await tap(card(bob, 0, 7));
  await sue.sees('Bob has chosen');
  expect(await card(sue, 0, 7).isEnabled()).toBe(true);
  await tap(card(sue, 1, 7));
  await bob.sees(/Round 2\/9.*War!/s);
  expect(await card(bob, 0, 7).isEnabled()).toBe(false);
  expect((await card(bob, 0, 10).boundingBox()).y).toBeCloseTo(place.y, 0);
  await tap(card(sue, 1, 3));
  await bob.sees('Sue has chosen');
  await bob.screenshot('tactics-war');

  for (const game of [1, 2]) {
    if (game === 2) for (const [seat, tab] of [bob, sue].entries()) await tap(card(tab, seat, 2 + seat));
    await tap(bob.button('Resign'));
    await bob.sees('really resign?');
    await bob.screenshot('tactics-resign');
    await tap(bob.button('Yes, resign'));
    await sue.sees(/Sue wins!.*Sue 10\d\d \(\+1\d\)/s);
    if (game === 2) break;
    await tap(bob.button('Rematch'));
    await sue.sees('Tactics: a challenge');
    await tap(sue.button('Accept'));
    await bob.sees('Round 1/9');
  }
  await sue.sees('Series: Sue 2 · Bob 0');
  await sue.screenshot('tactics-series');
});

test('the page offers tactics, and the hard computer plays a whole game', async () => {
  const { clock, openTab, answered } = await openTable();
  const bob = await openTab();
  await bob.sees('/war @Snapwar mode:tactics', bob.page.locator('#examples'));
  await answered(() => bob.type('/war @Snapwar mode:tactics bots:hard'));
  await bob.sees('Round 1/9');
  await bob.screenshot('tactics-hard-first');
  for (let rank = 10; (await bob.title()) !== 'Game over'; rank--) {
    await clock.advance(THINK_MS);
    await answered(() => card(bob, 0, rank).click());
    await bob.sees(new RegExp(`Round ${12 - rank}/9|Game over`));
    if (rank === 7) await bob.screenshot('tactics-hard');
  }
  await bob.sees('Shark wins!');
  await bob.screenshot('tactics-hard-final');
});

test.each([375, 320])('a game of tactics is played over three days on a phone %i px wide', async (width) => {
  const { openTab, answered, moveOn } = await openTable();
  const tab = await openTab({ touch: true, viewport: { width, height: 667 } });
  const board = tab.page.locator('article.public:has(.embed)').last();
  const ping = tab.page.locator('.pings-you').last();
  const shot = (name) => tab.screenshot(`days-${width}-${name}`);
  async function tap(name, seat = 0) {
    await moveOn(THINK_MS);
    await answered(() =>
      board
        .getByRole('button', { name: String(name), exact: true })
        .nth(seat)
        .tap(),
    );
  }
  async function comeBack(name, after) {
    await tab.moveClock(after);
    await tab.become(name);
  }

  await answered(() => tab.type('/war'));
  await shot('1-open');
  await comeBack('Sue', '6 hours');
  await tap('Accept');
  await tap(5, 1);
  await comeBack('Bob', '12 hours');
  await tab.sees('Your move in Tactics', ping);
  await shot('2-notice');
  await ping.getByRole('link').tap();
  await tap(6);
  await tap(9);
  await tap('Resign');
  await shot('3-question');
  await tap('Play on');
  await answered(() => tab.type('/snap games'));
  await tab.sees('You chose your 9', tab.page.locator('article').last());
  await shot('4-games');

  await tab.moveClock('1 day');
  await tap('Claim');
  await comeBack('Sue', '6 hours');
  await tab.sees('Last call in Tactics', ping);
  await shot('5-last-call');
  await comeBack('Bob', '1 day');
  await tap('Claim');
  await tab.sees(/Bob wins!.*Sue did not choose.*1016/s, board);
  await shot('6-claimed');
});
