import { ALL_CARDS } from '../core/cards/card.ts';
import { newSeed as randomSeed, seededRandom } from '../core/cards/random.ts';
import { startBot } from '../home/bot.ts';
import type { ServerFlags } from '../home/flags.ts';
import { type Clock, systemClock } from '../lambda/referee/clock.ts';
import { slashCommands } from '../lambda/slash-commands.ts';
import { runUntilStopped } from '../machine/until-stopped.ts';
import { wholeNumber } from '../machine/usage-error.ts';
import { StandIn } from '../standin/discord.ts';
import { deliverTo, serveRequests } from '../standin/server.ts';
import { Channel, PLACE } from './channel.ts';
import { gatherCrowd, MAX_CROWD } from './crowd.ts';
import { MovableClock } from './movable-clock.ts';
import { serveSite } from './site.ts';

const KEPT_MESSAGES = 200;
/** The page finds a card's picture by the emoji's name, so any ids of the right length will do. */
const CARD_EMOJIS = new Map(ALL_CARDS.map(({ code }, place) => [code, `13000000000000${10_000 + place}`]));

interface Options extends ServerFlags {
  crowd?: number;
  clock?: Clock;
  newSeed?: () => string;
}

export async function play(flags: ServerFlags & { crowd?: string }): Promise<void> {
  const crowd = wholeNumber('--crowd', flags.crowd ?? '0', { min: 0, max: MAX_CROWD });
  const { url } = await runUntilStopped(() => startPlayground({ ...flags, crowd }));
  console.log(`The Snapwar playground is ready at ${url}`);
}

/** Starts the stand-in's API, the bot and the page, each on a loopback port of its own. */
export async function startPlayground({
  port,
  data,
  crowd = 0,
  clock: hostClock = systemClock,
  newSeed = randomSeed,
}: Options): Promise<{
  url: string;
  discord: StandIn;
  clock: MovableClock;
  close(): Promise<void>;
}> {
  const running: { close(): Promise<void> }[] = [];
  async function close(): Promise<void> {
    while (running.length > 0) await running.pop()?.close();
  }

  try {
    const clock = new MovableClock(hostClock, data);
    const discord: StandIn = new StandIn({
      clock,
      deliver: (request) => deliverTo(bot.url)(request),
      keepMessages: KEPT_MESSAGES,
    });
    const api = await serveRequests((request) => discord.rest(request), 0);
    running.push(api);
    // This locks the data folder, so it comes before the channel is read.
    const bot = await startBot({
      port: 0,
      data,
      clock,
      newSeed,
      publicKey: discord.publicKey,
      discordApiUrl: `${api.url}/api/v10`,
      botToken: discord.channels.botToken,
      cardEmojis: CARD_EMOJIS,
      dynamodbEndpoint: process.env.DYNAMODB_ENDPOINT,
    });
    running.push(bot);
    const site = await serveSite(
      new Channel(discord, clock, data, crowd, await slashCommands()),
      discord,
      port,
    );
    running.push(
      site,
      gatherCrowd({ size: crowd, place: PLACE, discord, clock, random: seededRandom(`crowd:${newSeed()}`) }),
      clock,
    );
    return { url: site.url, discord, clock, close };
  } catch (error) {
    await close();
    throw error;
  }
}
