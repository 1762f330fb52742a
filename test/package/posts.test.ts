import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { optionsFrom } from '../../home/local-bot.ts';
import { runExport, runImport, runRestore } from '../../home/transfer/commands.ts';
import { household, soon } from '../home/connect/household.ts';
import { DAY, HOUR, laptop } from '../home/laptop.ts';
import { ADA, wordsOf } from '../support/posts.ts';
import { HERE, MINUTE } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';

const postsIn = (discord) =>
  discord.messages(HERE.channel).filter((message) => !message.interaction_metadata);
const quietly = () => ({ stdout: new PassThrough(), stderr: new PassThrough() });

/** It is noon. The bot has made today's post at an admin's request, and the next is due at 13:00 tomorrow. */
async function posting() {
  const machine = await laptop();
  const { discord } = machine;
  const { botToken } = optionsFrom({ DISCORD_BOT_TOKEN: `Bot ${discord.channels.botToken}` });
  Object.assign(machine.options, { botToken, unattended: false });
  await machine.start();
  await machine.type(ADA, 'posts', { hour: 13 });
  await soon(() => expect(wordsOf(discord.messages(HERE.channel)[0])).toContain('Next post'));
  return Object.assign(machine, { posts: () => postsIn(discord).length });
}

test('serve posts at once, then within the minute, and at its start if it was off at the hour', async () => {
  const machine = await posting();
  const { clock } = machine;
  expect(machine.posts()).toBe(1);
  clock.jump(DAY + HOUR - 2 * MINUTE);
  await clock.advance(MINUTE);
  expect(machine.posts()).toBe(1);
  await clock.advance(MINUTE);
  expect(machine.posts()).toBe(2);

  for (const offMs of [DAY + 5 * HOUR, HOUR]) {
    await machine.stop();
    clock.jump(offMs);
    await machine.start();
    expect(machine.posts()).toBe(3);
  }
  expect(machine.lines).toEqual([]);
  expect(JSON.stringify(await machine.items())).not.toContain(machine.options.botToken);
});

test('connect posts with a token that was typed and not saved', async () => {
  const home = await household();
  delete home.environment.DISCORD_BOT_TOKEN;
  home.chat.channels.botToken = home.discord.token;
  Object.assign(home.surroundings.keyboard.input, { isTTY: true }).write(`${home.discord.token}\rn\r`);
  await home.start();
  await home.type(ADA, 'snap posts', { hour: 9 });
  await soon(() => expect(wordsOf(home.chat.messages(HERE.channel)[0])).toContain('Next post'));
  await home.clock.advance(DAY);
  expect(postsIn(home.chat)).toHaveLength(2);
});

test('an export moves the posts to another folder, and an older one brings back no post that was made', async () => {
  const machine = await posting();
  const file = join(newFolder(), 'export.jsonl');
  await machine.stop();
  await runExport(file, { data: machine.data }, quietly());
  expect(readFileSync(file, 'utf8')).toContain('"posts"');

  const data = newFolder();
  machine.options.data = data;
  for (const [laterMs, posts] of [
    [2 * HOUR, 1],
    [DAY, 2],
    [HOUR, 2],
  ]) {
    await runImport(file, { data }, quietly());
    machine.clock.jump(laterMs);
    await machine.start();
    await machine.stop();
    expect(machine.posts()).toBe(posts);
  }
});

test('a restore brings the posts back, and they go on at their hour', async () => {
  const machine = await posting();
  const file = join(newFolder(), 'export.jsonl');
  await machine.stop();
  await runExport(file, { data: machine.data }, quietly());
  await machine.start();
  await machine.type(ADA, 'posts', { turn: 'off' });
  await machine.stop();

  await runRestore(file, { data: machine.data }, quietly());
  machine.clock.jump(DAY + HOUR - MINUTE);
  await machine.start();
  expect(machine.posts()).toBe(1);
  await machine.clock.advance(MINUTE);
  expect(machine.posts()).toBe(2);
});
