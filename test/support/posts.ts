import { Sweeps } from '../../simulation/sweeps.ts';
import { calm } from '../../simulation/weather.ts';
import { AS_MANAGER } from '../../standin/interaction-payload.ts';
import { HERE, openTable } from './table.ts';

export const ADA = { id: '700000000000000009', name: 'Ada', permissions: AS_MANAGER };

/** A time in January 2027, by UTC. The 1st is a Friday. */
export const jan = (day, hour = 0, minute = 0) => Date.UTC(2027, 0, day, hour, minute);

export const wordsOf = ({ content, embeds: [embed] }) =>
  [content, embed?.title, embed?.description].filter(Boolean).join('\n');

/** A table whose bot has its token. Nothing sweeps unless the test does. */
export async function openClub(options = {}, opening = openTable) {
  const table = await opening(options);
  const { world, clock, discord } = table;
  const sweeps = new Sweeps(world);
  const calls = [];
  const logs = [];
  world.on('discord', (call) => call.token || calls.push(call));
  world.on('log', (line) => logs.push(JSON.parse(line)));

  const club = {
    ...table,
    sweeps,
    /** Those that reached Discord with the bot's token. */
    calls,
    logs,
    posts: ({ channel } = HERE) =>
      discord.messages(channel).filter((message) => !message.interaction_metadata),
    titles: (place) => club.posts(place).map(({ embeds }) => embeds[0].title),
    goTo: (time) => clock.run(time - clock.now()),

    /** Types `/snap posts`, and returns the reply once any first post has been tried. */
    async set(given = {}, place = HERE, person = ADA) {
      const { message } = await table.type(person, 'snap posts', given, place);
      await clock.run(5000);
      return wordsOf(table.current(message));
    },

    /** Sweeps at each of these times, and returns how many posts there then are. */
    async sweepAt(...times) {
      for (const time of times) {
        await club.goTo(time);
        await clock.finish(sweeps.sweep());
      }
      return club.posts().length;
    },

    /** Discord gives these answers to the next calls with the bot's token. */
    answerWith(...answers) {
      world.weather = { ...calm(), interfere: ({ token }) => (token ? undefined : answers.shift()) };
    },

    /** The call to a service of this number, counting from 1, meets this fault. */
    spoil(service, number, fault) {
      let made = 0;
      const usual = calm();
      const fate = (called) => ({
        ...usual.fate(called),
        ...(called === service && ++made === number && { fault }),
      });
      world.weather = { ...usual, fate };
    },
  };
  return club;
}
