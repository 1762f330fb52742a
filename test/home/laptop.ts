import { expect, onTestFinished, vi } from 'vitest';
import { startBot } from '../../home/bot.ts';
import { openDatabase } from '../../home/database.ts';
import { allItems } from '../../home/storage/dynamo-store.ts';
import { serveDynalite } from '../../simulation/dynalite-server.ts';
import { buttonId, roundOf, titleOf } from '../../simulation/screen.ts';
import { StandIn } from '../../standin/discord.ts';
import { deliverTo, withDiscordTime } from '../../standin/server.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { watchPayloads } from '../support/openapi.ts';
import { HERE } from '../support/table.ts';
import { newFolder, serve } from '../support/temporary.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A stand-in over HTTP, and a bot that can be stopped and started beside it, on a clock of its own. */
export async function laptop({ onDisk = true } = {}) {
  const clock = new ManualClock(Date.parse('2027-03-01T12:00:00.500Z'));
  const data = newFolder();
  const server = onDisk ? undefined : await serveDynalite();
  const discord = new StandIn({
    clock,
    deliver(request) {
      machine.requests.push(request);
      return deliverTo(machine.bot.url)(request);
    },
  });
  const schemaErrors = watchPayloads(discord);
  const dated = withDiscordTime(clock, (request) => discord.rest(request));
  const api = await serve(async (request) => {
    const response = await dated(request);
    if (!machine.tellsTime) response.headers.set('date', '');
    return response;
  });
  const machine = {
    clock,
    discord,
    data,
    options: {
      port: 0,
      data,
      clock: { now: () => clock.now() + machine.aheadMs, after: (ms, action) => clock.after(ms, action) },
      publicKey: discord.publicKey,
      discordApiUrl: `${api}/api/v10`,
      dynamodbEndpoint: server?.endpoint,
      unattended: true,
      newSeed: () => 'a seed',
    },
    /** How fast the host's clock is. */
    aheadMs: 0,
    tellsTime: true,
    bot: undefined,
    requests: [],
    /** What the operator has been told. */
    lines: [],

    async start() {
      machine.bot = await startBot(machine.options);
      await clock.advance(0);
    },
    async stop() {
      await machine.bot?.close();
      machine.bot = undefined;
    },
    board: () => discord.messages(HERE.channel).findLast((message) => !message.privateTo),
    type: (person, subcommand, options) =>
      discord.command(person, HERE, { name: 'snap', subcommand, options }),
    press: (person, label, message = machine.board()) =>
      discord.press(person, message.id, buttonId(message, label)),

    /** Upkeep always has a timer, so the clock never runs out by itself. */
    async untilRound(round) {
      for (let steps = 0; steps < 50 && roundOf(machine.board()) !== round; steps++) await clock.step();
      expect(roundOf(machine.board())).toBe(round);
    },

    /** One round against a computer, to its end. */
    async playGame(person) {
      await machine.type(person, 'start', { players: 2, rounds: 1 });
      if (buttonId(machine.board(), 'Start')) await machine.press(person, 'Start');
      await clock.advance(30_000);
      expect(titleOf(machine.board())).toBe('Game over');
    },

    /** Stops the bot, and gives every item. */
    async items() {
      await machine.stop();
      return server ? itemsIn(server) : itemsAt(data);
    },
    kinds: async () => new Set((await machine.items()).map(({ sk }) => sk.split('#')[0])),
  };
  const stderr = vi.spyOn(console, 'error').mockImplementation((line) => machine.lines.push(line));
  onTestFinished(async () => {
    await machine.stop();
    await server?.close();
    stderr.mockRestore();
    expect([...discord.violations, ...schemaErrors]).toEqual([]);
  });
  return machine;
}

export function inKeyOrder(items) {
  return items.toSorted((a, b) => `${a.pk} ${a.sk}`.localeCompare(`${b.pk} ${b.sk}`));
}

/** Databases differ in which kind of array they give for bytes. */
export async function itemsIn(store) {
  return inKeyOrder(await allItems(store)).map((item) =>
    item.state ? { ...item, state: Buffer.from(item.state) } : item,
  );
}

export async function itemsAt(data) {
  const store = await openDatabase({ data });
  return itemsIn(store).finally(store.close);
}

/** Until the test ends, `--table snapwar` reaches this server. */
export function reachAsTable(endpoint) {
  const settings = { AWS_ENDPOINT_URL: endpoint, AWS_REGION: 'us-east-1', AWS_PROFILE: undefined };
  const credentials = { AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'test' };
  for (const [name, value] of Object.entries({ ...settings, ...credentials })) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}
