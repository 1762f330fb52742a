import { expect, onTestFinished } from 'vitest';
import { slashCommands } from '../../lambda/slash-commands.ts';
import { Channel } from '../../playground/channel.ts';
import { MovableClock } from '../../playground/movable-clock.ts';
import { startPlayground } from '../../playground/play.ts';
import { serveSite } from '../../playground/site.ts';
import { StandIn } from '../../standin/discord.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { watchPayloads } from '../support/openapi.ts';
import { newFolder } from '../support/temporary.ts';
import { openBrowser, PATIENCE } from './browser.ts';

/**
 * A playground with a fixed deal, whose time starts `at` and stands still. It fails on any payload that Discord would
 * refuse. `clock.advance` passes seconds. `moveOn` passes hours or days as the page's control does, and `now` counts both.
 */
export async function openTable({ seed = '5eed'.repeat(8), crowd = 0, at = Date.now() } = {}) {
  const clock = new ManualClock(at);
  const {
    url,
    discord,
    clock: movable,
    close,
  } = await startPlayground({
    port: 0,
    data: newFolder(),
    crowd,
    clock,
    newSeed: () => seed,
  });
  const schemaErrors = watchPayloads(discord);
  onTestFinished(async () => {
    await close();
    expect([...discord.violations, ...schemaErrors]).toEqual([]);
  });

  let answers = 0;
  let edits = 0;
  let title = '';
  discord.onSend((kind) => (kind === 'response' ? answers++ : edits++));
  discord.onChange((message) => {
    if (!message.privateTo) title = message.embeds[0]?.title ?? '';
  });

  /** Holds the clock until the bot has answered what `act` sends it. */
  async function answered(act) {
    const before = answers;
    await act();
    await expect.poll(() => answers, PATIENCE).toBe(before + 1);
  }

  /** Runs the clock to the board's next edit, and returns its title once `tab` shows it. */
  async function nextFrame(tab) {
    const before = edits;
    while (edits === before) expect(await clock.step(), `a frame after "${title}"`).toBe(true);
    await expect.poll(() => tab.title(), PATIENCE).toBe(title.replaceAll('\\', ''));
    return title;
  }

  async function playUntil(tab, wanted) {
    while (!wanted.test(await nextFrame(tab)));
  }

  /** Goes to the next flip that has a match, or that has none, and waits as long as a quick person would. */
  async function nextFlip(tab, { match }) {
    do await playUntil(tab, /Round \d+/);
    while ((await tab.seesMatch()) !== match);
    await clock.advance(420);
  }

  return {
    clock,
    now: movable.now,
    moveOn: (ms) => movable.moveOn(ms),
    discord,
    openTab: await openBrowser(url),
    answered,
    nextFrame,
    playUntil,
    nextFlip,
  };
}

/** The page in front of a bot that is only `respond`, for messages and delays that the real one cannot be made to give. */
export async function openScriptedTable(respond, { commands = undefined, at = Date.now() } = {}) {
  const [data, clock] = [newFolder(), new ManualClock(at)];
  const movable = new MovableClock(clock, data);
  const tokens = [];
  const pressed = [];
  const discord = new StandIn({
    clock: movable,
    async deliver({ body }) {
      const { data, token } = JSON.parse(body);
      tokens.push(token);
      if (data.custom_id) pressed.push(data.custom_id);
      const { type = 4, ...message } = await respond(data.custom_id ?? data.options[0].name, movable, data);
      if (type === 8) return { status: 200, body: JSON.stringify({ type, data: message }) };
      const reply = { type, data: type === 6 ? undefined : { allowed_mentions: { parse: [] }, ...message } };
      return { status: 200, body: JSON.stringify(reply) };
    },
  });
  const { url, close } = await serveSite(
    new Channel(discord, movable, data, 0, commands ?? (await slashCommands())),
    discord,
    0,
  );
  onTestFinished(close);

  /** Sends a follow-up on the latest interaction's token, and returns it. */
  async function followUp(message) {
    const request = new Request(`${url}/api/v10/webhooks/${discord.applicationId}/${tokens.at(-1)}`, {
      method: 'POST',
      headers: { 'user-agent': 'DiscordBot (http://localhost, 1)', 'content-type': 'application/json' },
      body: JSON.stringify({ allowed_mentions: { parse: ['users'] }, ...message }),
    });
    return (await discord.rest(request)).json();
  }
  return { clock, discord, pressed, followUp, openTab: await openBrowser(url) };
}

/** Rows of buttons, each given as `[label, id, more]`. */
export function rows(...lists) {
  const button = ([label, id, more]) => ({ type: 2, style: 2, label, custom_id: id, ...more });
  return lists.map((list) => ({ type: 1, components: list.map(button) }));
}
