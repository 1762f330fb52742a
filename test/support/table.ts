import { expect, onTestFinished } from 'vitest';
import { buttonId, gameOf, roundOf, showsMatch, titleOf } from '../../simulation/screen.ts';
import { Witness } from '../../simulation/witness.ts';
import { World } from '../../simulation/world.ts';
import { labelOf } from '../../standin/shapes.ts';
import { watchPayloads } from './openapi.ts';

export const BOB = { id: '700000000000000001', name: 'Bob' };
export const SUE = { id: '700000000000000002', name: 'Sue' };
export const ZED = { id: '700000000000000003', name: 'Zed' };
export const HERE = { channel: '800000000000000001', guild: '900000000000000001' };
/** For two players, the first four rounds are all shown, and only the third has a match. */
export const MATCH_IN_ROUND_3 = 'a match in round 3: 826566';
/** A duel that shows every round, as a race of two does not. */
export const EVERY_ROUND = { mode: 'classic' };
export const MINUTE = 60_000;

/** A channel in a simulated world. When the test ends, everything the bot did is held to Discord's rules. */
export async function openTable(options = {}) {
  const world = await World.open({ seed: 'table', inProcess: true, ...options });
  const { clock, discord } = world;
  const witness = new Witness(world);
  const schemaErrors = watchPayloads(discord);
  onTestFinished(async () => {
    await world.database.close();
    expect([...discord.violations, ...schemaErrors, ...witness.broken, ...world.faults]).toEqual([]);
  });

  const table = {
    world,
    clock,
    discord,
    witness,
    place: options.place ?? HERE,

    /** `line` is a command without its options, such as `snap start`. */
    type(person, line, given, place = table.place) {
      const [name, subcommand] = line.split(' ');
      return clock.finish(discord.command(person, place, { name, subcommand, options: given }));
    },

    press(person, label, message = table.board()) {
      const id = buttonId(message, label);
      if (!id) throw new Error(`"${titleOf(message)}" has no ${label} button`);
      return clock.finish(discord.press(person, message.id, id));
    },

    /** The channel's newest public game. */
    board: () =>
      discord
        .messages(table.place.channel)
        .findLast((message) => !message.privateTo && message.embeds.length > 0 && !message.embeds[0].fields),
    current: ({ id, channel_id }) => discord.messages(channel_id).find((message) => message.id === id),
    title: () => table.board() && titleOf(table.board()),
    text: () => table.board().embeds[0].description,
    game: (message = table.board()) => world.stores.games.load(gameOf(message)),

    async until(wanted, limitMs = 20 * MINUTE) {
      const isThere = typeof wanted === 'function' ? wanted : () => table.title().match(wanted);
      const arrived = await clock.runUntil(() => Boolean(isThere()), limitMs);
      expect(arrived, `waited for ${wanted}, and the board says "${table.title()}"`).toBe(true);
    },

    /** Waits for the moment when a new flip appears, with a match or without. */
    async untilFlip(match) {
      const seen = table.title();
      await table.until(
        () => table.title() !== seen && roundOf(table.board()) && showsMatch(table.board()) === match,
      );
    },

    async nextFrame() {
      const seen = table.title();
      await table.until(() => table.title() !== seen);
    },

    untilQuiet: () => table.until(() => clock.isIdle, 60 * MINUTE),

    /** Seats these people, and starts. */
    async startSnap([host, ...others], given) {
      await table.type(host, 'snap start', { players: 2, rounds: 1000, ...given });
      for (const person of others) await table.press(person, 'Join');
      if (buttonId(table.board(), 'Start')) await table.press(host, 'Start');
      return table.board();
    },

    /** Each person presses this long after the flip that is showing. */
    async race(presses) {
      const board = table.board();
      for (const [person, ms] of presses)
        clock.after(ms, () => discord.press(person, board.id, buttonId(board, 'Snap!')));
      await table.nextFrame();
    },

    /** Skips to the end, and returns the final board once its buttons take presses. */
    async playWar(host, opponent) {
      await table.type(host, 'war', { opponent });
      if (!opponent.bot) await table.press(opponent, 'Accept');
      await clock.run(2000);
      await table.press(host, 'Skip to end');
      return table.untilOver();
    },

    async untilOver() {
      await table.untilQuiet();
      await clock.run(2000);
      return table.board();
    },

    forget: async (person) =>
      table.press(person, 'Erase my data', (await table.type(person, 'snap forget')).message),

    async warsOf({ id }) {
      const { war } = (await world.stores.records.loadStats(id, HERE.guild)).totals;
      return war.won + war.lost + war.drawn;
    },

    /** The person wins the next match, in `ms`. */
    async winMatch(person, ms = 500) {
      await table.untilFlip(true);
      await clock.run(ms);
      await table.press(person, 'Snap!');
      await table.nextFrame();
    },
  };
  return table;
}

/** The text of a reply, which must be one that only its caller sees. */
export function privateText({ type, message }) {
  expect({ type, isPrivate: Boolean(message?.privateTo) }).toEqual({ type: 4, isPrivate: true });
  return message.content;
}

export function labelsOf(message) {
  return message.components.flatMap((row) => row.components.map(labelOf));
}

export function liveGames({ witness }) {
  return [...witness.games.values()].filter(({ isFinished }) => !isFinished);
}
