import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../../core/cards/card.ts';
import { LANGUAGES } from '../../../lambda/languages/catalogue.ts';
import { SETTINGS } from '../../../lambda/referee/settings.ts';
import { AS_MANAGER, AS_MODERATOR } from '../../../standin/interaction-payload.ts';
import { BOB, HERE, labelsOf, openTable, privateText, SUE, ZED } from '../../support/table.ts';

const ADMIN = { ...ZED, permissions: AS_MANAGER };
const HANS = { ...BOB, locale: 'de' };
const ELSEWHERE = { channel: '800000000000000002', guild: '900000000000000002' };
const KEY = { pk: `server#${HERE.guild}`, sk: 'settings' };
const PICTURES = new Map(ALL_CARDS.map(({ code }) => [code, '9'.repeat(18)]));

async function settings(table, given) {
  const { message } = await table.type(ADMIN, 'snap settings', given);
  expect(message.privateTo).toBe(ADMIN.id);
  return message.embeds[0].description.match(/(?<=\*\*`)[\w:-]+/g).join(' ');
}

test('it needs Manage Server, to show as well as to change', async () => {
  const table = await openTable();
  for (const given of [{}, { pace: 'fast' }]) {
    const reply = await table.type({ ...BOB, permissions: AS_MODERATOR }, 'snap settings', given);
    expect(privateText(reply)).toMatch('Manage Server');
  }
  expect(privateText(await table.type(ADMIN, 'snap settings', {}, { channel: '5' }))).toMatch(
    'Manage Server',
  );
  expect(await settings(table)).toBe('language:default pace:default cards:default timezone:UTC');
});

test('each setting is changed alone, even at the same moment, and can be put back', async () => {
  const table = await openTable();
  const change = (options) =>
    table.discord.command(ADMIN, HERE, { name: 'snap', subcommand: 'settings', options });
  await table.clock.finish(
    Promise.all([{ language: 'fr' }, { pace: 'fast' }, { cards: 'text' }].map(change)),
  );
  expect(await settings(table)).toBe('language:fr pace:fast cards:text timezone:UTC');
  expect(await settings(table, { language: 'default', pace: 'relaxed' })).toBe(
    'language:default pace:relaxed cards:text timezone:UTC',
  );
  expect(privateText(await table.type(ADMIN, 'snap settings', { language: 'xx' }))).toMatch(
    'one of en-US, de',
  );
});

test('every language of the bot can be chosen', () => {
  expect(SETTINGS.language.toSorted()).toEqual(['en-US', ...LANGUAGES.keys()].sort());
});

test.each([
  ['snap start', {}, 'Join', 'Mitspielen'],
  ['snap party', {}, 'My score', 'Meine Punkte'],
  ['war', { opponent: SUE }, 'Accept', 'Annehmen'],
])('a German host of /%s gives an English server an English board', async (line, given, english, german) => {
  const table = await openTable();
  await settings(table, { language: 'en-US' });
  expect(labelsOf((await table.type(HANS, line, given)).message)).toContain(english);
  expect(labelsOf((await table.type(HANS, line, given, ELSEWHERE)).message)).toContain(german);
});

test("the leaderboard is in the server's language, and a private reply in the caller's", async () => {
  const table = await openTable();
  await settings(table, { language: 'fr' });
  expect(privateText(await table.type(HANS, 'snap leaderboard', { game: 'snap' }))).toMatch('Bestenliste');
  await table.world.stores.records.saveStats({
    ...{ user: SUE.id, scope: HERE.guild, rev: 0, name: 'Sue', forgottenAt: 0, recent: [], season: 0 },
    ...{ resetAt: 0, totals: {}, standings: { snap: { allTime: { wins: 1 } } } },
  });
  expect((await table.type(HANS, 'snap leaderboard')).message.embeds[0].title).toBe('Classement');
});

test.each([
  ['snap start', {}, 'relaxed'],
  ['snap start', { pace: 'fast' }, 'fast'],
  ['snap party', {}, 'relaxed'],
  ['snap party', { pace: 'normal' }, 'normal'],
])('where the pace is relaxed, /%s with %j is %s', async (line, given, pace) => {
  const table = await openTable();
  await settings(table, { pace: 'relaxed' });
  await table.type(BOB, line, given);
  if (line === 'snap start') await table.press(SUE, 'Join');
  const { state } = await table.game();
  expect((state.play ?? state).options.pace).toBe(pace);
});

test.each([
  ['text', /\d[♠♣♦♥]/, /<:\w+:/],
  ['pictures', /<:\w+:/, /\d[♠♣♦♥]/],
])('cards:%s holds for a whole game and its replay, from one read', async (cards, wanted, unwanted) => {
  const table = await openTable({ emojis: PICTURES });
  await settings(table, { cards });
  let reads = 0;
  table.world.on('storage', ({ key }) => key?.sk === 'settings' && reads++);
  const board = await table.startSnap([BOB, SUE], { rounds: 8, mode: 'classic' });
  const frames = [];
  while (table.title() !== 'Game over') {
    await table.nextFrame();
    frames.push(table.text());
  }
  await table.untilOver();
  const { message: viewer } = await table.press(BOB, 'Replay', table.current(board));
  await table.press(BOB, '▶', viewer);
  for (const shown of [
    frames.join(),
    viewer.embeds[0].description + table.current(viewer).embeds[0].description,
  ]) {
    expect(shown).toMatch(wanted);
    expect(shown).not.toMatch(unwanted);
  }
  expect(reads).toBe(1);
});

test('choosing pictures says so if the bot has none', async () => {
  const { message } = await (await openTable()).type(ADMIN, 'snap settings', { cards: 'pictures' });
  expect(message.embeds[0].description).toMatch('no card pictures');
});

test.each([
  [{ format: 4, pace: 'warp' }, 'damaged'],
  [{ format: 99, pace: 'fast' }, 'newer Snapwar'],
])('the settings %j are reported, and games open with the defaults', async (attributes, cause) => {
  const table = await openTable();
  await table.world.database.put({ ...KEY, ...attributes });
  expect(privateText(await table.type(ADMIN, 'snap settings', { cards: 'text' }))).toMatch(cause);
  expect(await table.world.database.get(KEY)).toMatchObject(attributes);
  expect((await table.type(BOB, 'snap start')).message.embeds[0].description).toMatch('pace:normal');
});
