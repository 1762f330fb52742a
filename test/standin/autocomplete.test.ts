import { expect, test } from 'vitest';
import { watchPayloads } from '../support/openapi.ts';
import { BOB, inline, PLACE, refused, say, scriptedBot } from './scripted-bot.ts';

const TYPED = { name: 'snap', subcommand: 'settings', options: { language: 'de', timezone: 'par' } };
const PARIS = { name: 'Europe/Paris', value: 'Europe/Paris' };

test('the bot is told which option is being typed, and its choices come back with no message', async () => {
  const { discord, bot, call, webhook } = scriptedBot();
  const errors = watchPayloads(discord);
  bot.reply = () => inline(8, { choices: [PARIS] });
  expect(await discord.autocomplete(BOB, PLACE, TYPED, 'timezone')).toMatchObject({
    type: 8,
    choices: [PARIS],
  });
  expect([bot.last.type, ...bot.last.data.options[0].options]).toEqual([
    4,
    { name: 'language', type: 3, value: 'de' },
    { name: 'timezone', type: 3, value: 'par', focused: true },
  ]);
  expect(await call('POST', webhook(), say('more'))).toMatchObject(refused(404, 10015));
  expect([...discord.messages(PLACE.channel), ...discord.violations, ...errors]).toEqual([]);
});

test.each([
  ['a message', inline(4, say('no'))],
  ['26 choices', inline(8, { choices: Array(26).fill(PARIS) })],
])('to answer autocomplete with %s is a violation', async (_, reply) => {
  const { discord, bot } = scriptedBot();
  bot.reply = () => reply;
  const { ok } = await discord.autocomplete(BOB, PLACE, TYPED, 'timezone');
  expect([ok, discord.violations.length]).toEqual([false, 1]);
});

test('to answer a command with choices is a violation', async () => {
  const { discord, bot, start } = scriptedBot();
  bot.reply = () => inline(8, { choices: [PARIS] });
  expect([(await start()).ok, discord.violations.length]).toEqual([false, 1]);
});
