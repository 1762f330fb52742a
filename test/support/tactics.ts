import { buttonId } from '../../simulation/screen.ts';
import { BOB, MINUTE, openTable, SUE } from './table.ts';

export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const TACTICS = { mode: 'tactics' };
/** Long enough that a press is not taken for the second half of a double click. */
export const THINK_MS = 2000;

/** A table with the steps of tactics. */
export async function openTactics(options) {
  const table = await openTable(options);
  const { clock, discord } = table;
  const pings = [];
  discord.onPing((id) => pings.push([BOB, SUE].find((person) => person.id === id)?.name ?? id));
  const steps = {
    /** The name of each person who was pinged, in order. */
    pings,
    notices: () =>
      discord
        .messages(table.place.channel)
        .filter(({ pinged, embeds }) => pinged.length > 0 && embeds.length === 0),
    gamesOf: async (person) => (await table.type(person, 'snap games')).message.embeds[0].description,

    challenge: (person, opponent, more, place) =>
      table.type(person, 'war', { opponent, ...TACTICS, ...more }, place),

    async begin(host = BOB, opponent = SUE) {
      await steps.challenge(host, opponent);
      await steps.tap(opponent, 'Accept');
    },

    /** Presses after a moment's thought. A card is pressed on whichever row has it. */
    async tap(person, label, message = table.board()) {
      await clock.run(THINK_MS);
      const cards = message.components.flatMap((row) => row.components);
      const id = cards.find((card) => card.label === String(label) && !card.disabled)?.custom_id;
      return clock.finish(discord.press(person, message.id, id ?? buttonId(message, label)));
    },

    async round(bobs, sues) {
      await steps.tap(BOB, bobs);
      await steps.tap(SUE, sues);
    },

    async resign(person) {
      await steps.tap(person, 'Resign');
      await steps.tap(person, 'Yes, resign');
      await table.untilOver();
    },

    async rematch(first = BOB, second = SUE) {
      const ended = table.board();
      await steps.tap(first, 'Rematch', ended);
      const answer = await steps.tap(second, 'Rematch', ended);
      await table.untilQuiet();
      return answer;
    },
  };
  return Object.assign(table, steps);
}

/** Bob and Sue at the first round. The challenge's own ping is left out. */
export async function begunTactics(options) {
  const table = await openTactics(options);
  await table.begin();
  table.pings.length = 0;
  return table;
}
