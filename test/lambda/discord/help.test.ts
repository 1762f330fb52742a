import { expect, test } from 'vitest';
import { commandsOf } from '../../../lambda/discord/shared-commands.ts';
import { GAMES } from '../../../lambda/games/list.ts';
import { LANGUAGES } from '../../../lambda/languages/catalogue.ts';
import { BOB, labelsOf, openTable } from '../../support/table.ts';

/** The first page, and then the page behind each of its buttons. */
async function readHelp(locale) {
  const table = await openTable();
  const reader = { ...BOB, locale };
  const { message } = await table.type(reader, 'snap help');
  const pages = [message.embeds[0]];
  for (const label of labelsOf(message)) {
    await table.press(reader, label, table.current(message));
    pages.push(table.current(message).embeds[0]);
  }
  await table.press(reader, labelsOf(table.current(message)).at(-1), table.current(message));
  expect(table.current(message)).toMatchObject({ embeds: message.embeds, privateTo: BOB.id });
  return pages;
}

test.each(['en-US', ...LANGUAGES.keys()])(
  'in %s, a short first page leads to how each game is started, and to every other command',
  async (locale) => {
    const [first, ...pages] = await readHelp(locale);
    expect(first.description.length).toBeLessThan(600);
    expect(pages).toHaveLength(GAMES.length + 1);
    for (const [index, { commands }] of GAMES.entries()) {
      expect(first.description).toContain(`\`/${commands[0].name}`);
      expect(pages[index].description).toContain(`\`/${commands[0].name}`);
    }
    const text = pages.map(({ description }) => description).join();
    const unnamed = commandsOf(GAMES).filter(({ name }) => !text.includes(`\`/${name}`));
    expect(unnamed.map(({ name }) => name)).toEqual(['snap help']);
  },
);

test('it says what the pool is, how to start War, and how each game is won', async () => {
  const pages = await readHelp('en-US');
  const page = (wanted) => pages.find(({ title }) => title === wanted).description;
  for (const { description } of pages.slice(1, -1)) expect(description).toMatch(/ wins?\./);
  expect(page('Snap')).toMatch('The **pool** is nobody’s pile');
  expect(page('War')).toMatch(/`opponent`.*Choose yourself to play the computer.*takes all the cards wins/s);
});
