// Writes the fixture of the current format, once: npx tsx test/lambda/store/write-fixture.ts
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../../core/cards/random.ts';
import { allItems } from '../../../home/storage/dynamo-store.ts';
import { itemToJson } from '../../../home/storage/item-json.ts';
import { FORMAT } from '../../../lambda/store/items.ts';
import { DAILY, playDaily } from '../../../playground/daily-player.ts';
import { guests, watchFlips } from '../../../simulation/audience.ts';
import { buttonId, handOf, isGameOver, titleOf } from '../../../simulation/screen.ts';
import { Sweeps } from '../../../simulation/sweeps.ts';
import { seatTable } from '../../../simulation/table.ts';
import { World } from '../../../simulation/world.ts';
import { AS_MANAGER } from '../../../standin/interaction-payload.ts';

const HOUR_MS = 3_600_000;
const world = await World.open({ seed: 'fixture' });
const { clock, discord, database } = world;
const people = guests(Array(3).fill((match, random) => (match ? 500 + Math.round(random() * 1000) : null)));
const [bob, sue, ann] = people;
const place = (channel) => ({ channel, guild: '9' });
const board = (channel) =>
  discord.messages(channel).findLast(({ privateTo, embeds }) => !privateTo && embeds.length > 0);
const type = (person, channel, data) => clock.finish(discord.command(person, place(channel), data));
const press = (person, message, label) =>
  clock.finish(discord.press(person, message.id, buttonId(message, label)));
const seat = (channel, seated, options) => clock.finish(seatTable(discord, place(channel), seated, options));
const ticks = [];
world.on('queued', (tick) => ticks.push(tick));
watchFlips(world, (channel) => (channel === '3' ? [] : people), seededRandom('fixture'));

async function bid(person, seat, card) {
  await clock.run(2000);
  await clock.finish(discord.press(person, board('9').id, handOf(board('9'), seat).at(card)));
}

// A month in the server's own zone, which ends in a title. Then posts, and a reset of one list.
const admin = { ...bob, permissions: AS_MANAGER };
new Sweeps(world);
await type(admin, '11', { name: 'snap', subcommand: 'settings', options: { timezone: 'Europe/Paris' } });
for (const [person, ms] of [
  [bob, 1200],
  [sue, 1000],
])
  await clock.finish(playDaily(world, person, place('10'), (snaps) => ({ ms, snaps })));
await clock.run(32 * 24 * HOUR_MS);
await type(admin, '11', {
  name: 'snap',
  subcommand: 'posts',
  options: { hour: 9, party: 'friday', 'party-hour': 20 },
});
await clock.run(10_000);
await press(
  admin,
  (await type(admin, '11', { name: 'snap', subcommand: 'reset', options: { list: 'war' } })).message,
  'Reset',
);

// Channel by channel: a ranked race, a finished War, a paused duel, a long Snap, a War, a lobby, a challenge, a party.
await press(admin, (await type(admin, '1', { name: 'snap', subcommand: 'reset' })).message, 'Reset');
// First, what has no timer: a server's own rules, three games of tactics and a fourth under way, and two dailies.
await type(admin, '9', { name: 'snap', subcommand: 'settings', options: { cards: 'text' } });
const script = { name: 'snap', subcommand: 'reset', options: { user: { id: '5', name: 'Script' } } };
await press(admin, (await type(admin, '9', script)).message, 'Keep off');
await type(bob, '9', { name: 'war', options: { opponent: sue, mode: 'tactics' } });
await press(sue, board('9'), 'Accept');
for (let game = 0; game < 3; game++) {
  while (!isGameOver(board('9'))) {
    await bid(bob, 0, 0);
    await bid(sue, 1, -1);
  }
  await clock.run(5000);
  const ended = board('9');
  await press(bob, ended, 'Rematch');
  await press(sue, ended, 'Rematch');
  await clock.run(5000);
}
await bid(bob, 0, 0);
await press(sue, (await type(sue, '9', { name: 'snap', subcommand: 'games' })).message, 'Mute pings');
await clock.run(13 * HOUR_MS);
await press(bob, board('9'), 'Claim');
await type(sue, '12', { name: 'war' });
const result = await clock.finish(playDaily(world, bob, place('10'), (snaps) => ({ ms: 1500, snaps })));
await clock.run(2000);
await press(bob, result, 'Share');
const flip = (await press(sue, (await type(sue, '10', DAILY)).message, 'Start')).message;
await clock.run(2000);
await press(sue, flip, 'Pass');

await seat('1', people, { players: 5, rounds: 60 });
await type(bob, '2', { name: 'war', options: { opponent: sue } });
await press(sue, board('2'), 'Accept');
await seat('3', [sue, bob], { players: 2, rounds: 500 });
await seat('4', [sue, bob, ann], { players: 3, rounds: 150, mode: 'classic' });
await clock.run(6 * 60_000);
await press(ann, (await type(ann, '1', { name: 'snap', subcommand: 'forget' })).message, 'Erase my data');
await type(ann, '8', { name: 'snap', subcommand: 'party', options: { rounds: 30 } });
await clock.run(40_000);
await type(bob, '5', { name: 'war', options: { opponent: discord.bot } });
await clock.run(10_000);
await seat('6', [bob, sue], { rounds: 10 });
await type(bob, '7', { name: 'war', options: { opponent: sue } });
await clock.runUntil(() => titleOf(board('4')).startsWith('Round'), 10_000);
await clock.run(400);
const moving = board('4');
await type(bob, '4', { name: 'snap', subcommand: 'board' });
await press(sue, moving, 'Snap!');

const items = (await allItems(database)).map((item) => JSON.parse(itemToJson(item)));
const now = clock.now();
const fixture = {
  now,
  people: people.map(({ id, name }) => ({ id, name })),
  items,
  ticks: ticks.filter((tick) => JSON.parse(tick).dueAt >= now - 1000),
  discord: discord.snapshot(),
};
writeFileSync(new URL(`fixtures/format-${FORMAT}.json`, import.meta.url), `${JSON.stringify(fixture)}\n`, {
  flag: 'wx',
});
await database.close();
