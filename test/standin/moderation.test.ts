import { describe, expect, test } from 'vitest';
import { AS_MANAGER, asMemberWithout } from '../../standin/interaction-payload.ts';
import { BOB, button, inline, PLACE, row, SUE, say, scriptedBot } from './scripted-bot.ts';

const card = (title, more) => say('', { embeds: [{ title }], components: [row(button('go'))], ...more });

async function withBoard() {
  const scripted = scriptedBot();
  scripted.bot.reply = () => inline(4, card('first'));
  const { message, original } = await scripted.start();
  const shown = () => scripted.discord.messages(PLACE.channel)[0];
  async function update(data) {
    scripted.bot.reply = () => inline(7, data);
    return scripted.discord.press(SUE, message.id, 'go');
  }
  return { ...scripted, shown, update, edit: (body) => scripted.call('PATCH', original, body) };
}

test.each(['edit', 'update'])('removed embeds stay away until an %s clears the flag', async (way) => {
  const board = await withBoard();
  board.discord.removeEmbeds(board.shown().id);
  await board[way](card('second'));
  expect(board.shown()).toMatchObject({ flags: 4, embeds: [] });
  await board[way](card('third', { flags: 0 }));
  expect(board.shown()).toMatchObject({ flags: 0, embeds: [{ title: 'third' }] });
  expect(board.discord.violations).toEqual([]);
});

test('a press tells the bot how the message stands, and an update of its buttons leaves the rest', async () => {
  const { discord, bot, shown, edit, update } = await withBoard();
  await edit(card('second', { content: 'words' }));
  await update({ components: [row(button('next'))], allowed_mentions: { parse: [] } });
  expect(shown()).toMatchObject({ content: 'words', embeds: [{ title: 'second' }] });
  discord.removeEmbeds(shown().id);
  await update({});
  expect(bot.last.message).toMatchObject({
    flags: 4,
    edited_timestamp: expect.stringMatching(/^2026/),
    components: [row(button('next'))],
  });
});

test('AutoMod refuses an edit, drops an update, and makes a new message private', async () => {
  const { discord, bot, shown, edit, update, start, call } = await withBoard();
  discord.autoMod.words.add('rude_name');
  const rude = card('RUDE\\_name wins');
  expect(await edit(rude)).toMatchObject({ status: 400, body: { code: 200000 } });
  expect(await update(rude)).toMatchObject({ ok: true, type: 7 });
  expect(shown().embeds[0].title).toBe('first');
  expect((await edit(card('Seat 1 wins'))).status).toBe(200);

  bot.reply = () => inline(4, rude);
  const { message, original } = await start();
  expect(message.privateTo).toBe(BOB.id);
  expect((await call('PATCH', original, rude)).status).toBe(200);
  expect((await start({ channel: '5' })).message.privateTo).toBeUndefined();
  expect(discord.violations).toEqual([]);
});

describe('a reply is forced private', () => {
  test.each([
    ['USE_EXTERNAL_APPS', false, true],
    ['EMBED_LINKS', false, true],
    ['SEND_MESSAGES', false, true],
    ['SEND_MESSAGES', true, false],
    ['SEND_IN_THREADS', true, true],
    ['SEND_IN_THREADS', false, false],
  ])('for a user install without %s (in a thread: %s): %s', async (permission, isThread, isPrivate) => {
    const { start, bot } = scriptedBot();
    const person = { ...BOB, permissions: asMemberWithout(permission) };
    const place = { ...PLACE, isThread, userInstall: true };
    expect((await start(place, person)).message.flags).toBe(isPrivate ? 64 : 0);
    expect(bot.last.channel.type).toBe(isThread ? 11 : 0);
    expect(bot.last.member.permissions).toBe(String(person.permissions));
    expect((await start(place, { ...BOB, permissions: AS_MANAGER })).message.flags).toBe(0);
    expect((await start({ ...PLACE, isThread }, person)).message.flags).toBe(0);
  });

  test('for a reason that the interaction does not show', async () => {
    const [plain, forced] = [scriptedBot(), scriptedBot()];
    expect((await plain.start()).message.flags).toBe(0);
    expect((await forced.start({ ...PLACE, forcesPrivate: true })).message.flags).toBe(64);
    expect(forced.bot.last).toEqual(plain.bot.last);
  });
});
