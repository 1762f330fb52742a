import { dailyFlip } from '../../core/games/daily.ts';
import { buttonId, showsMatch, textOf, titleOf } from '../../simulation/screen.ts';
import { calm } from '../../simulation/weather.ts';
import { ADA } from './posts.ts';
import { openTable, ZED } from './table.ts';

export const timeOn = (result) => Number(/^# ([\d.]+)s/m.exec(textOf(result))[1]);
export const listOn = ({ embeds: [{ fields }] }) =>
  fields.map(({ value }) =>
    Array.from(value.matchAll(/\*\*(.+)\*\* · (.+)/g), (row) => row.slice(1).join(' ')),
  );

/** Each field's rows as plain text, by its title. */
export const fieldsOn = ({ embeds }) =>
  Object.fromEntries(
    (embeds[0]?.fields ?? []).map(({ name, value }) => [
      name,
      value.split('\n').map((row) => row.replace(/[*`]/g, '').trim()),
    ]),
  );

/** It is Friday 1 January 2027, just after midnight. */
export async function openDaily(options) {
  const table = await openTable(options);
  await table.clock.run(1000);
  const daily = {
    ...table,
    look: async (person, place) => (await table.type(person, 'snap daily', {}, place)).message,
    async click(person, label, message, afterMs = 2000) {
      await table.clock.run(afterMs);
      return table.press(person, label, message);
    },
    start: async (person, label = 'Start') =>
      (await daily.click(person, label, await daily.look(person))).message,
    /** Answers flips, each `ms` after it appears, and wrongly on those that are `wrong`. */
    async answer(person, first, { ms = 1000, wrong = [], flips = 20 } = {}) {
      let screen = first;
      for (let left = flips; left > 0 && buttonId(screen, 'Pass'); left--) {
        const isWrong = wrong.includes(Number(/\d+/.exec(titleOf(screen))[0]));
        screen = (await daily.click(person, showsMatch(screen) !== isWrong ? 'Snap!' : 'Pass', screen, ms))
          .message;
      }
      return screen;
    },
    play: async (person, how) => daily.answer(person, await daily.start(person), how),
    /** As `play`, but far quicker: the first nineteen answers are put straight into the stored try. */
    async finish(person, { ms = 1000 } = {}) {
      const game = await table.game(await daily.start(person));
      const { seed, state } = game;
      state.answers = Array.from({ length: 19 }, (_, at) => ({
        snap: dailyFlip(seed, state.rule, at + 1).match,
        ms,
      }));
      await table.world.stores.games.save(game, 'keep');
      return daily.answer(person, await daily.look(person), { ms });
    },
    list: async (period) =>
      (await table.type(ZED, 'snap leaderboard', { game: 'daily', ...(period && { period }) })).message,
    reset: async (given = {}, label = 'Reset') =>
      daily.click(ADA, label, (await table.type(ADA, 'snap reset', given)).message),
    stats: async (person) => (await table.type(person, 'snap stats')).message,
    untilDay: (day, ms = 0) => table.clock.run(Date.UTC(2027, 0, day) + ms - table.clock.now()),
    /** The next call to storage of this number, counting from 1, meets this fate, as do the `more` after it. */
    spoilCall(number, fate, more = 0) {
      let calls = 0;
      const usual = calm();
      table.world.weather = {
        ...usual,
        fate: (service) => ({
          ...usual.fate(service),
          ...(service === 'storage' && ++calls >= number && calls <= number + more && fate),
        }),
      };
    },
  };
  return daily;
}
