import { expect, test } from 'vitest';
import { ranksOf } from '../../../simulation/screen.ts';
import { BOB, HERE, openTable, SUE } from '../../support/table.ts';

test('a party with another rule explains it, scores by it, and ranks its win but not its times', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap party', { rule: 'rainbow', rounds: 30 });
  expect(table.text()).toMatch('When you see all four suits among the five cards, press');
  for (let matches = 0; matches < 3; matches++) {
    await table.untilFlip(true);
    expect(new Set(table.text().match(/[♠♣♦♥]/g)).size).toBe(4);
    expect([ranksOf(table.board()).length, table.text().split('\n')[1]]).toEqual([
      5,
      'All four suits? Snap!',
    ]);
    await table.race([
      [SUE, 400],
      [BOB, 900],
    ]);
  }
  await table.untilOver();
  expect(table.text()).toMatch('**Sue** · 300');
  const { standings } = await table.world.stores.records.loadStats(SUE.id, HERE.guild);
  expect(standings.snap.allTime).toMatchObject({ wins: 1, right: 0, totalMs: 0 });
  await table.press(BOB, 'Rematch');
  expect(table.text()).toMatch('all four suits');
});

test.each([
  ['today', 'void'],
  ['ECHO', 'echo'],
  ['pair', undefined],
])('rule:%s on 1 January 2027 is stored as %s', async (rule, stored) => {
  const table = await openTable();
  await table.type(BOB, 'snap party', { rule });
  expect((await table.game()).state.options.rule).toBe(stored);
});

test('rules are suggested by name or by what they say, and a wrong one gets an example', async () => {
  const table = await openTable();
  async function suggested(rule, person = BOB) {
    const command = { name: 'snap', subcommand: 'party', options: { rule } };
    const { choices } = await table.clock.finish(
      table.discord.autocomplete(person, table.place, command, 'rule'),
    );
    return choices.map(({ value }) => value);
  }
  expect((await suggested('', { ...BOB, locale: 'es-ES' })).slice(0, 2)).toEqual(['today', 'pair']);
  expect((await suggested('bal'))[0]).toBe('balance');
  expect(await suggested('flip before')).toEqual(['echo', 'follow', 'void']);
  expect((await table.type(BOB, 'snap party', { rule: 'poker' })).message.content).toMatch('such as `run`');
});

test('under a rule that looks back, each round shows the last card of the round before', async () => {
  const table = await openTable();
  await table.type(BOB, 'snap party', { rule: 'echo' });
  await table.until('Round 1/');
  const last = /(\w+.)`$/.exec(table.text().split('\n')[0])[1];
  await table.until('Round 2/');
  expect(table.text().split('\n')[1]).toMatch(`${last}\` That rank again?`);
});
