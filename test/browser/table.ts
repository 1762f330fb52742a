import { expect, onTestFinished } from 'vitest';
import { slashCommands } from '../../lambda/slash-commands.ts';
import { Channel } from '../../playground/channel.ts';
import { startPlayground } from '../../playground/play.ts';
import { serveSite } from '../../playground/site.ts';
import { StandIn } from '../../standin/discord.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { watchPayloads } from '../support/openapi.ts';
import { newFolder } from '../support/temporary.ts';
import { openBrowser, PATIENCE } from './browser.ts';

/** A playground with a fixed deal and a clock that the test moves. It fails on any payload that Discord would refuse. */
export async function openTable({ seed = '5eed'.repeat(8), crowd = 0 } = {}) {
  const clock = new ManualClock();
  const { url, discord, close } = await startPlayground({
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

  return { clock, discord, openTab: await openBrowser(url), answered, nextFrame, playUntil, nextFlip };
}

/** The page in front of a bot that is only `respond`, for messages and delays that the real one cannot be made to give. */
export async function openScriptedTable(respond) {
  const clock = new ManualClock();
  const pressed = [];
  const discord = new StandIn({
    clock,
    async deliver({ body }) {
      const { data } = JSON.parse(body);
      if (data.custom_id) pressed.push(data.custom_id);
      const { type = 4, ...message } = await respond(data.custom_id ?? data.options[0].name, clock);
      const reply = { type, data: type === 6 ? undefined : { ...message, allowed_mentions: { parse: [] } } };
      return { status: 200, body: JSON.stringify(reply) };
    },
  });
  const { url, close } = await serveSite(
    new Channel(discord, clock, newFolder(), 0, await slashCommands()),
    discord,
    0,
  );
  onTestFinished(close);
  return { clock, discord, pressed, openTab: await openBrowser(url) };
}

/** Rows of buttons, each given as `[label, id, more]`. */
export function rows(...lists) {
  const button = ([label, id, more]) => ({ type: 2, style: 2, label, custom_id: id, ...more });
  return lists.map((list) => ({ type: 1, components: list.map(button) }));
}
